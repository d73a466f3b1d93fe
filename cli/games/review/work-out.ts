import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { GameTypes, MatchEvent, Voice } from "../../../engine/game.ts";
import type { GameName } from "../../../games/registry.ts";
import type { Context } from "../../shell/context.ts";
import { bar, type Line } from "../../shell/lines.ts";
import type { MatchConnection } from "../connection.ts";

export interface Reviewable<T extends GameTypes = GameTypes> {
  game: GameName;
  options: T["options"];
  events: MatchEvent<T>[];
}

export type ReviewMessage = { share: number } | { review: object };

export type ReviewWriter<T extends GameTypes = GameTypes> = (
  review: T["review"],
  voice: Voice<T>,
  events: MatchEvent<T>[],
) => Line[];

const BAR_WIDTH = 20;

/** Works a review out on this computer, showing how far it has got. Gives nothing after Ctrl-C. */
export async function workOutReview<T extends GameTypes>(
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

/** The review of the open match, as far as it has been played. */
export async function reviewOpenMatch<T extends GameTypes>(
  context: Context,
  { match, events, voice }: MatchConnection<T>,
  write: ReviewWriter<T>,
): Promise<Line[]> {
  const review = await workOutReview<T>(context, { game: match.game, options: match.options, events });
  return review ? write(review, voice, events) : [];
}
