import { COMMENTARY_WORDS, describeReview } from "../../../games/set-i-mig/commentary.ts";
import { review as reviewOf } from "../../../games/set-i-mig/review.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import type { Replay, Review, Scene } from "../../match/game-page.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { figures } from "../../ui/panels.ts";

/** Judges the decision that comes next in the replay, and leads to each slip. */
export async function review({ record, goTo }: Replay<SetIMig, Scene<SetIMig>>): Promise<Review<SetIMig>> {
  const { figures: headlines, comments } = describeReview(reviewOf(record.options, record.events), lang);
  const comment = h("p", { class: "comment" });
  const slips = comments
    .filter(({ isSlip }) => isSlip)
    .map(({ seq, title }) => button(title, () => goTo(seq - 1), "quiet"));
  return {
    element: h(
      "div",
      { class: "stack" },
      comment,
      figures(headlines),
      slips.length > 0 &&
        h("div", { class: "row", role: "group", "aria-label": COMMENTARY_WORDS[lang].slips }, ...slips),
    ),
    show({ history }) {
      const next = comments.find(({ seq }) => seq === history.length + 1);
      comment.hidden = !next;
      if (next) fill(comment, h("b", {}, `${next.title}. ${next.played}`), ` ${next.verdict}`);
    },
  };
}
