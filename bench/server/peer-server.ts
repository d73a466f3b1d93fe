// boardgame.io, running this project's own Battleship rules so that only the servers differ.
import { createRequire } from "node:module";
import { createChance } from "../../engine/chance.ts";
import { battleship } from "../../games/battleship/index.ts";
import { DEFAULT_OPTIONS } from "../../games/battleship/options.ts";
import { lastingFleet } from "./players.ts";

const [peerFolder, storeFolder] = process.argv.slice(2);
const { Server, FlatFile } = createRequire(`${peerFolder}/`)("boardgame.io/server");

const context = { chance: createChance("bench"), waiting: false };
const apply = (state, seat, move) => battleship.apply(state, seat, move, context).value.state;
const empty = battleship.setup({ ...DEFAULT_OPTIONS, opponent: "friend" }, context.chance).state;

const game = {
  name: "battleship",
  disableUndo: true,
  setup: () =>
    [0, 1].reduce((state, seat) => apply(state, seat, { type: "place", ships: lastingFleet(10) }), empty),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { fire: ({ G, playerID }, cell) => apply(G, Number(playerID), { type: "fire", cell }) },
  playerView: ({ G, playerID }) => battleship.view(G, Number(playerID), false),
};

const db = storeFolder ? new FlatFile({ dir: storeFolder }) : undefined;
// Left on, node-persist's queue would hold every write for up to a second. Its sweep for expired
// keys reads files while they are being written, and crashes on them.
if (db) db.connect = () => db.games.init({ dir: storeFolder, writeQueue: false, expiredInterval: false });

const { appServer } = await Server({ games: [game], db, origins: [] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
process.send(`http://127.0.0.1:${appServer.address().port}`);
process.on("disconnect", () => process.exit());
