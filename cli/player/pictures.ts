// Figures drawn in characters.

import { indexOfCell } from "../../games/battleship/model/cells.ts";
import type { Heat } from "../../games/battleship/model/player-schema.ts";
import { bar, drawGrid, type Span, styled } from "../shell/lines.ts";

export const SHADES = "·░▒▓█";
const HEIGHTS = "▁▂▃▄▅▆▇█";
const BAR_WIDTH = 20;

/** A row of a table. The label comes last, since a name's width on the screen is not its length. */
export function drawShare(part: number, whole: number, label: string): string[] {
  return [bar(whole > 0 ? part / whole : 0, BAR_WIDTH), `${part} / ${whole}`, label];
}

export function drawSparkline(values: number[], lowest: number, highest: number): string {
  const height = (value: number): number => (highest > lowest ? (value - lowest) / (highest - lowest) : 0.5);
  return values.map((value) => HEIGHTS.charAt(Math.round(height(value) * (HEIGHTS.length - 1)))).join("");
}

export function drawHeat(title: string, size: number, { cells }: Heat): Span[][] {
  const most = Math.max(...cells, 1);
  const grid = drawGrid(size, 2, (cell) => {
    const count = cells[indexOfCell(cell, size)] ?? 0;
    const shade = SHADES.charAt(Math.ceil((count / most) * (SHADES.length - 1)));
    return count > 0 ? { text: shade.repeat(2), style: "yellow" } : { text: shade, style: "dim" };
  });
  return [styled("bold", `   ${title}`), ...grid];
}
