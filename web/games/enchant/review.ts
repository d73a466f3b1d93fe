import { describeReview } from "../../../games/enchant/commentary.ts";
import { review as reviewOf } from "../../../games/enchant/review.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import type { Replay, Review, Scene } from "../../match/game-page.ts";
import { fill, h } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { figures } from "../../ui/panels.ts";

export async function review({ record }: Replay<Enchant, Scene<Enchant>>): Promise<Review<Enchant>> {
  const element = h("div", { class: "stack" });
  return {
    element,
    show({ history }) {
      const soFar = describeReview(reviewOf(record.options, history), lang);
      fill(element, h("p", {}, soFar.heading), figures(soFar.figures));
    },
  };
}
