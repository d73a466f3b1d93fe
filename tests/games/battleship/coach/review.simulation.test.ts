import { expect, test } from "vitest";
import { finish } from "../../../../engine/steps.ts";
import { hint } from "../../../../games/battleship/coach/hint.ts";
import { review } from "../../../../games/battleship/coach/review.ts";
import { reviewSchema } from "../../../../games/battleship/model/coach-schema.ts";
import { boardRules } from "../../../../games/battleship/model/fleet.ts";
import { shotsOn } from "../../../../games/battleship/model/marks.ts";
import { startMatch } from "../support.ts";

test("a player who takes every hint gets the same chances in the review, and full accuracy", () => {
  const match = startMatch({ level: "easy" });
  const rules = boardRules(match.terms.options);
  const taken = [];
  while (!match.result()) {
    const { move, chances } = hint(rules, shotsOn(match.view(0).boards[1])).value;
    const [{ seq }] = match.play(0, move);
    taken.push({ seq, cell: move.cell, chance: chances[move.cell] });
  }
  const [player, cpu] = reviewSchema.parse(finish(review(match.terms.options, match.events))).seats;
  expect(player).toMatchObject({ shots: taken, accuracy: 1, wasted: 0, rough: false });
  expect(cpu.accuracy).toBeLessThan(0.8);
});
