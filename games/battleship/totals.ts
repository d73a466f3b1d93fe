// What a player's matches of Battleship add up to.
import type { EndedMatch, Game } from "../../engine/game.ts";
import { indexOfCell } from "./model/cells.ts";
import { boardRules, listShips } from "./model/fleet.ts";
import {
  FIRST_SHOTS,
  type Heat,
  type Totals,
  totalsSchema,
  WINS_KEPT,
  type Win,
} from "./model/player-schema.ts";
import type { Battleship } from "./model/types.ts";
import { pastMatchOf } from "./past.ts";

export const totals: Game<Battleship>["totals"] = {
  schema: totalsSchema,
  empty: { levels: {}, wins: [], boards: [] },
  add: ({ levels, wins, boards }, match) => ({
    levels: addLevel(levels, match),
    wins: wins.concat(winIn(match) ?? []).slice(-WINS_KEPT),
    boards: addBoard(boards, match),
  }),
};

function addLevel(
  levels: Totals["levels"],
  { options, result, seat }: EndedMatch<Battleship>,
): Totals["levels"] {
  if (options.opponent !== "cpu") return levels;
  const { played = 0, won = 0 } = levels[options.level] ?? {};
  return { ...levels, [options.level]: { played: played + 1, won: won + Number(result.winner === seat) } };
}

function winIn(match: EndedMatch<Battleship>): Win | undefined {
  const { options, result, seat, events } = match;
  if (result.winner !== seat || result.reason !== "fleet_sunk") return undefined;
  // A salvo's shots are chosen blind, so their number says nothing beside that of single ones.
  if (options.salvo) return undefined;
  const { size, touching, fleet } = boardRules(options);
  const lengths = listShips(fleet)
    .map((ship) => ship.size)
    .sort((a, b) => b - a);
  return { at: events.at(-1)?.at as string, shots: shotsOf(match).length, size, touching, lengths };
}

function addBoard(boards: Totals["boards"], match: EndedMatch<Battleship>): Totals["boards"] {
  const { options, events, seat } = match;
  const { size } = options;
  const cold = { matches: 0, cells: new Array<number>(size * size).fill(0) };
  const { hidden = cold, firstShots = cold } = boards.find((board) => board.size === size) ?? {};
  const warm = (heat: Heat, cells: string[]): Heat => {
    const used = new Set(cells.map((cell) => indexOfCell(cell, size)));
    if (used.size === 0) return heat;
    return {
      matches: heat.matches + 1,
      cells: heat.cells.map((count, cell) => count + Number(used.has(cell))),
    };
  };
  const board = {
    size,
    hidden: warm(hidden, pastMatchOf(options, events, seat)?.fleet.flat() ?? []),
    firstShots: warm(firstShots, shotsOf(match).slice(0, FIRST_SHOTS)),
  };
  return [board, ...boards.filter((other) => other.size !== size)];
}

function shotsOf({ events, seat }: EndedMatch<Battleship>): string[] {
  return events.flatMap((event) => (event.type === "shot" && event.seat === seat ? event.cell : []));
}
