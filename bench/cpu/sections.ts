import type { Chance } from "../../engine/chance.ts";
import { hideAtRandom } from "../../games/battleship/cpu/hide.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import type { BoardRules } from "../../games/battleship/model/fleet.ts";
import type { Level } from "../../games/battleship/model/options.ts";
import { MATCHES_REMEMBERED } from "../../games/battleship/model/options.ts";
import type { PastMatch } from "../../games/battleship/model/types.ts";
import { CLASSIC, FLOTA, LARGEST_BOARDS, OTHER_BOARDS, RUSSIAN } from "./boards.ts";
import { HABITS, type Habit, likeTheAdmiral, mirrored, onTheRim, UNSEEN_HABITS, uniform } from "./habits.ts";
import {
  figure,
  mean,
  playSalvoPairs,
  playsSalvo,
  repeat,
  shotsAtHabit,
  shotsAtRandomFleets,
  timeCalls,
} from "./measures.ts";
import { type Contender, playSeries, sinkFleet } from "./play.ts";

export interface Bench {
  /** The bot under test. */
  at(level: Level): Contender;
  density: Contender;
  /** Each row has its own chance, so it gives the same figures whichever others are run. */
  chanceFor(row: string): Chance;
  /** How many matches to play where the full run plays this many. */
  scaled(matches: number): number;
}

export interface Section {
  columns: string[];
  rows(bench: Bench): Iterable<string[]>;
}

const SERIES_LENGTH = 100;
export const MATCHES_TO_LEARN = 5;
/** Density plays only the first fleets of a longer row, which is enough to compare. */
const MAX_DENSITY_MATCHES = 5000;

/** The bot beside density on the same fleets. */
function compare(
  name: string,
  level: Level,
  bench: Bench,
  matches: number,
  play: (contender: Contender, matches: number, chance: Chance) => number[],
): string[] {
  const own = play(bench.at(level), bench.scaled(matches), bench.chanceFor(name));
  const density = play(
    bench.density,
    bench.scaled(Math.min(matches, MAX_DENSITY_MATCHES)),
    bench.chanceFor(name),
  );
  const saved = density.map((shots, match) => shots - (own[match] as number));
  return [name, String(own.length), figure(own), figure(density), figure(saved)];
}

function onBoard(name: string, level: Level, rules: BoardRules, matches: number, bench: Bench): string[] {
  return compare(`${level}, ${name}`, level, bench, matches, (contender, played, chance) =>
    shotsAtRandomFleets(contender, rules, played, chance),
  );
}

function onHabit(name: string, habit: Habit, seen: number, matches: number, bench: Bench): string[] {
  return compare(`${name}, after ${seen}`, "admiral", bench, matches, (contender, played, chance) =>
    shotsAtHabit(contender, habit, seen, played, chance),
  );
}

function timing(name: string, level: Level, rules: BoardRules, matches: number, bench: Bench): string[] {
  const chance = bench.chanceFor(name);
  const { random } = chance("past");
  const shots = sinkFleet(bench.density({ rules, random }), hideAtRandom(rules, random), rules);
  const past = repeat(
    MATCHES_REMEMBERED,
    (): PastMatch => ({ fleet: hideAtRandom(rules, random), shots: shots.map(({ cell }) => cell) }),
  );
  // The first match is played while the code is still being compiled.
  timeCalls(bench.at(level), rules, past, 1, chance);
  const { aim, salvo, hide } = timeCalls(bench.at(level), rules, past, bench.scaled(matches), chance);
  const sorted = aim.toSorted((a, b) => a - b);
  const p99 = sorted[Math.floor(0.99 * sorted.length)] as number;
  const figures = [mean(aim), p99, sorted.at(-1) as number, mean(hide), Math.max(...hide), mean(salvo)];
  return [
    `${level}, ${name}`,
    ...figures.map((milliseconds) => (Number.isNaN(milliseconds) ? "" : milliseconds.toFixed(2))),
  ];
}

