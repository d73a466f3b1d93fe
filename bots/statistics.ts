/** A gap is called more than luck when equal bots would show one as wide less often than this. */
export const LUCK = 0.05;

/** A running mean of whole numbers, which is the same in whatever order they come. */
export class RunningMean {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): number | null {
    return this.count > 0 ? this.sum / this.count : null;
  }

  get standardError(): number | null {
    const { count, sum, squares } = this;
    return count > 1 ? Math.sqrt(Math.max(0, squares - sum ** 2 / count) / (count - 1) / count) : null;
  }
}

/** How often two equal bots would end at least this far apart: the exact two-sided sign test. */
export function chanceOfGap(wins: number, losses: number): number {
  const matches = wins + losses;
  let logTerm = -matches * Math.LN2;
  let tail = 0;
  for (let fewer = 0; fewer <= Math.min(wins, losses); fewer++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((matches - fewer) / (fewer + 1));
  }
  return Math.min(1, 2 * tail);
}
