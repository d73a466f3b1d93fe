import * as z from "zod";
import type { Chance } from "../../engine/chance.ts";
import type { Game, MatchEvent, SeatMove } from "../../engine/game.ts";
import { otherSeat, SEATS } from "../../engine/seat.ts";
import { noticeHabits } from "./cpu/habits/notice.ts";
import { type Cpu, createCpu } from "./cpu/index.ts";
import { boardRules, nameShips } from "./model/fleet.ts";
import { shotsOn } from "./model/marks.ts";
import { MATCHES_REMEMBERED, type Options } from "./model/options.ts";
import { habitSchema } from "./model/player-schema.ts";
import type { Battleship, Move, PastMatch, State, View } from "./model/types.ts";
import { isByHand, pastKey, pastMatchOf } from "./past.ts";
import { isPlaced, turn } from "./phase.ts";
import { salvoSize } from "./salvo.ts";
import { view } from "./view.ts";

const PLAYER = 0;
const CPU = 1;

/** The CPU's moves, and the placing of fleets that are left to chance. */
export function dueMove(state: State, chance: Chance, past?: PastMatch[]): SeatMove<Battleship> | undefined {
  const { options, boards } = state;
  for (const seat of SEATS) {
    const unplaced = !isPlaced(boards[seat]);
    if (seat === CPU && options.opponent === "cpu" && (unplaced || turn(state) === CPU)) {
      const byHand = !unplaced && isByHand(boards[PLAYER].ships, PLAYER, options, chance);
      return { seat, move: cpuMove(view(state, CPU, false), options, chance, byHand, past) };
    }
    if (unplaced && options.placement === "random") return { seat, move: { type: "place" } };
  }
  return undefined;
}

/** Gets its seat's view and not the state, so it cannot cheat. */
function cpuMove(seen: View, options: Options, chance: Chance, byHand: boolean, past?: PastMatch[]): Move {
  const { boards } = seen;
  const rules = boardRules(options);
  const cpu = (stream: string, known?: PastMatch[]): Cpu =>
    createCpu({ rules, level: options.level, past: known, byHand, random: chance(stream).random });
  if (!boards[CPU].placed)
    return { type: "place", ships: nameShips(cpu(`fleet/${CPU}`, past).hide(), rules) };
  const shots = shotsOn(boards[PLAYER]);
  // A player's habits say nothing of a fleet that was left to chance.
  const shooter = cpu(`aim/${shots.length}`, byHand ? past : undefined);
  if (options.salvo) return { type: "salvo", cells: shooter.salvo(shots, salvoSize(seen, CPU)) };
  return { type: "fire", cell: shooter.aim(shots) };
}

/** The other seat starts, and the admiral adds this match to what it knows of the player. */
export function rematch(
  options: Options,
  events: MatchEvent<Battleship>[],
  past: PastMatch[] = [],
): { options: Options; memory?: PastMatch[] } {
  const next = { ...options, first: otherSeat(options.first) };
  if (options.opponent !== "cpu" || options.level !== "admiral") return { options: next };
  const seen = pastMatchOf(options, events, PLAYER);
  return { options: next, memory: (seen ? [...past, seen] : past).slice(-MATCHES_REMEMBERED) };
}

export const learning: Game<Battleship>["learning"] = {
  keyOf: (options) =>
    options.opponent === "cpu" && options.level === "admiral" ? pastKey(boardRules(options)) : undefined,
  habitsSchema: z.object({
    matches: z.int().describe("How many the admiral remembers."),
    habits: z.array(habitSchema),
  }),
  habits: (options, past) => ({ matches: past.length, habits: noticeHabits(boardRules(options), past) }),
};
