import type { Berth } from "../inference/berths.ts";

export const IN_NO_COVER = 0;
export const IN_SOME_COVER = 1;
export const IN_EVERY_COVER = 2;

const UNPAIRED = -1;

/**
 * A cover is a smallest set of shots that is sure to find a ship of two cells. Says of each cell whether
 * covers include it. The berths are the edges of a bipartite graph, so a largest matching tells (König).
 */
export function rankByCover(berths: Berth[], size: number): number[] {
  const neighbours: number[][] = [];
  for (let cell = 0; cell < size * size; cell++) neighbours.push([]);
  for (const { first, last } of berths) {
    neighbours[first]?.push(last);
    neighbours[last]?.push(first);
  }
  const partners = largestMatching(berths, neighbours);

  // A cell that some largest matching leaves out is in no cover, so its neighbours are in all of them.
  const ranks = neighbours.map(() => IN_SOME_COVER);
  function leaveOut(cell: number): void {
    ranks[cell] = IN_NO_COVER;
    for (const next of neighbours[cell] as number[]) {
      if (ranks[next] === IN_EVERY_COVER) continue;
      ranks[next] = IN_EVERY_COVER;
      leaveOut(partners[next] as number);
    }
  }
  for (let cell = 0; cell < partners.length; cell++) if (partners[cell] === UNPAIRED) leaveOut(cell);
  return ranks;
}

function largestMatching(berths: Berth[], neighbours: number[][]): number[] {
  const partners = neighbours.map(() => UNPAIRED);
  const visitedFrom = neighbours.map(() => UNPAIRED);

  function pair(a: number, b: number): void {
    partners[a] = b;
    partners[b] = a;
  }

  function findPartner(cell: number, root: number): boolean {
    for (const next of neighbours[cell] as number[]) {
      if (visitedFrom[next] === root) continue;
      visitedFrom[next] = root;
      if (partners[next] !== UNPAIRED && !findPartner(partners[next] as number, root)) continue;
      pair(cell, next);
      return true;
    }
    return false;
  }

  for (const { first, last } of berths) {
    if (partners[first] === UNPAIRED && partners[last] === UNPAIRED) pair(first, last);
  }
  for (let cell = 0; cell < partners.length; cell++) if (partners[cell] === UNPAIRED) findPartner(cell, cell);
  return partners;
}
