import { indexOfCell } from "../../games/battleship/model/cells.ts";
import { type BoardRules, listShips } from "../../games/battleship/model/fleet.ts";
import type { Shot } from "../../games/battleship/model/marks.ts";

// What hints are measured against. It shares no code with the coach or the CPU.

/** Where a ship afloat could lie. */
interface Mooring {
  cells: number[];
  /** Its cells and those that it keeps other ships from. */
  claims: number[];
  hits: number;
  /** How often it is drawn beside the others, which only saves time. */
  odds: number;
}

interface Situation {
  size: number;
  hits: number[];
  /** By length. */
  afloat: number[];
  places: Mooring[];
}

const ODDS_OF_A_HIT = 6;
const THRIFT = 0.7;
const TUNING_ROUNDS = 10;
const TRIALS = 1000;
const LEAST_SHARE = 0.01;

/** A sinking with no `ship` tells only that its shot was the last on some ship. Unless `announced`, none is told. */
function readSituation({ size, touching, fleet }: BoardRules, shots: Shot[], announced = true): Situation {
  const all = [...Array(size * size).keys()];
  const indices = (names: string[]): number[] => names.map((name) => indexOfCell(name, size));
  const wrecks = shots.flatMap(({ ship }) => (ship ? [indices(ship.cells)] : []));
  const fired = indices(shots.map(({ cell }) => cell));
  const struck = fired.filter((_, index) => shots[index]?.result !== "miss");
  const sinkings = fired.filter((_, index) => shots[index]?.result === "sunk" && !shots[index].ship);
  const others = struck.filter((cell) => ![...wrecks.flat(), ...sinkings].includes(cell));
  const hits = [...sinkings, ...others.sort((a, b) => a - b)];
  const near = (a: number, b: number): boolean =>
    Math.abs((a % size) - (b % size)) <= 1 && Math.abs(Math.floor(a / size) - Math.floor(b / size)) <= 1;

  const afloat = Array.from({ length: size + 1 }, (_, length) => {
    const ships = listShips(fleet).filter((ship) => ship.size === length);
    return ships.length - wrecks.filter((wreck) => wreck.length === length).length;
  });
  // The fuller the board, the likelier a ship is to lie where it takes least room.
  const thrift = Math.exp(
    -THRIFT * (afloat.reduce((cells, count, length) => cells + count * length, 0) / size ** 2),
  );
  const places: Mooring[] = [];
  for (const length of [...afloat.keys()].filter((length) => afloat[length])) {
    for (const step of length === 1 ? [1] : [1, size]) {
      for (const bow of all) {
        if ((step === 1 ? bow % size : Math.floor(bow / size)) + length > size) continue;
        const cells = Array.from({ length }, (_, part) => bow + part * step);
        const onHits = cells.filter((cell) => hits.includes(cell)).length;
        const shotsOn = fired.filter((cell) => cells.includes(cell));
        if (shotsOn.length > onHits) continue;
        const sinksAt = announced && onHits === length ? shotsOn.at(-1) : undefined;
        if (shotsOn.some((cell) => sinkings.includes(cell) !== (cell === sinksAt))) continue;
        const claims = touching ? cells : all.filter((cell) => cells.some((part) => near(cell, part)));
        if (claims.some((cell) => struck.includes(cell) && !cells.includes(cell))) continue;
        const room = claims.filter((cell) => !fired.includes(cell)).length;
        const odds = ODDS_OF_A_HIT ** onHits * (length > 1 ? thrift ** room : 1);
        places.push({ cells, claims, hits: onHits, odds });
      }
    }
  }
  return { size, hits, afloat, places };
}

/** The exact chances, by a sweep over the cells that merges the part-layouts which leave the same to do. */
export function countedChances(rules: BoardRules, shots: Shot[], announced = true): number[] {
  const { size, hits, afloat, places } = readSituation(rules, shots, announced);
  const area = size * size;
  // A state has a bit for each claimed cell ahead, and above those a byte for the ships left of each length.
  const bits = (cells: number[]): bigint => cells.reduce((mask, cell) => mask | (1n << BigInt(cell)), 0n);
  const oneShip = (length: number): bigint => 1n << BigInt(area + 8 * length);
  const starting = Array.from({ length: area }, (_, bow) =>
    places
      .filter(({ cells }) => cells[0] === bow)
      .map(({ cells, claims }) => ({
        cells,
        own: bits(cells),
        ahead: bits(claims.filter((cell) => cell > bow)),
        ship: oneShip(cells.length),
      })),
  );
  function movesFrom(cell: number, state: bigint): { next: bigint; cells: number[] }[] {
    const here = 1n << BigInt(cell);
    if (state & here) return [{ next: state ^ here, cells: [] }];
    const ships = (starting[cell] ?? [])
      .filter(({ own, ship }) => !(state & own) && state & (255n * ship))
      .map(({ cells, ahead, ship }) => ({ next: (state - ship) | ahead, cells }));
    return hits.includes(cell) ? ships : [...ships, { next: state, cells: [] }];
  }

  // States are keyed as text, because a Map hashes a bigint by its lowest bits alone.
  const shipsOn = new Array<number>(area).fill(0);
  function sweep(cell: number, waysTo: Map<string, number>): Map<string, number> {
    if (cell === area) return new Map([["0", 1]]);
    const waysToNext = new Map<string, number>();
    const moves = [...waysTo].flatMap(([state, ways]) =>
      movesFrom(cell, BigInt(`0x${state}`)).map(({ next, cells }) => ({
        state,
        ways,
        cells,
        to: next.toString(16),
      })),
    );
    for (const { to, ways } of moves) waysToNext.set(to, (waysToNext.get(to) ?? 0) + ways);
    const waysFromNext = sweep(cell + 1, waysToNext);
    const waysFrom = new Map<string, number>();
    for (const { state, ways, cells, to } of moves) {
      const endings = waysFromNext.get(to);
      if (!endings) continue;
      waysFrom.set(state, (waysFrom.get(state) ?? 0) + endings);
      for (const part of cells) shipsOn[part] = (shipsOn[part] as number) + ways * endings;
    }
    return waysFrom;
  }
  const start = afloat
    .reduce((state, count, length) => state + BigInt(count) * oneShip(length), 0n)
    .toString(16);
  const total = sweep(0, new Map([[start, 1]])).get(start) ?? 0;
  return shipsOn.map((layouts) => layouts / total);
}

