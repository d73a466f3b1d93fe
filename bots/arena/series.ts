import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { MatchRecord } from "../../engine/record.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import type { Options } from "../../games/battleship/model/options.ts";
import type { Lang } from "../../words/language.ts";
import type { Bot, Fault, Timing } from "../bot.ts";
import { FAULT_WORDS } from "../fault-words.ts";
import { LevelBot } from "../level-bot.ts";
import { chanceOfSide, inTurn, playMatch, setUpMatch } from "../matches.ts";
import { ProgramBot, type Trace } from "../program-bot.ts";
import { recordOf } from "../record.ts";
import type { BotMatch } from "../referee.ts";
import { type Entrant, unbuiltOf } from "./entrants.ts";
import { type Conditions, ProcessPipe } from "./process-pipe.ts";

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
    : new ProgramBot(() => new ProcessPipe({ env: conditions.env, ...entrant }), conditions, trace);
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
    return makeBot(
      entrant,
      plan,
      chanceOfSide(plan.seed, sides, side),
      plan.trace && !solo ? trace : undefined,
    );
  });
  const givenUp = sides.map(
    (side) => lifeless[side] ?? unbuiltFault(plan.entrants[side] as Entrant, plan.lang),
  );
  const forfeits = sides.map(() => 0);
  const hasAnswered = (bot?: Bot): boolean => !(bot instanceof ProgramBot) || bot.hasAnswered;
  const stop = (): Promise<unknown> => Promise.all(bots.map((bot) => bot.stop()));
  signal.addEventListener("abort", stop);
  try {
    for (let match = 0; match < plan.matches && !signal.aborted; match++) {
      const botMatch = setUpMatch(plan, sides, match);
      const fault = walkover(botMatch, givenUp) ?? (await playMatch(botMatch, bots));
      if (signal.aborted) break;
      const winner = botMatch.winner as Seat;
      const loser = otherSeat(winner);
      forfeits[loser] = (forfeits[loser] ?? 0) + (fault ? 1 : 0);
      if (forfeits[loser] >= STARTS_TO_GIVE_UP && !hasAnswered(bots[loser])) givenUp[loser] ??= fault;
      if (plan.save && !solo) await saveMatch(plan, sides, match, recordOf(botMatch));
      await report({ match, winner, shots: botMatch.shotsBy(0), fault, trace: lines.splice(0) });
      // Two levels never wait for anything, and would not notice being stopped.
      await nextTurn();
    }
  } finally {
    signal.removeEventListener("abort", stop);
    await stop();
  }
  return bots.map((bot, seat) => ({ ...bot.timing, hasAnswered: hasAnswered(bot), lifeless: givenUp[seat] }));
}

/** What a compiler said after its first line goes where a program's standard error does. */
function unbuiltFault(entrant: Entrant, lang: Lang): Fault | undefined {
  const unbuilt = unbuiltOf(entrant);
  if (!unbuilt) return undefined;
  const { notStarted, aLayout } = FAULT_WORDS[lang];
  const [cause = "", ...details] = unbuilt.cause.split("\n");
  return {
    kind: "crash",
    cause: notStarted(cause),
    asked: "place",
    sent: null,
    expected: aLayout,
    stderr: details.join("\n"),
  };
}

function walkover(botMatch: BotMatch, givenUp: (Fault | undefined)[]): Fault | undefined {
  const absent = inTurn(botMatch).find((seat) => givenUp[seat]);
  if (absent === undefined) return undefined;
  botMatch.forfeit(absent);
  return givenUp[absent];
}

const MAX_SLUG_LENGTH = 30;

/** Writes `1-Bot-java_2-normal_007_lost.json`: the two sides, the match, and how it went for the first. */
async function saveMatch(
  { save = "", entrants, matches }: Plan,
  sides: number[],
  match: number,
  record: Pick<MatchRecord, "result">,
): Promise<void> {
  const slugs = sides.map((side) => {
    const words = entrants[side]?.name.slice(-MAX_SLUG_LENGTH).match(/[\p{L}\p{N}]+/gu) ?? [];
    return [side + 1, ...words].join("-");
  });
  const number = `${match + 1}`.padStart(`${matches}`.length, "0");
  const path = (won: boolean): string =>
    join(save, `${slugs.join("_")}_${number}_${won ? "won" : "lost"}.json`);
  const won = record.result.winner === 0;
  await writeFile(path(won), JSON.stringify(record));
  // An earlier run may have ended this match the other way.
  await rm(path(!won), { force: true });
}
