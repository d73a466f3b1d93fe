import { expect, test } from "vitest";
import { finish } from "../../../../engine/steps.ts";
import { describeHint } from "../../../../games/battleship/coach/advice.ts";
import { describeReview } from "../../../../games/battleship/coach/commentary.ts";
import { review } from "../../../../games/battleship/coach/review.ts";
import { startDuel } from "../support.ts";

function commentaryOn({ terms: { options }, events }, lang = "en", edit = (_seat) => {}) {
  const worked = finish(review(options, events));
  edit(worked.seats[0]);
  return describeReview(worked, events, { lang, viewer: null, options });
}

function threeShots() {
  const match = startDuel({ touching: false, shootAgain: true });
  for (const cell of ["A1", "B1", "C2"]) match.fire(0, cell);
  return match;
}

function twoSalvos() {
  const match = startDuel({ salvo: true });
  match.play(0, { type: "salvo", cells: ["A1", "A4"] });
  match.play(1, { type: "salvo", cells: ["B2", "C3"] });
  return match;
}

test("each shot has a comment and a cost, and each seat a column of the scorecard", () => {
  const { shooters, scorecard, note } = commentaryOn(threeShots());
  const [, sinking, wasted] = shooters[0].turns;
  expect(sinking).toMatchObject({
    comment: "Shot 2: B1, sunk. Its chance was 50%. No cell was likelier.",
    cost: 0,
  });
  expect(wasted.comment).toMatch(
    /^Shot 3: C2, miss\. Its chance was 0%\. It could not have hit\. \w\d had 10%\.$/,
  );
  expect(wasted.cost).toBeCloseTo(0.1);
  expect(shooters[1]).toEqual({ seat: 1, name: "Player 2", turns: [] });
  expect(scorecard).toEqual([
    ["Shots", "3", "0"],
    ["Hits", "2", "0"],
    ["Hits to expect", "0.7", "0"],
    ["Luck, in hits", "+1.3", "0"],
    ["Aim", expect.stringMatching(/^\d\d%$/), "–"],
    ["Wasted shots", "1", "0"],
  ]);
  expect(note).not.toContain("rough");
});

test("a salvo is judged whole", () => {
  const [[corners], [centre]] = commentaryOn(twoSalvos()).shooters.map(({ turns }) => turns);
  expect(corners.comment).toMatch(
    /^Salvo 1: A1, A4\. Hits: 1, with 0\.3 to expect\. [BC][23], [BC][23] offered 0\.\d\.$/,
  );
  expect(corners.cost).toBeGreaterThan(0);
  expect([centre.comment.endsWith("No salvo offered more."), centre.cost]).toEqual([true, 0]);
});

test.each([threeShots, twoSalvos])("rough chances are called rough (%#)", (play) => {
  const { shooters, note } = commentaryOn(play(), "en", (seat) => {
    for (const part of [seat, ...seat.shots]) part.rough = true;
  });
  expect(shooters[0].turns[0].comment).toMatch(/These chances are rough\.$/);
  expect(note).toMatch(/are rough\.$/);
});

test.each([
  ["es", /^Disparo 3: C2.* tenía un \d+\u00a0%/, /^Salva 1: A1, A4.* ofrecía /, /^Prueba B2: 34\u00a0%/],
  ["ca", /^Tret 3: C2.* tenia un \d+\u00a0%/, /^Salva 1: A1, A4.* n'oferia /, /^Prova B2: 34\u00a0%/],
])("comments and hints are in %s too", (lang, shot, salvo, hint) => {
  expect(commentaryOn(threeShots(), lang).shooters[0].turns[2].comment).toMatch(shot);
  expect(commentaryOn(twoSalvos(), lang).shooters[0].turns[0].comment).toMatch(salvo);
  expect(describeHint({ move: { type: "fire", cell: "B2" }, chances: { B2: 0.344 } }, lang).advice).toMatch(
    hint,
  );
});

test("a hint says what to try, and how good its figures are", () => {
  const hint = { move: { type: "salvo", cells: ["A1", "B2"] }, chances: { A1: 0.5, B2: 0.31 } };
  expect(describeHint(hint, "en").advice).toBe("Try A1, B2. Hits to expect: 0.8.");
  const keys = [{ exact: true }, {}, { rough: true }].map(
    (how) => describeHint({ ...hint, ...how }, "en").key,
  );
  expect(keys.map((key) => key.match(/exact|estimated|rough/)[0])).toEqual(["exact", "estimated", "rough"]);
});
