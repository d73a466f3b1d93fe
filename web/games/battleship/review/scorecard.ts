import type { Seat } from "../../../../engine/seat.ts";
import { SCORECARD } from "../../../../games/battleship/coach/words.ts";
import { h } from "../../../ui/dom.ts";
import { translated } from "../../../ui/language.ts";
import { decimal, signed } from "../../../ui/numbers.ts";
import { percent } from "../board/heat.ts";
import type { SeatReview } from "./chart.ts";

const words = translated(SCORECARD);

const FIGURES: [label: string, figure: (review: SeatReview) => string | number][] = [
  [words.shots, ({ shots }) => shots.length],
  [words.hits, ({ hits }) => hits],
  [words.expected, ({ expectedHits }) => decimal(expectedHits)],
  [words.luck, ({ luck }) => signed(luck)],
  [words.aim, ({ accuracy, shots }) => (shots.length > 0 ? percent(accuracy) : "–")],
  [words.wasted, ({ wasted }) => wasted],
];

/** Both seats' figures, side by side. */
export function scorecard(seats: SeatReview[], name: (seat: Seat) => string): HTMLElement {
  const names = seats.map(({ seat }) => h("th", { scope: "col" }, name(seat)));
  const rows = FIGURES.map(([label, figure]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...seats.map((seat) => h("td", {}, figure(seat)))),
  );
  return h(
    "div",
    { class: "scorecard" },
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), ...names)), h("tbody", {}, ...rows)),
    h("small", {}, words.explanation, seats.some(({ rough }) => rough) && ` ${words.rough}`),
  );
}
