import { type Chances, chancesAfter } from "../../games/battleship/coach/chances.ts";
import { at } from "../../games/battleship/inference/numbers.ts";
import { indexOfCell } from "../../games/battleship/model/cells.ts";
import type { BoardRules } from "../../games/battleship/model/fleet.ts";
import type { Shot } from "../../games/battleship/model/marks.ts";
import { checkFleet } from "../../games/battleship/placement/place.ts";
import { CLASSIC, FLOTA } from "./boards.ts";
import { mean, repeat } from "./measures.ts";
import { evenFleet, type NamedBoard, playMatch, positionsOf, presetBoards } from "./positions.ts";
import type { Bench, Section } from "./sections.ts";
import { countedChances, drawnChances } from "./true-chances.ts";

/** Up to this size, layouts that do not touch are few enough to count. */
const LARGEST_COUNTED = 7;
/** Elsewhere the truth is drawn, with a standard error of at most 0.005, which adds to the errors. */
const WORTH_OF_TRUTH = 10_000;
const POSITIONS_A_MATCH = 8;
const LEVELS = ["easy", "hard"] as const;

function measure(rules: BoardRules, shots: Shot[], random: () => number): Chances & { error: number } {
  const chances = chancesAfter(rules, shots) as Chances;
  if (chances.exact) return { ...chances, error: 0 };
  const truth =
    !rules.touching && rules.size <= LARGEST_COUNTED
      ? countedChances(rules, shots)
      : drawnChances(rules, shots, WORTH_OF_TRUTH, random);
  const errors = chances.unfired.map((cell) => Math.abs(at(chances.byCell, cell) - at(truth, cell)));
  return { ...chances, error: Math.max(...errors) };
}

function errorRow(name: string, rules: BoardRules, matches: number, bench: Bench): string[] {
  const [play, { random }] = [bench.chanceFor(name)("play").random, bench.chanceFor(name)("truth")];
  const opening = measure(rules, [], random);
  const later = Array.from({ length: matches }, (_, match) =>
    playMatch(rules, LEVELS[match % 2] ?? "easy", play),
  )
    .flatMap((shots) => positionsOf(shots, POSITIONS_A_MATCH, play))
    .map((shots) => measure(rules, shots, random))
    .filter(({ exact }) => !exact);
  const kinds = [false, true].map((rough) => later.filter((found) => found.rough === rough));
  const most = (found: typeof later): string =>
    found.length ? `${Math.max(...found.map(({ error }) => error)).toFixed(3)} of ${found.length}` : "none";
  return [name, `${opening.error.toFixed(3)}${opening.rough ? ", rough" : ""}`, ...kinds.map(most)];
}

function errorsOn(boards: NamedBoard[], matches: number): Section {
  return {
    columns: ["Error of a hint's worst cell", "Opening", "Later, most", "If rough"],
    *rows(bench) {
      for (const [name, rules] of boards) {
        const { size } = rules;
        if (!checkFleet(rules))
          yield errorRow(`${size} × ${size}, ${name}`, rules, bench.scaled(matches), bench);
      }
    },
  };
}

/** The cells of a row have the same label. */
function band(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance.toFixed(1)}, proved`;
  return `${chance.toFixed(1)}, to the nearest tenth`;
}

const calibration: Section = {
  columns: ["Cells given a chance of", "Cells", "Mean chance", "Were ships"],
  *rows(bench) {
    const { random } = bench.chanceFor("calibration")("play");
    const bands = new Map<string, { chances: number[]; ships: number }>();
    // An even fleet of flota that does not touch takes millions of draws.
    const boards = presetBoards(10).filter(([name]) => name !== "flota, no touching");
    for (const [, rules] of boards) {
      for (const [match, fleet] of repeat(bench.scaled(200), () => evenFleet(rules, random)).entries()) {
        const ships = fleet.flat().map((cell) => indexOfCell(cell, rules.size));
        const played = playMatch(rules, LEVELS[match % 2] ?? "easy", random, fleet);
        for (const shots of positionsOf(played, POSITIONS_A_MATCH, random)) {
          const { byCell, unfired } = chancesAfter(rules, shots) as Chances;
          for (const cell of unfired) {
            const label = band(at(byCell, cell));
            const seen = bands.get(label) ?? { chances: [], ships: 0 };
            seen.chances.push(at(byCell, cell));
            seen.ships += Number(ships.includes(cell));
            bands.set(label, seen);
          }
        }
      }
    }
    const rows = [...bands].sort(([, a], [, b]) => mean(a.chances) - mean(b.chances));
    for (const [label, { chances, ships }] of rows)
      yield [label, String(chances.length), mean(chances).toFixed(3), (ships / chances.length).toFixed(3)];
  },
};

const LARGE_BOARDS: NamedBoard[] = [
  ["flota", { ...FLOTA, size: 15 }],
  ["classic, no touching", { ...CLASSIC, size: 26, touching: false }],
];

export const COACH_SECTIONS = {
  coach: errorsOn(presetBoards(10), 6),
  sizes: errorsOn([...[6, 7, 8, 9].flatMap(presetBoards), ...LARGE_BOARDS], 2),
  calibration,
};
