import { describe, expect, it } from "vitest";
import { advise, perfectPlay } from "../../../games/set-i-mig/adviser.ts";
import { setIMig } from "../../../games/set-i-mig/index.ts";
import { accepted, startMatch } from "../test-match.ts";
import { holding } from "./support.ts";

describe("the hint", () => {
  it.each([
    ["endless", [10], 0, 0.383066, "draw"],
    ["endless", [4, 8], 0.219989, 0.254708, "draw"],
    ["endless", [5], 0.26385, 0.21703, "stand"],
    ["endless", [7, 9], 0.829004, 0, "stand"],
    ["spanish", [4], 0.164963, 0.217497, "draw"],
    ["spanish", [2, 2], 0.144429, 0.196166, "draw"],
  ])("is exact for the %s deck and %j", (deck, cards, stand, draw, type) => {
    const hint = accepted(holding(deck, cards).hint());
    expect(hint.stand).toBeCloseTo(stand, 6);
    expect(hint.draw).toBeCloseTo(draw, 6);
    expect(hint.move).toEqual({ type });
    expect(setIMig.schemas.hint.parse(hint)).toEqual(hint);
  });

  it("counts the cards that would go over", () => {
    expect(accepted(holding("endless", [5]).hint()).bust).toBe(0.5);
    expect(accepted(holding("spanish", [5]).hint()).bust).toBe(19 / 39);
  });

  it("gives a lost hand no chance", () => {
    const cards = [7, 6].map((card) => ({ card, suit: "cups" as const }));
    expect(advise("endless", cards)).toMatchObject({ stand: 0, draw: 0, bust: 1 });
  });

  it("does not read the script ahead", () => {
    const hints = [1, 7].map((next) => startMatch("set-i-mig", { script: [4, next] }).hint());
    expect(hints[0]).toEqual(hints[1]);
  });

  it("knows what perfect play wins", () => {
    expect(perfectPlay("endless")).toBeCloseTo(0.351213, 6);
    expect(perfectPlay("spanish")).toBeCloseTo(0.354991, 6);
  });
});

describe("the review", () => {
  it("sets each decision beside the adviser's, and tells skill from luck", () => {
    const match = startMatch("set-i-mig", { hands: 3, script: [5, 2, 6, 6, 5, 5, 7, 8] });
    for (const type of ["draw", "stand", "stand", "draw", "finish"] as const) match.play({ type });
    const review = match.review();
    expect(review.decisions).toMatchObject([
      { hand: 1, total: 5, played: "draw", best: "stand" },
      { hand: 1, total: 7, played: "stand", best: "stand", cost: 0 },
      { hand: 2, total: 5, played: "stand", best: "stand", cost: 0 },
      { hand: 3, total: 7, played: "draw", best: "stand" },
    ]);
    expect(review.decisions.map(({ seq }) => match.events[seq - 1]?.type).join()).toBe(
      "card,stood,stood,card",
    );
    expect(review).toMatchObject({ mistakes: 2, hands: 2, wins: 1 });
    // The third hand was void, so only the first mistake counts.
    const expected = 2 * 0.351213 - (0.26385 - 0.21703);
    expect(review.expectedWins).toBeCloseTo(expected, 5);
    expect(review.luck).toBeCloseTo(1 - expected, 5);
    expect(setIMig.schemas.review.parse(review)).toEqual(review);
  });
});
