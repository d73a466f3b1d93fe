import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { GameTypes, MatchEvent, Voice } from "../../../engine/game.ts";
import { describeReview as describeBattleship } from "../../../games/battleship/coach/commentary.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { describeReview as describeEnchant } from "../../../games/enchant/commentary.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import type { GameName, TypesOf } from "../../../games/registry.ts";
import { describeReview as describeSetIMig } from "../../../games/set-i-mig/commentary.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import { Refusal } from "../../../system/refusal.ts";
import type { Phrase } from "../../../words/language.ts";
import type { Context } from "../../shell/context.ts";
import { bar, type Line, tabulate } from "../../shell/lines.ts";

export interface Reviewable<T extends GameTypes = GameTypes> {
  game: GameName;
  options: T["options"];
  events: MatchEvent<T>[];
}

export type ReviewMessage = { share: number } | { review: object };

type ReviewWriter<T extends GameTypes = GameTypes> = (
  review: T["review"],
  voice: Voice<T>,
  events: MatchEvent<T>[],
) => Line[];

const BAR_WIDTH = 20;
const SLIPS_SHOWN = 3;

const SLIPS: Phrase = {
  en: "the shots that gave most away",
  es: "los disparos más desaprovechados",
  ca: "els trets més desaprofitats",
};

const writeBattleshipReview: ReviewWriter<Battleship> = (review, voice, events) => {
  const { shooters, scorecard, note } = describeBattleship(review, events, voice);
  const slips = shooters.flatMap(({ name, turns }) => {
    const worst = turns
      .filter(({ cost }) => cost > 0)
      .sort((one, other) => other.cost - one.cost)
      .slice(0, SLIPS_SHOWN);
    return worst.length > 0
      ? ["", `${name}: ${SLIPS[voice.lang]}`, ...worst.map(({ comment }) => `  ${comment}`)]
      : [];
  });
  return [...tabulate([["", ...shooters.map(({ name }) => name)], ...scorecard]), note, ...slips];
};

const writeSetIMigReview: ReviewWriter<SetIMig> = (review, { lang }) => {
  const { figures, comments } = describeSetIMig(review, lang);
  const slips = comments.filter(({ isSlip }) => isSlip);
  return [
    ...slips.map(({ title, played, verdict }) => `${title}. ${played} ${verdict}`),
    ...tabulate(figures),
  ];
};

const writeEnchantReview: ReviewWriter<Enchant> = (review, { lang }) => {
  const { heading, figures } = describeEnchant(review, lang);
  return [`${heading}:`, ...tabulate(figures)];
};

const WRITERS: { [Name in GameName]?: ReviewWriter<TypesOf<Name>> } = {
  battleship: writeBattleshipReview,
  "set-i-mig": writeSetIMigReview,
  enchant: writeEnchantReview,
};

const ONLY_IN_PAGE: Phrase = {
  en: "That game is reviewed on its page.",
  es: "Ese juego se analiza en su página.",
  ca: "Aquest joc s'analitza a la seva pàgina.",
};

/** The review of a match as far as it has been played, or no lines after Ctrl-C. */
export async function writeReview<T extends GameTypes>(
  context: Context,
  { match, events, voice }: { match: { game: GameName }; events: MatchEvent<T>[]; voice: Voice<T> },
): Promise<Line[]> {
  const write = WRITERS[match.game] as ReviewWriter<T> | undefined;
  if (!write) throw new Refusal(ONLY_IN_PAGE[context.lang]);
  const review = await workOutReview<T>(context, { game: match.game, options: voice.options, events });
  return review ? write(review, voice, events) : [];
}

/** Works a review out on this computer, showing how far it has got. Gives nothing after Ctrl-C. */
async function workOutReview<T extends GameTypes>(
  { terminal, invocation, words }: Context,
  { game, options, events }: Reviewable<T>,
): Promise<T["review"] | undefined> {
  const workerData: Reviewable<T> = { game, options, events };
  const thread = new Worker(join(invocation.dist, "cli/review-thread.js"), { workerData, execArgv: [] });
  const working = new Promise<T["review"]>((resolve, reject) => {
    thread.on("error", reject).on("message", (report: ReviewMessage) => {
      if ("review" in report) return resolve(report.review);
      terminal.status(
        `${words.reviewing} ${bar(report.share, BAR_WIDTH)} ${Math.floor(report.share * 100)}%`,
      );
    });
  });
  try {
    return await terminal.unlessStopped(working);
  } finally {
    await thread.terminate();
    terminal.status("");
  }
}
