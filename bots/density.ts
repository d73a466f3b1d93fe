import { hideAtRandom } from "../games/battleship/cpu/hide.ts";
import type { Cpu, CpuSetup } from "../games/battleship/cpu/index.ts";
import { pickBest } from "../games/battleship/inference/numbers.ts";
import { cellAtIndex, indexOfCell } from "../games/battleship/model/cells.ts";
import { listShips } from "../games/battleship/model/fleet.ts";
import type { Shot } from "../games/battleship/model/marks.ts";

const OPEN = 0;
const HIT = 1;
const CLOSED = 2;
/** Each hit that a placement covers makes it count this many times more. */
const HIT_WEIGHT = 50;

/**
 * The yardstick, and an example of a bot: it counts the ways that each ship afloat could lie over each
 * cell, and fires at the cells with most. It knows the no-touch rule, and hides at random.
 */
export function createCpu({ rules, random }: Omit<CpuSetup, "level"> & Partial<CpuSetup>): Cpu {
  const { size, touching, fleet } = rules;
  const everyCell = Array.from({ length: size * size }, (_, cell) => cell);

  function around(cell: number): number[] {
    const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1;
    return everyCell.filter(
      (other) => near(other % size, cell % size) && near(Math.floor(other / size), Math.floor(cell / size)),
    );
  }

  function densest(shots: Shot[], count: number): string[] {
    const waters = everyCell.map(() => OPEN);
    const afloat = listShips(fleet).map((ship) => ship.size);
    for (const { cell, result } of shots) waters[indexOfCell(cell, size)] = result === "hit" ? HIT : CLOSED;
    for (const { ship } of shots) {
      if (!ship) continue;
      afloat.splice(afloat.indexOf(ship.cells.length), 1);
      const wreck = ship.cells.map((cell) => indexOfCell(cell, size));
      for (const cell of touching ? wreck : wreck.flatMap(around)) waters[cell] = CLOSED;
    }
    const ways = countWays(waters, afloat, size);
    const fired = new Set(shots.map(({ cell }) => indexOfCell(cell, size)));
    const left = everyCell.filter((cell) => !fired.has(cell));
    return Array.from({ length: Math.min(count, left.length) }, () => {
      const best = pickBest(left, (cell) => ways[cell] as number, random);
      left.splice(left.indexOf(best), 1);
      return cellAtIndex(best, size);
    });
  }

  return {
    hide: () => hideAtRandom(rules, random),
    aim: (shots) => densest(shots, 1)[0] as string,
    salvo: densest,
  };
}

function countWays(waters: number[], afloat: number[], size: number): number[] {
  const ways = waters.map(() => 0);
  for (const length of new Set(afloat)) {
    const ships = afloat.filter((other) => other === length).length;
    for (const step of length === 1 ? [1] : [1, size]) {
      for (let first = 0; first < waters.length; first++) {
        const last = first + (length - 1) * step;
        if (step === 1 ? (first % size) + length > size : last >= waters.length) continue;
        let weight = ships;
        for (let cell = first; cell <= last && weight > 0; cell += step) {
          if (waters[cell] !== OPEN) weight *= waters[cell] === HIT ? HIT_WEIGHT : 0;
        }
        if (weight === 0) continue;
        for (let cell = first; cell <= last; cell += step) ways[cell] = (ways[cell] as number) + weight;
      }
    }
  }
  return ways;
}