/** Not `bench.at`, which under `--bot` is the bot itself. */
const builtInHard: Contender = (setup) => createCpu({ ...setup, level: "hard" });

const COMPARED = ["Matches", "Shots", "Density", "Saved"];

export const CPU_SECTIONS: Record<string, Section> = {
  levels: {
    columns: ["Random fleets", ...COMPARED],
    *rows(bench) {
      const boards = [
        { name: "classic", rules: CLASSIC, matches: 20_000 },
        { name: "flota", rules: FLOTA, matches: 1000 },
      ];
      for (const { name, rules, matches } of boards) {
        yield onBoard(name, "easy", rules, 1000, bench);
        yield onBoard(name, "normal", rules, 1000, bench);
        yield onBoard(name, "hard", rules, matches, bench);
      }
    },
  },
  boards: {
    columns: ["Other boards", ...COMPARED],
    *rows(bench) {
      for (const [name, rules] of Object.entries(OTHER_BOARDS)) {
        yield onBoard(name, "hard", rules, Math.min(Math.round(4e7 / rules.size ** 4) + 200, 10_000), bench);
      }
    },
  },
  habits: {
    columns: ["Admiral against a habit", ...COMPARED],
    *rows(bench) {
      yield onHabit("none", uniform, MATCHES_REMEMBERED, 3000, bench);
      yield onHabit("none", uniform, 1, 2000, bench);
      for (const [name, habit] of Object.entries({ "on the rim": onTheRim, ...HABITS, ...UNSEEN_HABITS })) {
        yield onHabit(name, habit, MATCHES_TO_LEARN, 300, bench);
      }
      yield onHabit("a layout mirrored or turned", mirrored, 3, 300, bench);
      yield onHabit("the admiral's hiding", likeTheAdmiral, MATCHES_TO_LEARN, 200, bench);
    },
  },
  series: {
    columns: [`Series of ${SERIES_LENGTH}, classic`, "Series", "Matches won, %"],
    *rows(bench) {
      const admiral = bench.at("admiral");
      const rivals = [
        { name: "admiral against density", rival: bench.density, series: 20 },
        { name: "admiral against hard", rival: builtInHard, series: 5 },
      ];
      for (const { name, rival, series } of rivals) {
        const { random } = bench.chanceFor(name)("series");
        const won = repeat(
          bench.scaled(series),
          () => 100 * playSeries([admiral, rival], CLASSIC, SERIES_LENGTH, random),
        );
        yield [name, String(won.length), figure(won, 1)];
      }
    },
  },
  salvo: {
    columns: ["Salvo, against the densest cells", "Matches", "Matches won, %"],
    *rows(bench) {
      const hard = bench.at("hard");
      if (!playsSalvo(hard)) return;
      const boards = [
        { name: "classic", rules: CLASSIC, pairs: 2500 },
        { name: "flota", rules: FLOTA, pairs: 1000 },
        { name: "russian, no touching", rules: RUSSIAN, pairs: 500 },
      ];
      for (const { name, rules, pairs } of boards) {
        const won = playSalvoPairs(hard, bench.density, rules, bench.scaled(pairs), bench.chanceFor(name));
        yield [
          `hard, ${name}`,
          String(2 * won.length),
          figure(
            won.map((share) => 100 * share),
            1,
          ),
        ];
      }
    },
  },
  time: {
    columns: [
      "Milliseconds a call",
      "Aim, mean",
      "Aim, p99",
      "Aim, most",
      "Hide, mean",
      "Hide, most",
      "Salvo, mean",
    ],
    *rows(bench) {
      for (const level of ["hard", "admiral"] as const) {
        yield timing("classic", level, CLASSIC, 200, bench);
        yield timing("flota", level, FLOTA, 200, bench);
        for (const [name, rules] of Object.entries(LARGEST_BOARDS))
          yield timing(`26 × 26, ${name}`, level, rules, 3, bench);
      }
    },
  },
};
