import { expect, test } from "vitest";
import { finish } from "../../../../engine/steps.ts";
import { review } from "../../../../games/battleship/coach/review.ts";
import { reviewSchema } from "../../../../games/battleship/model/coach-schema.ts";
import { startDuel, startMatch } from "../support.ts";

const reviewOf = (match) => reviewSchema.parse(finish(review(match.terms.options, match.events)));

test("gives each shot its chance, the best on offer, and the luck of the match", () => {
  const match = startDuel({ touching: false, shootAgain: true });
  for (const cell of ["A1", "B1", "C2"]) match.fire(0, cell);
  match.play(1, { type: "resign" });
  const [{ shots, hits, expectedHits, luck, accuracy, wasted }, other] = reviewOf(match).seats;

  // Of 184 layouts, the boat is on A1 in 20 and the buoy in 16. The boat's other end is B1 in 10 of those 20.
  expect(shots.map(({ cell, result, chance, wasted }) => [cell, result, chance, wasted])).toEqual([
    ["A1", "hit", expect.closeTo(36 / 184), false],
    ["B1", "sunk", 0.5, false],
    ["C2", "miss", 0, true],
  ]);
  expect(shots[2].best.chance).toBeCloseTo(0.1);
  expect({ hits, wasted }).toEqual({ hits: 2, wasted: 1 });
  expect(expectedHits).toBeCloseTo(36 / 184 + 0.5);
  expect(luck).toBeCloseTo(2 - expectedHits);
  expect(accuracy).toBeCloseTo(expectedHits / (shots[0].best.chance + 0.6));
  expect(other.shots).toEqual([]);
});

test("a match that ended before any fleet was placed has an empty review", () => {
  const match = startMatch({ opponent: "friend", placement: "manual" });
  match.play(0, { type: "resign" });
  const empty = { shots: [], hits: 0, expectedHits: 0, luck: 0, accuracy: 1, wasted: 0, rough: false };
  expect(reviewOf(match).seats).toEqual([0, 1].map((seat) => ({ seat, ...empty })));
});

test("a review says which shots had rough chances, and calls none of them wasted without proof", () => {
  const fleet = [{ name: "boat", count: 40, size: 2 }];
  const match = startMatch({ size: 12, fleet, level: "easy" });
  for (const cell of ["A1", "F6"]) match.fire(0, cell);
  match.play(0, { type: "resign" });
  const shot = { rough: true, wasted: false };
  expect(reviewOf(match).seats[0]).toMatchObject({ rough: true, shots: [shot, shot] });
});
