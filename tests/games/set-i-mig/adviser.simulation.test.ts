import { describe, expect, it } from "vitest";
import { perfectPlay } from "../../../games/set-i-mig/adviser.ts";
import { DECKS } from "../../../games/set-i-mig/options.ts";
import { accepted, startMatch } from "../test-match.ts";
import { holding } from "./support.ts";

function expectShare(wins: number, trials: number, chance: number) {
  expect(Math.abs(wins / trials - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / trials));
}

describe.each(DECKS)("against the real rules with the %s deck", (deck) => {
  it("following the hint wins as often as promised", () => {
    let wins = 0;
    for (let seed = 0; seed < 100; seed++) {
      const match = startMatch("set-i-mig", { deck, hands: 100 }, `${seed}`);
      while (!match.result) match.play(accepted(match.hint()).move);
      expect(match.review().mistakes).toBe(0);
      wins += match.view.score[0];
    }
    expectShare(wins, 10_000, perfectPlay(deck));
  });

  it.each(["stand", "draw"] as const)("the chance of %s holds with two 2s", (type) => {
    const trials = 5000;
    let wins = 0;
    for (let seed = 0; seed < trials; seed++) {
      const match = holding(deck, [2, 2], `${seed}`);
      match.play({ type });
      while (!match.result) match.play(accepted(match.hint()).move);
      wins += match.view.score[0];
    }
    expectShare(wins, trials, accepted(holding(deck, [2, 2]).hint())[type]);
  });
});
