import fc from "fast-check";
import { expect, it } from "vitest";
import { setIMig } from "../../../games/set-i-mig/index.ts";
import { checkOptions, startMatch } from "../test-match.ts";

it("deals every accepted Spanish script to the end, however it is played", () => {
  const scripts = fc.array(fc.constantFrom(1, 2, 7, 10), { minLength: 5, maxLength: 20 });
  const property = fc.property(scripts, fc.infiniteStream(fc.boolean()), (script, draws) => {
    const options = { deck: "spanish", hands: 10, script };
    fc.pre(checkOptions(setIMig, options).ok);
    const match = startMatch("set-i-mig", options);
    while (!match.result) match.play({ type: draws.next().value ? "draw" : "stand" });
    const cards = match.events.flatMap((event) => (event.type === "card" ? event.card : []));
    expect(cards.slice(0, script.length)).toEqual(script);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
