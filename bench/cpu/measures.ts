import type { Chance } from "../../engine/chance.ts";
import { bySeat } from "../../engine/seat.ts";
import { hideAtRandom } from "../../games/battleship/cpu/hide.ts";
import { sum } from "../../games/battleship/inference/numbers.ts";
import { type BoardRules, listShips } from "../../games/battleship/model/fleet.ts";
import type { PastMatch } from "../../games/battleship/model/types.ts";
import { CLASSIC } from "./boards.ts";
import { type Habit, nameLayout } from "./habits.ts";
import { type Contender, playSalvo, sinkFleet } from "./play.ts";

export function repeat<T>(times: number, make: () => T): T[] {
  return Array.from({ length: times }, make);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function standardError(values: number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

export function figure(values: number[], digits = 2): string {
  return `${mean(values).toFixed(digits)} ± ${standardError(values).toFixed(digits)}`;
}

/** The shots that a player needs for each of some random fleets. One `chance` gives all the same fleets. */
export function shotsAtRandomFleets(
  contender: Contender,
  rules: BoardRules,
  matches: number,
  chance: Chance,
): number[] {
  const placing = chance("fleets").random;
  const cpu = contender({ rules, random: chance("shots").random });
  return repeat(matches, () => sinkFleet(cpu, hideAtRandom(rules, placing), rules).length);
}

/** The shots that a player needs against a habit, after seeing some matches. Each is a new opponent. */
export function shotsAtHabit(
  contender: Contender,
  habit: Habit,
  seen: number,
  matches: number,
  chance: Chance,
): number[] {
  const placing = chance("fleets").random;
  const { random } = chance("shots");
  return repeat(matches, () => {
    const layOut = habit(placing);
    const past = repeat(seen, (): PastMatch => ({ fleet: nameLayout(layOut()), shots: [] }));
    return sinkFleet(contender({ rules: CLASSIC, past, random }), nameLayout(layOut()), CLASSIC).length;
  });
}

/** The share that `contender` wins of each pair of matches: the same random fleets, with the seats changed. */
export function playSalvoPairs(
  contender: Contender,
  rival: Contender,
  rules: BoardRules,
  pairs: number,
  chance: Chance,
): number[] {
  const placing = chance("fleets").random;
  const { random } = chance("shots");
  return repeat(pairs, () => {
    const fleets = bySeat(() => hideAtRandom(rules, placing));
    const [own, other] = [contender({ rules, random }), rival({ rules, random })];
    const wonFirst = playSalvo([own, other], fleets, rules) === 0;
    const wonSecond = playSalvo([other, own], fleets, rules) === 1;
    return (Number(wonFirst) + Number(wonSecond)) / 2;
  });
}

/** A bot need not. */
export function playsSalvo(contender: Contender): boolean {
  return typeof contender({ rules: CLASSIC, random: () => 0 }).salvo === "function";
}

export interface CallTimes {
  aim: number[];
  salvo: number[];
  hide: number[];
}

/** Milliseconds for each call. As on the server, every call goes to a new CPU. */
export function timeCalls(
  contender: Contender,
  rules: BoardRules,
  history: PastMatch[],
  matches: number,
  chance: Chance,
): CallTimes {
  const { random } = chance("timing");
  const times: CallTimes = { aim: [], salvo: [], hide: [] };
  for (let match = 0; match < matches; match++) {
    // A copy, so that each match pays for learning from it.
    const past = structuredClone(history);
    timed(times.hide, () => contender({ rules, past, random }).hide());
    const shots = sinkFleet(
      { aim: (shots) => timed(times.aim, () => contender({ rules, past, random }).aim(shots)) },
      hideAtRandom(rules, random),
      rules,
    );
    if (!playsSalvo(contender)) continue;
    const ships = listShips(rules.fleet).length;
    for (let fired = 0; fired < shots.length; fired += ships)
      timed(times.salvo, () => contender({ rules, past, random }).salvo(shots.slice(0, fired), ships));
  }
  return times;
}

/** The clock counts other programs and CPU time counts other threads, so the smaller is nearer the truth. */
export function timed<T>(times: number[], call: () => T): T {
  const usage = process.cpuUsage();
  const start = performance.now();
  const result = call();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  times.push(Math.min(elapsed, (user + system) / 1000));
  return result;
}
