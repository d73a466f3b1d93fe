import { cellsIn, spread, sumOver } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";
import { add, at, sum, zeros } from "../inference/numbers.ts";
import type { Odds, Quarry } from "../inference/odds.ts";
import { IN_EVERY_COVER, IN_NO_COVER, rankByCover } from "./cover.ts";
import type { CoverWeights } from "./weights.ts";

/** How good a shot each cell is, in one respect. */
export type Merit = number[];

/** A berth this much less likely than the mean is not worth covering. */
const UNLIKELY = 0.3;
/** A lattice that needs this many shots more than the cheapest is worth nothing. */
const LATTICE_SLACK = 2;

/** Favours the cells of a smallest set that is sure to find a ship of two cells in any likely berth. */
export function onCover(
  { squadron: { hidden }, weights, chances }: Quarry,
  { size, unfired }: Chart,
  { some, every, byChance }: CoverWeights,
  unit: number,
): Merit {
  const least = (UNLIKELY * sum(weights)) / hidden.length;
  const likely = hidden.filter((_, index) => at(weights, index) > least);
  const ranks = rankByCover(likely, size);
  const merit = zeros(size * size);
  for (const cell of unfired) {
    if (ranks[cell] === IN_NO_COVER) continue;
    merit[cell] = (ranks[cell] === IN_EVERY_COVER ? every : some) + byChance * unit * at(chances, cell);
  }
  return merit;
}

/** Every n-th diagonal is sure to meet a ship of n cells. Favours the lattices that have fewest cells left. */
export function lattice({ squadron: { length }, chances }: Quarry, { size, unfired }: Chart): Merit {
  const rising = (cell: number): number => (Math.floor(cell / size) + (cell % size)) % length;
  const falling = (cell: number): number =>
    length + ((Math.floor(cell / size) + size - (cell % size)) % length);
  const open = unfired.filter((cell) => at(chances, cell) > 0);
  const costs = zeros(2 * length);
  for (const cell of open) {
    add(costs, rising(cell), 1);
    add(costs, falling(cell), 1);
  }
  const cheapest = Math.min(...costs);
  const merit = zeros(size * size);
  for (const cell of open) {
    const cost = Math.min(at(costs, rising(cell)), at(costs, falling(cell)));
    merit[cell] = Math.max(1 - (cost - cheapest) / LATTICE_SLACK, 0);
  }
  return merit;
}

/** Favours the cells whose berths have little appeal, and so would be left until last. */
export function neglect({ squadron: { hidden }, chances }: Quarry, appeal: Merit, { unfired }: Chart): Merit {
  const dullness = zeros(appeal.length);
  const berthsOn = zeros(appeal.length);
  let mean = 0;
  for (const berth of hidden) {
    const dull = 1 / sumOver(berth, appeal);
    spread(berth, dull, dullness);
    spread(berth, 1, berthsOn);
    mean += dull / hidden.length;
  }
  const merit = zeros(appeal.length);
  for (const cell of unfired) {
    const aboveMean = at(dullness, cell) / at(berthsOn, cell) / mean - 1;
    // Bounded, since a habit can leave a berth with almost no appeal.
    if (Number.isFinite(aboveMean)) merit[cell] = at(chances, cell) * Math.min(aboveMean, 1);
  }
  return merit;
}

/** How many of the four cells at a cell's sides, or at its corners, could still hold the ship. */
export function openNeighbours({ chances }: Quarry, { size, unfired }: Chart, diagonal: boolean): Merit {
  const isOpen = (row: number, column: number): number =>
    Number(row >= 0 && row < size && column >= 0 && column < size && at(chances, row * size + column) > 0);
  const aside = Number(diagonal);
  const merit = zeros(size * size);
  for (const cell of unfired) {
    const row = Math.floor(cell / size);
    const column = cell % size;
    merit[cell] =
      isOpen(row - 1, column - aside) +
      isOpen(row + 1, column + aside) +
      isOpen(row + aside, column - 1) +
      isOpen(row - aside, column + 1);
  }
  return merit;
}

export function rim({ size }: Chart): Merit {
  const merit = zeros(size * size);
  for (let along = 0; along < size; along++) {
    for (const edge of [0, size - 1]) {
      merit[edge * size + along] = 1;
      merit[along * size + edge] = 1;
    }
  }
  return merit;
}

/** The chance that a shot sinks a ship, which reveals its cells. */
export function sinking({ suspects }: Odds, { size, hitLayer }: Chart): Merit {
  const merit = zeros(size * size);
  for (const { berth, support } of suspects) {
    if (cellsIn(berth, hitLayer).length === berth.length - 1) spread(berth, support, merit);
  }
  return merit;
}

/** How likely the other cells of a wounded ship are: one miss here then saves missing there too. */
export function followUp({ suspects, wounded }: Odds, { size, hits, unfired }: Chart): Merit {
  const unhit = wounded.slice();
  for (const hit of hits) unhit[hit] = 0;
  const merit = zeros(size * size);
  for (const { berth, support } of suspects) spread(berth, support * sumOver(berth, unhit), merit);
  for (const cell of unfired) add(merit, cell, -(at(unhit, cell) ** 2));
  return merit;
}
