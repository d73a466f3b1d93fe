import { expect, test } from "vitest";
import { CLASSIC, fleetOf } from "../../../../bench/cpu/boards.ts";
import { byPrior, HABITS, mirrored, nameLayout, onTheRim } from "../../../../bench/cpu/habits.ts";
import { repeat } from "../../../../bench/cpu/measures.ts";
import { quickRandom } from "../../../../engine/quick-random.ts";
import { noticeHabits } from "../../../../games/battleship/cpu/habits/notice.ts";
import { strangerPrior } from "../../../../games/battleship/cpu/habits/people.ts";
import { hideAtRandom } from "../../../../games/battleship/cpu/hide.ts";
import { describeHabit } from "../../../../games/battleship/habit-words.ts";
import { HABIT_KINDS, habitSchema } from "../../../../games/battleship/model/player-schema.ts";
import { LANGS } from "../../../../words/language.ts";

function seen(habit, matches, random = quickRandom(1)) {
  return repeat(matches, habit(random)).map((fleet) => ({ fleet: nameLayout(fleet), shots: [] }));
}
const kinds = (past, rules = CLASSIC) => noticeHabits(rules, past).map(({ kind }) => kind);

test.each([
  ["edge", onTheRim],
  ["centre", HABITS["central 6 × 6"]],
  ["left", HABITS["left half"]],
  ["across", HABITS["all across"]],
  ["apart", HABITS["never touching"]],
  ["together", HABITS["one cluster"]],
  ["repeats", HABITS["the same layout"]],
])("notices %s above all else", (kind, habit) => {
  const [strongest] = noticeHabits(CLASSIC, seen(habit, 8));
  expect(habitSchema.parse(strongest).kind).toBe(kind);
});

test("notices favourite cells, and a layout that is mirrored", () => {
  expect(kinds(seen(mirrored, 4))).toContain("mirrors");
  expect(kinds(seen(HABITS["favourite lines"], 8))).toContain("cells");
});

test("seldom claims a habit of someone who hides as most people do", () => {
  const random = quickRandom(2);
  const people = byPrior(strangerPrior(10, true));
  const claims = repeat(100, () => kinds(seen(people, 5, random)));
  expect(claims.filter((claim) => claim.length > 0).length).toBeLessThan(25);
});

test("says nothing of one layout, and is not swayed by fleets left to chance", () => {
  const past = seen(onTheRim, 5);
  const random = { fleet: [], shots: ["A1"] };
  expect(kinds([])).toEqual([]);
  expect(kinds([random, past[0], random])).toEqual([]);
  const mixed = structuredClone(past).flatMap((match) => [match, random]);
  expect(noticeHabits(CLASSIC, mixed)).toEqual(noticeHabits(CLASSIC, past));
});

test("does not take the no-touch rule for a habit", () => {
  expect(kinds(seen(HABITS["never touching"], 8), { ...CLASSIC, touching: false })).not.toContain("apart");
});

test("gives strengths between 0 and 1 on a board with hardly a choice", () => {
  const rules = { size: 2, touching: true, fleet: fleetOf({ 2: 1, 1: 1 }) };
  const past = repeat(4, () => ({ fleet: hideAtRandom(rules, quickRandom(1)), shots: [] }));
  expect(habitSchema.array().parse(noticeHabits(rules, past))).not.toEqual([]);
});

test("has its own sentence for every habit, strength and language", () => {
  const sentences = HABIT_KINDS.flatMap((kind) =>
    [0.3, 0.5, 0.9].flatMap((strength) => LANGS.map((lang) => describeHabit({ kind, strength }, lang))),
  );
  expect(new Set(sentences).size).toBe(sentences.length);
  expect(describeHabit({ kind: "edge", strength: 0.5 }, "en")).toBe("You often put your ships by the edge.");
});