/**
 * The chances where the layouts are too many to count, from Knuth's estimate of the count: each ship takes
 * a free place at random, and the layout stands for all that those draws passed over. It goes on until it
 * tells as much as `worth` evenly drawn layouts.
 */
export function drawnChances(
  rules: BoardRules,
  shots: Shot[],
  worth: number,
  random: () => number,
  announced = true,
): number[] {
  const { size, hits, afloat, places } = readSituation(rules, shots, announced);
  const overHit = hits.map((hit) => places.filter(({ cells }) => cells.includes(hit)));
  const unhit = afloat.map((_, length) =>
    places.filter(({ cells, hits }) => !hits && cells.length === length),
  );
  const claimed = new Uint8Array(size * size);
  const free: Mooring[] = [];
  let layout: Mooring[] = [];
  let left: number[] = [];

  function isFree({ cells }: Mooring): boolean {
    for (let part = 0; part < cells.length; part++) if (claimed[cells[part] as number]) return false;
    return true;
  }

  function lay(options: Mooring[]): number {
    let [count, odds] = [0, 0];
    for (const place of options) {
      if (!left[place.cells.length] || !isFree(place)) continue;
      free[count++] = place;
      odds += place.odds;
    }
    let drawn = random() * odds;
    for (let index = 0; index < count; index++) {
      const place = free[index] as Mooring;
      drawn -= place.odds;
      if (drawn >= 0) continue;
      layout.push(place);
      left[place.cells.length] = (left[place.cells.length] as number) - 1;
      for (const cell of place.claims) claimed[cell] = 1;
      return odds / place.odds;
    }
    return 0;
  }

  function draw(): number {
    claimed.fill(0);
    [layout, left] = [[], [...afloat]];
    let weight = 1;
    for (const [index, hit] of hits.entries())
      if (weight && !claimed[hit]) weight *= lay(overHit[index] as Mooring[]);
    for (let length = size; length > 0; length--) {
      for (let sisters = left[length] as number; weight && sisters > 0; sisters--)
        weight *= lay(unhit[length] as Mooring[]) / sisters;
    }
    return weight;
  }

  // Where ships may have sunk unseen, most draws are dead ends until the odds have been tuned.
  if (places.some(({ cells, hits }) => hits === cells.length)) tuneOdds(() => [draw(), layout]);

  const shipsOn = new Array<number>(size * size).fill(0);
  let [total, squares] = [0, 0];
  while (total ** 2 <= worth * squares) {
    const weight = draw();
    total += weight;
    squares += weight ** 2;
    if (weight)
      for (const { cells } of layout)
        for (const cell of cells) shipsOn[cell] = (shipsOn[cell] as number) + weight;
  }
  return shipsOn.map((layouts) => layouts / total);
}

/** Draws more often the places on hits that carried more than their share of the weight. The trials are not counted. */
function tuneOdds(draw: () => [weight: number, layout: Mooring[]]): void {
  for (let round = 0; round < TUNING_ROUNDS; round++) {
    const trials = Array.from({ length: TRIALS }, draw);
    const total = trials.reduce((sum, [weight]) => sum + weight, 0) || 1;
    const shares = new Map<Mooring, { drawn: number; weighed: number }>();
    for (const [weight, layout] of trials) {
      for (const place of layout.filter(({ hits }) => hits > 0)) {
        const { drawn, weighed } = shares.get(place) ?? { drawn: LEAST_SHARE, weighed: LEAST_SHARE };
        shares.set(place, { drawn: drawn + 1 / TRIALS, weighed: weighed + weight / total });
      }
    }
    for (const [place, { drawn, weighed }] of shares) place.odds *= Math.sqrt(weighed / drawn);
  }
}
