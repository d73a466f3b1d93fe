import type { Level } from "../../games/battleship/model/options.ts";
import { byPrior, type Habit, uniform } from "./habits.ts";
import { figure, mean, shotsAtHabit, standardError } from "./measures.ts";
import { MILD_FAMILIES, type Trial, tryMildHabits } from "./mild-habits.ts";
import { fitPeople } from "./people.ts";
import type { Contender } from "./play.ts";
import { MATCHES_TO_LEARN, type Section } from "./sections.ts";

function gainsRow(name: string, trials: Trial[]): string[] {
  const learnt = trials.map(({ stranger, learner }) => stranger - learner);
  const told = trials.map(({ stranger, told }) => stranger - told);
  const share = mean(learnt) / mean(told);
  // The error of a ratio, by the delta method.
  const scatter = learnt.map((gain, trial) => (gain - share * (told[trial] as number)) / mean(told));
  const percent = `${(100 * share).toFixed(0)} ± ${(100 * standardError(scatter)).toFixed(0)}`;
  return [name, String(trials.length), figure(learnt), figure(told), percent];
}

export const PEOPLE_SECTIONS: Record<string, Section> = {
  people: {
    columns: ["Synthetic fleets of people", "Matches", "Shots"],
    *rows(bench) {
      const people = byPrior(fitPeople());
      const byHand =
        (level: Level): Contender =>
        (setup) =>
          bench.at(level)({ ...setup, byHand: true });
      const rows: [string, Contender, Habit, number, number][] = [
        ["density", bench.density, people, 0, 5000],
        ["hard", bench.at("hard"), people, 0, 5000],
        ["hard, byHand", byHand("hard"), people, 0, 10_000],
        ["hard, byHand, but only shuffled", byHand("hard"), uniform, 0, 10_000],
        ["admiral, byHand, after 5", byHand("admiral"), people, MATCHES_TO_LEARN, 3000],
      ];
      for (const [name, contender, habit, seen, matches] of rows) {
        const shots = shotsAtHabit(contender, habit, seen, bench.scaled(matches), bench.chanceFor("people"));
        yield [name, String(shots.length), figure(shots)];
      }
    },
  },
  mild: {
    columns: [
      `Shots saved on mild habits, after ${MATCHES_TO_LEARN}`,
      "Matches",
      "Admiral",
      "Told",
      "Share, %",
    ],
    *rows(bench) {
      const all: Trial[][] = [];
      for (const [name, family] of Object.entries(MILD_FAMILIES)) {
        const matches = bench.scaled(1500);
        const trials = tryMildHabits(
          bench.at("admiral"),
          family,
          MATCHES_TO_LEARN,
          matches,
          bench.chanceFor(name),
        );
        all.push(trials);
        yield gainsRow(name, trials);
      }
      yield gainsRow("all", all.flat());
    },
  },
};
