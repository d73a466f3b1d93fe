import { expect, test } from "vitest";
import { describeProgress, describeReview } from "../../../games/set-i-mig/commentary.ts";
import { startMatch } from "../test-match.ts";

/** Draws rightly on a half, and wrongly on 6½ and 7. */
function overreach(lang) {
  const match = startMatch("set-i-mig", { script: [10, 6, 10, 5] });
  for (const type of ["draw", "draw", "draw"]) match.play({ type });
  return describeReview(match.review(), lang);
}

test("each decision has a comment, and the match its figures", () => {
  const { comments, figures } = overreach("en");
  expect(comments.map(({ title, isSlip }) => [title, isSlip])).toEqual([
    ["Hand 1, with ½", false],
    ["Hand 1, with 6½", true],
    ["Hand 1, with 7", true],
  ]);
  expect(comments[0].played).toBe("The player drew.");
  expect(comments[0].verdict).toMatch(/^That was best: it wins [\d.]+% of the time\.$/);
  expect(comments[2].verdict).toMatch(/^That wins [\d.]+% of the time; the other choice, [\d.]+%\.$/);
  expect(Object.fromEntries(figures)).toMatchObject({
    "Hands won": "0 / 1",
    "Perfect play averages": "0.4",
    Slips: "2 / 3",
  });
});

test.each([
  ["es", "Mano 1, con ½", /^Era lo mejor.*Así gana/],
  ["ca", "Mà 1, amb ½", /^Era el millor.*Així guanya/],
])("comments are in %s too", (lang, title, verdicts) => {
  const { comments } = overreach(lang);
  expect(comments[0].title).toBe(title);
  expect(comments.map(({ verdict }) => verdict).join(" ")).toMatch(verdicts);
});

test("progress has no share of nothing", () => {
  const totals = { hands: 4, handsWon: 1, decisions: 9, bestDecisions: 6 };
  expect(describeProgress(totals, "en")).toEqual([
    { label: "Hands won", part: 1, whole: 4 },
    { label: "Better move chosen", part: 6, whole: 9 },
  ]);
  expect(describeProgress({ ...totals, decisions: 0, bestDecisions: 0 }, "en")).toHaveLength(1);
  expect(describeProgress({ ...totals, hands: 0 }, "en")).toBeUndefined();
});
