// A bot against a boss: the run that `sobremesa arena BOT BOSS --seed workshop` plays.
import type { Bot } from "../../bots/bot.ts";
import { type BotLevel, LevelBot } from "../../bots/level-bot.ts";
import { chanceOfSide, playMatch, setUpMatch } from "../../bots/matches.ts";
import type { Trace } from "../../bots/program-bot.ts";
import type { BotMatch } from "../../bots/referee.ts";
import { chanceOfGap, LUCK, RunningMean } from "../../bots/statistics.ts";
import { MATCHES } from "./bosses.ts";
import type { Program } from "./languages.ts";
import { type Failure, RunningBot } from "./running-bot.ts";
import type { OnDownload } from "./sandbox/runtimes.ts";

/** The seed is fixed, so that a change in the result comes from a change in the code. */
const PLAN = { seed: "workshop", options: { fleet: "classic" } } as const;

export type Exchange = Parameters<Trace>;

/** The pupil's bot is in the first seat. */
export interface PlayedMatch {
  match: BotMatch;
  exchanges: Exchange[];
}

export interface Challenge {
  boss: BotLevel;
  /** Against the boss. A foul ends the run, and its match is the last of these. */
  played: PlayedMatch[];
  wins: number;
  losses: number;
  /** How often equal bots would end this far apart. */
  p: number;
  isBeaten: boolean;
  /** To sink a random fleet that never fires back. */
  shots: RunningMean;
  failure?: Failure;
}

export interface Watchers {
  signal: AbortSignal;
  onDownload: OnDownload;
  onProgress(share: number): void;
}

/** Gives nothing if it was stopped. */
export async function challenge(
  program: Program,
  boss: BotLevel,
  { signal, onDownload, onProgress }: Watchers,
): Promise<Challenge | undefined> {
  const exchanges: Exchange[] = [];
  const bot = await RunningBot.start(program, onDownload, (...exchange) => exchanges.push(exchange));
  signal.addEventListener("abort", () => bot.stop());
  const rival = new LevelBot(boss, chanceOfSide(PLAN.seed, [0, 1], 1));
  const played: PlayedMatch[] = [];
  const shots = new RunningMean();
  let failure: Failure | undefined;
  let done = 0;
  for (const bots of [[bot, rival], [bot]] as Bot[][]) {
    for (let number = 0; number < MATCHES && !failure && !signal.aborted; number++) {
      onProgress(done++ / (2 * MATCHES));
      const match = setUpMatch(PLAN, [...bots.keys()], number);
      const fault = await playMatch(match, bots);
      const said = exchanges.splice(0);
      failure = fault && bot.failure(fault);
      if (bots.length > 1 || failure) played.push({ match, exchanges: said });
      else shots.add(match.shotsBy(0));
    }
  }
  await bot.stop();
  if (signal.aborted) return undefined;
  const wins = played.filter(({ match }) => match.winner === 0).length;
  const losses = played.length - wins;
  const p = chanceOfGap(wins, losses);
  return { boss, played, wins, losses, p, isBeaten: !failure && wins > losses && p < LUCK, shots, failure };
}
