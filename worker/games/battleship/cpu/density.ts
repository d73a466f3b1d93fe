import { type Chart, CLEAR, HIT, UNKNOWN } from "./chart.ts";

const HIT_WEIGHT = 30;

/** For each cell, the number of ships afloat that are expected there if each lay without regard to the rest. */
export function density({ size, waters, afloat }: Chart): number[] {
  const total = new Array<number>(size * size).fill(0);
  for (const length of new Set(afloat)) {
    const count = afloat.filter((other) => other === length).length;
    const weights = new Array<number>(size * size).fill(0);
    let sum = 0;
    for (let line = 0; line < size; line++) {
      for (let start = 0; start + length <= size; start++) {
        const across = Array.from({ length }, (_, step) => line * size + start + step);
        const down = Array.from({ length }, (_, step) => (start + step) * size + line);
        for (const cells of [across, down]) {
          const hits = cells.filter((cell) => waters[cell] === HIT).length;
          if (hits === length || cells.some((cell) => waters[cell] === CLEAR)) continue;
          sum += HIT_WEIGHT ** hits;
          for (const cell of cells) weights[cell] = (weights[cell] as number) + HIT_WEIGHT ** hits;
        }
      }
    }
    weights.forEach((weight, cell) => {
      if (weight) total[cell] = (total[cell] as number) + (count * weight) / sum;
    });
  }
  return total.map((weight, cell) => (waters[cell] === UNKNOWN ? weight : -1));
}
