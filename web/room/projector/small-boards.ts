import { SEATS } from "../../../engine/seat.ts";
import { MARKS, SHOT_RESULTS, type ShotResult } from "../../../games/battleship/model/marks.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import type { Match } from "../../../worker/api/contract.ts";
import { svg } from "../../ui/dom.ts";

/** From a cell's corner: a dot, a diamond and a whole square, so that colour is not all that tells them apart. */
const SHAPES: Record<ShotResult, string> = {
  miss: "m.33 .33h.34v.34h-.34z",
  hit: "m.5 -.05l.55 .55l-.55 .55l-.55 -.55z",
  sunk: "h1v1h-1z",
};

/** Both seats' waters, side by side, with the shots alone. */
export function drawSmallBoards({ options: { size }, view }: Match<Battleship>): SVGElement {
  const gap = size / 12;
  const boards = SEATS.map((seat) =>
    svg(
      "g",
      { transform: `translate(${seat * (size + gap)})` },
      svg("rect", { width: size, height: size, rx: gap / 2 }),
      ...SHOT_RESULTS.map((result) =>
        svg("path", { class: result, d: trace(view.boards[seat].marks, result) }),
      ),
    ),
  );
  return svg("svg", { viewBox: `0 0 ${2 * size + gap} ${size}`, "aria-hidden": true }, ...boards);
}

function trace(marks: string[], result: ShotResult): string {
  return marks
    .flatMap((line, y) =>
      [...line].map((mark, x) => (mark === MARKS[result] ? `M${x} ${y}${SHAPES[result]}` : "")),
    )
    .join("");
}
