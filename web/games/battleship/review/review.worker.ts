// Works out one review off the page's thread. It posts the share done as it goes, and then the review.
import type { MatchRecord } from "../../../../engine/record.ts";
import { finish } from "../../../../engine/steps.ts";
import { review } from "../../../../games/battleship/coach/review.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";

addEventListener("message", ({ data: { options, events } }: MessageEvent<MatchRecord<Battleship>>) => {
  postMessage(finish(review(options, events), (share) => postMessage(share)));
});
