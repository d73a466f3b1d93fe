// Which hits each sunk ship was. One way to tell is a reading.
import { plainlyImpossible, sankTooMany } from "../coach/proofs.ts";
import {
  anyCovers,
  type Berth,
  berthOfShip,
  berthsOf,
  cellsOf,
  clash,
  clashesWithAny,
  covers,
  fills,
  nameCells,
  within,
} from "../inference/berths.ts";
import { type Chart, drawChart, hasRoom } from "../inference/chart.ts";
import { plainOdds } from "../inference/odds.ts";
import { indexOfCell } from "../model/cells.ts";
import type { BoardRules, Ship } from "../model/fleet.ts";
import type { Shot } from "../model/marks.ts";
import { answersOf, cellsMarked, type Position } from "./position.ts";

/** All the readings of a position at once. */
export interface Readings {
  /** The marks, with the ships on which every reading agrees. Any other sinking is a hit here. */
  shots: Shot[];
  /** Their chart. Among its berths on hits are those where a ship may have sunk, so each layout is of one reading. */
  chart: Chart;
  /** There is such a berth. */
  inDoubt: boolean;
  /** The cells marked as sunk. */
  sinkings: number[];
}

/** Gives nothing where it is plain that no reading fits. */
export function findReadings(position: Position): Readings | undefined {
  const { rules, marks } = position;
  const answers = answersOf(marks);
  const told = marks.filter(({ end }) => end).map(cellsMarked);
  if (told.flat().some((cell) => answers.get(cell) === "miss")) return undefined;
  const sinkings = [...answers].flatMap(([cell, result]) =>
    result === "sunk" ? indexOfCell(cell, rules.size) : [],
  );
  const agrees = agreesWith(position, [...answers.keys()], sinkings, told);
  let shots = [...answers].map(
    ([cell, result]): Shot => ({ cell, result: result === "miss" ? "miss" : "hit" }),
  );

  // Each ship that is settled leaves less room for the others, and may settle another.
  while (!sankTooMany(rules, shots)) {
    const chart = drawChart(rules, shots);
    for (const squadron of chart.squadrons) {
      squadron.wounded = berthsOf(rules.size, squadron.length).filter(
        (berth) => within(berth, chart.hitLayer) && hasRoom(berth, chart) && agrees(berth, chart),
      );
    }
    if (plainlyImpossible(chart)) return undefined;
    const wounded = chart.squadrons.flatMap(({ wounded }) => wounded);
    const wrecks = wounded.filter((berth) => fills(chart.hitLayer, berth));
    const isOnlyOneOn = (cell: number, wreck: Berth): boolean =>
      wounded.every((berth) => berth === wreck || !covers(berth, cell, rules.size));
    const settled = wrecks.filter((wreck) => cellsOf(wreck).some((cell) => isOnlyOneOn(cell, wreck)));
    if (settled.length === 0) return { shots, chart, inDoubt: wrecks.length > 0, sinkings };
    if (settled.some((wreck, index) => clashesWithAny(wreck, settled.slice(0, index), 0))) return undefined;
    shots = withWrecks(shots, settled, rules);
  }
  return undefined;
}

/** Tells whether a ship on a hit would have got the answers that were marked. `fired` is in order. */
function agreesWith(
  { rules: { size }, announced }: Position,
  fired: string[],
  sinkings: number[],
  told: string[][],
): (berth: Berth, chart: Chart) => boolean {
  const times = new Map(fired.map((cell, time) => [indexOfCell(cell, size), time]));
  const timeOf = (cell: number): number => times.get(cell) ?? Infinity;
  const ships = told.map((cells) => berthOfShip(cells, size));
  return (berth, { hitLayer }) => {
    if (ships.some((ship) => ship !== berth && clash(ship, berth, 0))) return false;
    const [sinking, another] = sinkings.filter((cell) => covers(berth, cell, size));
    if (another !== undefined) return false;
    if (ships.includes(berth)) return true;
    if (sinking === undefined) return !(announced && fills(hitLayer, berth));
    return cellsOf(berth).every((cell) => timeOf(cell) <= timeOf(sinking));
  };
}

/** The chart of one likely reading, with every sinking settled, unless taking the likeliest ships first finds none. */
export function likelyChart({ shots, chart, sinkings }: Readings, rules: BoardRules): Chart | undefined {
  const suspects = plainOdds(chart).suspects.toSorted((a, b) => b.support - a.support);
  const wrecks: Berth[] = [];
  for (const { berth } of suspects) {
    if (fills(chart.hitLayer, berth) && !clashesWithAny(berth, wrecks, 0)) wrecks.push(berth);
  }
  const read = withWrecks(shots, wrecks, rules);
  const isWhole = sinkings.every((cell) => anyCovers([...chart.sunk, ...wrecks], cell, rules.size));
  if (!isWhole || sankTooMany(rules, read)) return undefined;
  const likely = drawChart(rules, read);
  return plainlyImpossible(likely) ? undefined : likely;
}

function withWrecks(shots: Shot[], wrecks: Berth[], rules: BoardRules): Shot[] {
  const ships = wrecks.map((wreck) => shipIn(wreck, rules));
  return shots.map((shot) => {
    const ship = ships.find(({ cells }) => cells[0] === shot.cell);
    return ship ? { cell: shot.cell, result: "sunk", ship } : shot;
  });
}

/** It has no name where the fleet has two kinds of its length. */
function shipIn(berth: Berth, { size, fleet }: BoardRules): Ship {
  const [kind, another] = fleet.filter((kind) => kind.size === berth.length);
  return { name: kind && !another ? kind.name : "", cells: nameCells(berth, size) };
}
