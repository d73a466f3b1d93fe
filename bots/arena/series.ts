import { setImmediate as nextTurn } from "node:timers/promises";
import { createChance, sha256Hex } from "../../engine/chance.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import type { Options } from "../../games/battleship/options.ts";
import { type Bot, type Fault, Foul, type Timing } from "../bot.ts";
import { LevelBot } from "../level-bot.ts";
import { recordOf } from "../record.ts";
import { Bout } from "../referee.ts";
import type { Entrant } from "./entrants.ts";
import { type Conditions, ProgramBot, type Trace } from "./program-bot.ts";
import { saveMatch } from "./save.ts";

/** All that is settled before an arena's first match. */
export interface Plan extends Conditions {
  entrants: Entrant[];
  options: Partial<Options>;
  matches: number;
  seed: string;
  trace: boolean;
  /** The folder for the matches' records. */
  save?: string;
}

/** The matches of two entrants, by their places in the plan; or one entrant's run at random fleets. */
export interface PlannedSeries {
  sides: [number, number] | [number];
  /** Entrants that other series have given up on, with the fault that they kept making. */
  lifeless: Record<number, Fault>;
}

export interface MatchReport {
  match: number;
  winner: Seat;
  /** How many shots seat 0 fired. */
  shots: number;
  /** The loser's, if it forfeited. */
  fault?: Fault;
  trace: string[];
}

/** How one side came out of a series. */
export interface SideReport extends Timing {
  hasAnswered: boolean;
  lifeless?: Fault;
}

/**
 * A program that has not compiled, or never flushes, would otherwise be started and waited for in every
 * match. One that has not answered a line in this many forfeits the rest.
 */
const STARTS_TO_GIVE_UP = 3;

export function makeBot(entrant: Entrant, conditions: Conditions, random: () => number, trace?: Trace): Bot {
  return "level" in entrant
    ? new LevelBot(entrant.level, random)
    : new ProgramBot(entrant.argv, conditions, trace);
}

export async function playSeries(
  plan: Plan,
  { sides, lifeless }: PlannedSeries,
  report: (played: MatchReport) => Promise<void> | void,
  signal: AbortSignal,
): Promise<SideReport[]> {
  const solo = sides.length === 1;
  const lines: string[] = [];
  const bots = sides.map((side) => {
    const entrant = plan.entrants[side] as Entrant;
    const trace: Trace = (mark, line) => lines.push(`${entrant.name} ${mark} ${line}`);
    const { random } = createChance(plan.seed)(`${sides}/${side}`);
    return makeBot(entrant, plan, random, plan.trace && !solo ? trace : undefined);
  });
  const givenUp = sides.map((side) => lifeless[side]);
  const forfeits = sides.map(() => 0);
  const hasAnswered = (bot?: Bot): boolean => !(bot instanceof ProgramBot) || bot.hasAnswered;
  const stop = (): Promise<unknown> => Promise.all(bots.map((bot) => bot.stop()));
  signal.addEventListener("abort", stop);
  try {
    for (let match = 0; match < plan.matches && !signal.aborted; match++) {
      // Every entrant's run has the same seeds, and so the same fleets.
      const seed = sha256Hex(`${plan.seed}/${solo ? "fleets" : sides}/${match}`);
      const bout = new Bout({ ...plan.options, first: solo ? 0 : ((match % 2) as Seat) }, seed, solo);
      const fault = walkover(bout, givenUp) ?? (await playMatch(bout, bots));
      if (signal.aborted) break;
      const winner = bout.winner as Seat;
      const loser = otherSeat(winner);
      forfeits[loser] = (forfeits[loser] ?? 0) + (fault ? 1 : 0);
      if (forfeits[loser] >= STARTS_TO_GIVE_UP && !hasAnswered(bots[loser])) givenUp[loser] ??= fault;
      if (plan.save && !solo) await saveMatch(plan, sides, match, recordOf(bout));
      await report({ match, winner, shots: bout.shotsBy(0), fault, trace: lines.splice(0) });
      // Two levels never wait for anything, and would not notice being stopped.
      await nextTurn();
    }
  } finally {
    signal.removeEventListener("abort", stop);
    await stop();
  }
  return bots.map((bot, seat) => ({ ...bot.timing, hasAnswered: hasAnswered(bot), lifeless: givenUp[seat] }));
}

function inTurn({ turn }: Bout): Seat[] {
  return [turn, otherSeat(turn)];
}

function walkover(bout: Bout, givenUp: (Fault | undefined)[]): Fault | undefined {
  const absent = inTurn(bout).find((seat) => givenUp[seat]);
  if (absent === undefined) return undefined;
  bout.forfeit(absent);
  return givenUp[absent];
}

/** Plays to the end, and gives the loser's fault if it forfeited. */
async function playMatch(bout: Bout, bots: Bot[]): Promise<Fault | undefined> {
  let seat = bout.turn;
  let fault: Fault | undefined;
  for (const bot of bots) bot.begin(bout.rules);
  try {
    for (seat of inTurn(bout)) {
      const bot = bout.options.placement === "manual" ? bots[seat] : undefined;
      const placed = bout.place(seat, (await bot?.place()) ?? "random");
      if (!placed.ok) await (bot as Bot).refused(placed.refusal);
    }
    while (bout.winner === undefined) {
      seat = bout.turn;
      const bot = bots[seat] as Bot;
      const fired = bout.fire(await bot.fire(bout.shotsDue));
      for (const shot of fired.ok ? fired.value : await bot.refused(fired.refusal)) {
        bot.hear(shot, true);
        bots[otherSeat(seat)]?.hear(shot, false);
      }
    }
  } catch (error) {
    if (!(error instanceof Foul)) throw error;
    fault = error.fault;
    bout.forfeit(seat);
  }
  for (const [side, bot] of bots.entries()) bot.end(bout.winner === side, bout.seenBy(side as Seat));
  return fault;
}
