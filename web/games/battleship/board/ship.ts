import { squareOf } from "../../../../games/battleship/model/cells.ts";
import type { Ship } from "../../../../games/battleship/model/fleet.ts";
import { MARKS, markAt } from "../../../../games/battleship/model/marks.ts";
import { set, svg } from "../../../ui/dom.ts";

/** A cell's side in a ship's drawing. Ships are seen from above, with the bow to the right. */
const UNIT = 40;

/** SVG paths from the waterline up. Each layer's colour is in the style sheet. */
interface ShipShape {
  hull: string;
  deck: string;
  gear: string;
  trim: string;
}

type Fitting = Pick<ShipShape, "gear" | "trim">;

function shipShape(name: string, length: number): ShipShape {
  if (length === 1 || name === "submarine") return submarine(length * UNIT);
  return name === "carrier" && length > 2 ? carrier(length * UNIT) : warship(length);
}

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .1z`;
}

function pill(x: number, length: number, radius: number): string {
  const cap = `a${radius} ${radius} 0 0 1 0`;
  return `M${x - length / 2} ${20 - radius}h${length}${cap} ${2 * radius}h${-length}${cap} ${-2 * radius}z`;
}

function submarine(end: number): ShipShape {
  const tower = end * 0.58;
  return {
    hull: `M2 20q7-7 16-7H${end - 12}q10 0 10 7t-10 7H18q-9 0-16-7z`,
    deck: "",
    gear: pill(tower, end / 6, 3.6),
    trim: `M5 15v10M${tower + 1} 10v6m0 8v6M${tower} 20h2M9 20H${tower - end / 12 - 6}`,
  };
}

function carrier(end: number): ShipShape {
  const island = end * 0.55;
  let planes = "";
  let runway = "";
  for (let x = 26; x < island - 14; x += 24) planes += `M${x + 7} 28l-6-1.5-4-4v4l-4-1.5v6l4-1.5v4l4-4z`;
  for (let x = 14; x < end - 24; x += 16) runway += `M${x} 15h8`;
  return {
    hull: `M3 10l14-1 8-6H${end - 48}l12 6L${end - 3} 12v16L${end - 36} 31l-10 6H20l-6-6-11-1z`,
    deck: "",
    gear: `M${island} 25h26l4 4v5h-30z${planes}`,
    trim: `${runway}M${island + 6} 29.5h10`,
  };
}

function warship(length: number): ShipShape {
  const end = length * UNIT;
  const outline = (inset: number): string => {
    const half = 14 - inset;
    const [top, bottom, stern] = [20 - half, 20 + half, 3 + inset];
    const bow = `Q${end - 16 - inset} ${top} ${end - 2 - 2 * inset} 20Q${end - 16 - inset} ${bottom}`;
    return `M20 ${top}H${end - 40}${bow} ${end - 40} ${bottom}H20Q${stern} ${bottom} ${stern} 20T20 ${top}z`;
  };
  const fittings = Array.from({ length }, (_, part) => fitting(part, length));
  return {
    hull: outline(0),
    deck: outline(3),
    gear: fittings.map(({ gear }) => gear).join(""),
    trim: fittings.map(({ trim }) => trim).join(""),
  };
}

/** What stands on one cell: the bridge amidships, funnels behind it, and guns that face the nearer end. */
function fitting(part: number, length: number): Fitting {
  const x = part * UNIT + 20;
  const fromBridge = part - Math.floor(length / 2 - (length === 2 ? 1 : 0));
  if (fromBridge === 0) {
    return { gear: `M${x - 11} 12h22l7 5v6l-7 5h-22z`, trim: `M${x + 9} 16l3 2v4l-3 2M${x - 3} 15v10` };
  }
  if (fromBridge < 0 && part > 0 && fromBridge % 2 !== 0) {
    return { gear: pill(x + 3, 16, 6.5), trim: disc(x - 4, 20, 2.5) + disc(x + 10, 20, 2.5) };
  }
  const facing = Math.sign(fromBridge);
  const turret = x - 8 * facing;
  const barrel = (y: number): string => `M${turret + 4 * facing} ${y}h${12 * facing}`;
  return { gear: disc(turret, 20, 6.5), trim: barrel(17.8) + barrel(22.2) };
}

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
