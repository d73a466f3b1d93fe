import { squareOf } from "../../../../games/battleship/model/cells.ts";
import type { Ship } from "../../../../games/battleship/model/fleet.ts";
import { MARKS, markAt } from "../../../../games/battleship/model/marks.ts";
import { set, svg } from "../../../ui/dom.ts";
import { shipShape, UNIT } from "./ship-shapes.ts";

export function isVertical({ cells }: Ship): boolean {
  return cells[0]?.[0] === cells[1]?.[0];
}

export function isSunk({ cells }: Ship, marks: string[]): boolean {
  return markAt(marks, cells[0] as string) === MARKS.sunk;
}

export function drawShip(name: string, length: number, vertical = false): SVGElement {
  const [width, height] = vertical ? [1, length] : [length, 1];
  const layers = Object.entries(shipShape(name, length)).map(([layer, d]) =>
    svg("path", { class: layer, d }),
  );
  return svg(
    "svg",
    {
      class: "ship",
      viewBox: `0 0 ${width * UNIT} ${height * UNIT}`,
      "aria-hidden": true,
      style: { "--width": width, "--height": height },
    },
    svg("g", { transform: vertical && `translate(0 ${length * UNIT}) rotate(-90)` }, ...layers),
  );
}

/** A ship's picture at its place on a board. */
export function drawBerthed(ship: Ship): SVGElement {
  const { column, row } = squareOf(ship.cells[0] as string);
  const picture = drawShip(ship.name, ship.cells.length, isVertical(ship));
  return set(picture, { style: { "--column": column, "--row": row } });
}
