// Battleship on boardgame.io, as light as it can be written there: its state is only fleets and shots.
import { createRequire } from "node:module";
import { type BySeat, bySeat, otherSeat, SEATS, type Seat } from "../../engine/seat.ts";
import { lastingFleet } from "./players.ts";

/** By seat: the cells of each ship, and the cells fired at. */
interface State {
  fleets: BySeat<string[][]>;
  shots: BySeat<string[]>;
}

/** What boardgame.io hands to a game. */
interface FrameworkContext {
  G: State;
  playerID: string;
}

const [peerFolder, storeFolder] = process.argv.slice(2);
const peerRequire = createRequire(`${peerFolder}/`);
const { Server, FlatFile } = peerRequire("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = peerRequire("boardgame.io/core");

const FLEET = lastingFleet(10).map(({ cells }) => cells);
const FLEET_CELLS = FLEET.flat().length;

/** What a seat's shots have done. */
function damageBy(seat: Seat, { fleets, shots }: State): { hits: string[]; sunk: number[] } {
  const fired = new Set(shots[seat]);
  const [hits, sunk]: [string[], number[]] = [[], []];
  fleets[otherSeat(seat)].forEach((ship, index) => {
    const hit = ship.filter((cell) => fired.has(cell));
    hits.push(...hit);
    if (hit.length === ship.length) sunk.push(index);
  });
  return { hits, sunk };
}

const game = {
  name: "battleship",
  disableUndo: true,
  setup: (): State => ({ fleets: [FLEET, FLEET], shots: [[], []] }),
  // Its own turns would double the log, which it rewrites at every move. The shots tell whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    fire({ G, playerID }: FrameworkContext, cell: string): unknown {
      const seat = Number(playerID) as Seat;
      const isTurn = G.shots[0].length - G.shots[1].length === seat;
      if (!isTurn || G.shots[seat].includes(cell)) return INVALID_MOVE;
      G.shots[seat].push(cell);
      return undefined;
    },
  },
  endIf({ G }: FrameworkContext) {
    const winner = SEATS.find(
      (seat) => G.shots[seat].length >= FLEET_CELLS && damageBy(seat, G).sunk.length === FLEET.length,
    );
    return winner === undefined ? undefined : { winner };
  },
  playerView: ({ G, playerID }: FrameworkContext) => ({
    fleet: G.fleets[Number(playerID)],
    shots: G.shots,
    damage: bySeat((seat) => damageBy(seat, G)),
  }),
};

const db = new FlatFile({ dir: storeFolder });
// Left on, node-persist's queue would hold every write for up to a second. Its sweep for expired
// keys reads files while they are being written, and crashes on them.
db.connect = () => db.games.init({ dir: storeFolder, writeQueue: false, expiredInterval: false });

const { appServer } = await Server({ games: [game], db, origins: [] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
process.send?.(`http://127.0.0.1:${appServer.address().port}`);
process.on("disconnect", () => process.exit());
