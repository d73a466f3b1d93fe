// Figures drawn in characters.

import { indexOfCell } from "../../games/battleship/model/cells.ts";
import type { HeatMap } from "../../games/battleship/progress.ts";
import type { Lang } from "../../words/language.ts";
import { describeShare, type Share } from "../../words/progress.ts";
import { bar, drawGrid, type Span, styled, tabulate } from "../shell/lines.ts";

export const SHADES = "·░▒▓█";
const HEIGHTS = "▁▂▃▄▅▆▇█";
const BAR_WIDTH = 20;

/** The label comes last, since a name's width on the screen is not its length. */
export function drawShares(shares: Share[], lang: Lang): Span[][] {
  return tabulate(
    shares.map((share) => [
      bar(share.part / share.whole, BAR_WIDTH),
      describeShare(share, lang),
      share.label,
    ]),
  );
}

export function drawSparkline(values: number[], lowest: number, highest: number): string {
  const height = (value: number): number => (highest > lowest ? (value - lowest) / (highest - lowest) : 0.5);
  return values.map((value) => HEIGHTS.charAt(Math.round(height(value) * (HEIGHTS.length - 1)))).join("");
}

export function drawHeat({ title, size, matches, cells }: HeatMap): Span[][] {
  const most = Math.max(...cells, 1);
  const grid = drawGrid(size, 2, (cell) => {
    const count = cells[indexOfCell(cell, size)] ?? 0;
    const shade = SHADES.charAt(Math.ceil((count / most) * (SHADES.length - 1)));
    return count > 0 ? { text: shade.repeat(2), style: "yellow" } : { text: shade, style: "dim" };
  });
  return [styled("bold", `   ${title} (${matches})`), ...grid];
}
