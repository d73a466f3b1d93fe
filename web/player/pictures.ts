import { cellAtIndex, columnLetter } from "../../games/battleship/model/cells.ts";
import type { Win } from "../../games/battleship/model/player-schema.ts";
import type { HeatMap } from "../../games/battleship/progress.ts";
import { describeShare, outOf, type Share } from "../../words/progress.ts";
import { dateAndTime } from "../ui/dates.ts";
import { h, svg } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import { words } from "./progress-words.ts";

const CHART = { width: 340, height: 170, left: 28, right: 332, top: 10, bottom: 160 };
/** The scale of shots starts and ends on a multiple of this. */
const SHOTS_STEP = 10;
const CELL = 10;
const CELLS_NAMED = 5;

export function shareBars(shares: Share[]): HTMLElement {
  const bars = shares.map((share) =>
    h(
      "div",
      { style: { "--share": share.part / share.whole } },
      h("dt", { dir: "auto" }, share.label),
      h("dd", {}, describeShare(share, lang)),
    ),
  );
  return h("dl", { class: "shares" }, ...bars);
}

/** A dot for each win, oldest first, and a level line for `par`. */
export function shotsChart(wins: Win[], par?: number): HTMLElement {
  const { width, height, left, right, top, bottom } = CHART;
  const shots = wins.map((win) => win.shots);
  const values = shots.concat(par ?? []);
  const low = Math.floor((Math.min(...values) - 1) / SHOTS_STEP) * SHOTS_STEP;
  const high = Math.ceil((Math.max(...values) + 1) / SHOTS_STEP) * SHOTS_STEP;
  const x = (index: number): number => left + ((right - left) * (index + 0.5)) / wins.length;
  const y = (value: number): number => bottom - ((bottom - top) * (value - low)) / (high - low);
  const level = (value: number, look: string): SVGElement =>
    svg("path", { class: look, d: `M${left} ${y(value)}H${right}` });
  const scale = [low, (low + high) / 2, high].flatMap((value) => [
    level(value, "rule"),
    svg("text", { x: left - 5, y: y(value) }, value),
  ]);
  const dots = wins.map(({ at, shots }, index) =>
    svg(
      "circle",
      { cx: x(index), cy: y(shots), r: wins.length > 40 ? 2 : 4 },
      svg("title", {}, `${dateAndTime(at)}: ${shots}`),
    ),
  );
  return h(
    "figure",
    { class: "shots" },
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": words.chart(shots.join(", ")) },
      ...scale,
      par !== undefined && level(par, "par"),
      svg("polyline", { points: shots.map((count, index) => `${x(index)},${y(count)}`).join(" ") }),
      ...dots,
    ),
    h("figcaption", {}, h("small", {}, words.chartKey)),
  );
}

export function heatMap({ title, size, matches, cells }: HeatMap, note = ""): HTMLElement {
  const most = Math.max(1, ...cells);
  const squares = cells.map((count, index) =>
    svg(
      "rect",
      {
        x: (index % size) * CELL,
        y: Math.floor(index / size) * CELL,
        width: CELL,
        height: CELL,
        style: { "--heat": count / most },
      },
      svg("title", {}, `${cellAtIndex(index, size)}: ${outOf(count, matches, lang)}`),
    ),
  );
  const axes = Array.from({ length: size }, (_, line) => [
    svg("text", { x: (line + 0.5) * CELL, y: -CELL / 2 }, columnLetter(line)),
    svg("text", { x: -CELL / 2, y: (line + 0.5) * CELL }, line + 1),
  ]);
  const hottest = cells
    .flatMap((count, index) => (count > 0 ? { count, cell: cellAtIndex(index, size) } : []))
    .sort((a, b) => b.count - a.count)
    .slice(0, CELLS_NAMED);
  const label = matches > 0 ? words.mostOften(hottest.map(({ cell }) => cell).join(", ")) : title;
  const side = (size + 1) * CELL;
  return h(
    "figure",
    { class: "heat-map" },
    h("h4", {}, title),
    svg(
      "svg",
      { viewBox: `${-CELL} ${-CELL} ${side} ${side}`, role: "img", "aria-label": label },
      ...squares,
      ...axes.flat(),
    ),
    h("figcaption", {}, h("small", {}, `${words.matches(matches)} ${note}`)),
  );
}
