// boardgame.io, running this project's own Battleship rules so that only the servers differ.
import { createRequire } from "node:module";
import { createChance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/seat.ts";
import { battleship } from "../../games/battleship/index.ts";
import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { lastingFleet } from "./players.ts";

type State = Battleship["state"];

/** What boardgame.io hands to a game. */
interface FrameworkContext {
  G: State;
  playerID: string;
}

const [peerFolder, storeFolder] = process.argv.slice(2);
const { Server, FlatFile } = createRequire(`${peerFolder}/`)("boardgame.io/server");

const context = { chance: createChance("bench"), waiting: false };

function apply(state: State, seat: Seat, move: Battleship["move"]): State {
  const applied = battleship.apply(state, seat, move, context);
  if (!applied.ok) throw new Error(applied.refusal.detail.en);
  return applied.value.state;
}

const empty = battleship.setup({ ...DEFAULT_OPTIONS, opponent: "friend" }, context.chance).state;
const PLACE = { type: "place", ships: lastingFleet(10) } as const;

const game = {
  name: "battleship",
  disableUndo: true,
  setup: () => apply(apply(empty, 0, PLACE), 1, PLACE),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    fire: ({ G, playerID }: FrameworkContext, cell: string) =>
      apply(G, Number(playerID) as Seat, { type: "fire", cell }),
  },
  playerView: ({ G, playerID }: FrameworkContext) => battleship.view(G, Number(playerID) as Seat, false),
};

const db = storeFolder ? new FlatFile({ dir: storeFolder }) : undefined;
// Left on, node-persist's queue would hold every write for up to a second. Its sweep for expired
// keys reads files while they are being written, and crashes on them.
if (db) db.connect = () => db.games.init({ dir: storeFolder, writeQueue: false, expiredInterval: false });

const { appServer } = await Server({ games: [game], db, origins: [] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
process.send?.(`http://127.0.0.1:${appServer.address().port}`);
process.on("disconnect", () => process.exit());
