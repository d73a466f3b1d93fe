import { type Berth, berthsOf, contact } from "../../inference/berths.ts";
import { type Chart, fits, type Squadron } from "../../inference/chart.ts";
import { add, at, sum } from "../../inference/numbers.ts";
import type { Prior } from "../../inference/odds.ts";
import type { LearntHabits, Theory } from "./learn.ts";

/** Where the ships afloat are likely to be, now that this match's shots have tested each theory. */
export function priorFrom(habits: LearntHabits, chart: Chart): Prior {
  const rooms = chart.squadrons.map((squadron) => roomByTheory(squadron, habits, chart));
  const credences = reweighTheories(habits, chart, rooms);
  const leanings = habits.reviseLeaning(chart);
  const weights: number[][] = [];
  chart.squadrons.forEach(({ length }, index) => {
    const shares = credences.map((credence, theory) => credence / at(rooms[index] as number[], theory));
    weights[length] = blendTheories(length, shares, habits, leanings[index] as number[]);
  });
  const spacing = spacingNow(habits, chart);
  return (berth) =>
    at(weights[berth.length] as number[], berth.id) * at(spacing, contact(berth, chart.shipLayer));
}

function randomChance(length: number, { history }: LearntHabits): number {
  return 1 / berthsOf(history.size, length).length;
}

function keptChance(length: number, { kept, layouts }: Theory, { history }: LearntHabits): number {
  return kept / layouts / (history.counts.get(length) as number);
}

function timesUsed(berth: Berth, { before }: Theory): number {
  let times = 0;
  for (const earlier of before) if (earlier === berth) times++;
  return times;
}

/** For each theory, the chance that it would put such a ship where there is still room. */
function roomByTheory({ length, hidden, wounded }: Squadron, habits: LearntHabits, chart: Chart): number[] {
  const berths = hidden.concat(wounded);
  const atRandom = berths.length * randomChance(length, habits);
  const byHabit = berths.reduce((total, berth) => total + habits.leaning.chanceOf(berth), 0);
  return habits.theories.map((theory) => {
    let room = theory.random * atRandom + theory.habit * byHabit;
    for (const berth of theory.before) {
      if (berth.length === length && fits(berth, chart)) room += keptChance(length, theory, habits);
    }
    return room;
  });
}

/** Bayes' rule, in logarithms because a hundred ships would underflow. The likeliest theory gets 1. */
function reweighTheories(habits: LearntHabits, { sunk, squadrons }: Chart, rooms: number[][]): number[] {
  const scores = habits.theories.map((theory, index) => {
    const chanceOf = (berth: Berth): number =>
      theory.random * randomChance(berth.length, habits) +
      theory.habit * habits.leaning.chanceOf(berth) +
      timesUsed(berth, theory) * keptChance(berth.length, theory, habits);
    let score = Math.log(theory.credence);
    for (const wreck of sunk) score += Math.log(chanceOf(wreck));
    squadrons.forEach(({ count }, squadron) => {
      score += count * Math.log(at(rooms[squadron] as number[], index));
    });
    return score;
  });
  const top = Math.max(...scores);
  return scores.map((score) => Math.exp(score - top));
}

function blendTheories(length: number, shares: number[], habits: LearntHabits, leaning: number[]): number[] {
  const { theories } = habits;
  const shareOf = (part: "random" | "habit"): number =>
    sum(theories.map((theory, index) => theory[part] * at(shares, index)));
  const atRandom = shareOf("random") * randomChance(length, habits);
  const byHabit = shareOf("habit");
  const weights = leaning.map((chance) => atRandom + byHabit * chance);
  theories.forEach((theory, index) => {
    for (const berth of theory.before) {
      if (berth.length === length)
        add(weights, berth.id, at(shares, index) * keptChance(length, theory, habits));
    }
  });
  return weights;
}

/** A ship that likes company may have found it with one not yet seen, so that liking grows as ships sink. */
function spacingNow({ spacing }: LearntHabits, { sunk, squadrons }: Chart): number[] {
  const ships = sunk.length + sum(squadrons.map(({ count }) => count));
  const seen = sunk.length / Math.max(ships - 1, 1);
  return spacing.map((factor) => (factor > 1 ? factor ** seen : factor));
}
