import type { Chance } from "../../engine/chance.ts";
import { bestShot } from "../../games/battleship/cpu/aim.ts";
import { type Berth, cellsOf } from "../../games/battleship/inference/berths.ts";
import { drawChart } from "../../games/battleship/inference/chart.ts";
import { at } from "../../games/battleship/inference/numbers.ts";
import type { Prior } from "../../games/battleship/inference/odds.ts";
import { cellAtIndex } from "../../games/battleship/model/cells.ts";
import type { PastMatch } from "../../games/battleship/model/types.ts";
import { CLASSIC } from "./boards.ts";
import { ANYWHERE, byPrior, nameLayout, type Random } from "./habits.ts";
import { mean, repeat } from "./measures.ts";
import { type Contender, sinkFleet } from "./play.ts";

const SIZE = CLASSIC.size;
const FAR = SIZE - 1;
const BERTHS = [...new Set(ANYWHERE.flat())];

/** Draws the shape of one opponent's habit: how much it likes each berth, on any scale. */
export type HabitFamily = (random: Random) => (berth: Berth) => number;

const between = (low: number, high: number, random: Random): number => low + (high - low) * random();

function overCells(liking: (row: number, column: number) => number): (berth: Berth) => number {
  return (berth) => mean(cellsOf(berth).map((cell) => liking(Math.floor(cell / SIZE), cell % SIZE)));
}

/** None of these played a part in tuning. */
export const MILD_FAMILIES: Record<string, HabitFamily> = {
  "a spot, liked or shunned"(random) {
    const [y, x, radius] = [between(0, FAR, random), between(0, FAR, random), between(2.5, 4.5, random)];
    const sign = random() < 0.5 ? 1 : -1;
    return overCells((row, column) => sign * Math.exp(-((Math.hypot(row - y, column - x) / radius) ** 2)));
  },
  "a box"(random) {
    function stretch(): (line: number) => boolean {
      const length = between(4, 7, random);
      const from = between(-1, SIZE - length, random);
      return (line) => line >= from && line < from + length;
    }
    const [rows, columns] = [stretch(), stretch()];
    return overCells((row, column) => Number(rows(row) && columns(column)));
  },
  "a distance from the centre"(random) {
    const liked = between(0, 6, random);
    return overCells((row, column) => -Math.abs(Math.hypot(row - FAR / 2, column - FAR / 2) - liked));
  },
  "along one side"(random) {
    const [down, side] = [random() < 0.5, random() < 0.5 ? 0 : FAR];
    const nearness = overCells((row, column) => Math.exp(-Math.abs((down ? column : row) - side) / 3));
    return (berth) => nearness(berth) + (berth.vertical === down ? 0.3 : 0);
  },
  "a swell at any angle"(random) {
    const [angle, phase] = [between(0, Math.PI, random), between(0, 2 * Math.PI, random)];
    const pace = (2 * Math.PI) / between(8, 24, random);
    return overCells((row, column) =>
      Math.cos(phase + pace * (row * Math.sin(angle) + column * Math.cos(angle))),
    );
  },
  "a liking for each row and column"(random) {
    const [rows, columns] = [repeat(SIZE, random), repeat(SIZE, random)];
    return overCells((row, column) => at(rows, row) + at(columns, column));
  },
};

/** Mild means that the log of a berth's weight has a standard deviation between 0.5 and 1. */
function drawMildHabit(family: HabitFamily, random: Random): Prior {
  const likings = BERTHS.map(family(random));
  const middle = mean(likings);
  const scale = between(0.5, 1, random) / Math.sqrt(mean(likings.map((liking) => (liking - middle) ** 2)));
  const weights = new Map(
    BERTHS.map((berth, index) => [berth, Math.exp(scale * (at(likings, index) - middle))]),
  );
  return (berth) => weights.get(berth) as number;
}

/** The shots that each needs for one fleet. */
export interface Trial {
  /** Knows nothing of the opponent. */
  stranger: number;
  /** Has seen some earlier fleets. */
  learner: number;
  /** The built-in `hard`, told the true habit. */
  told: number;
}

/** Each trial is a new opponent, with a habit of its own from the family. */
export function tryMildHabits(
  contender: Contender,
  family: HabitFamily,
  seen: number,
  trials: number,
  chance: Chance,
): Trial[] {
  const placing = chance("fleets").random;
  const { random } = chance("shots");
  return repeat(trials, () => {
    const habit = drawMildHabit(family, placing);
    const layOut = byPrior(habit)(placing);
    const past = repeat(seen, (): PastMatch => ({ fleet: nameLayout(layOut()), shots: [] }));
    const fleet = nameLayout(layOut());
    const shotsOf = (cpu: Parameters<typeof sinkFleet>[0]): number => sinkFleet(cpu, fleet, CLASSIC).length;
    return {
      stranger: shotsOf(contender({ rules: CLASSIC, random })),
      learner: shotsOf(contender({ rules: CLASSIC, past, random })),
      told: shotsOf({
        aim: (shots) => cellAtIndex(bestShot(drawChart(CLASSIC, shots), habit, random), SIZE),
      }),
    };
  });
}
