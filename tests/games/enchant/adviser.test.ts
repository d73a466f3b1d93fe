import { describe, expect, it } from "vitest";
import { enchant } from "../../../games/enchant/index.ts";
import { MAX_CASTS, MODES } from "../../../games/enchant/options.ts";
import { SPELLS, type Spell } from "../../../games/enchant/spells.ts";
import { accepted, refused, startMatch } from "../test-match.ts";
import { afterScript, HAMMER } from "./forge.ts";

describe("the hint", () => {
  it.each([
    [[], [0.2, 0.2, 0.2, 0.2, 0.2, 0]],
    [["fire"], [0.225, 0, 0.225, 0.225, 0.225, 0.1]],
    [
      ["fire", "ice"],
      [0, 0, 0.3, 0.3, 0.3, 0.1],
    ],
    [
      ["fire", "ice", "agility"],
      [0, 0, 0.45, 0, 0.45, 0.1],
    ],
  ])("has the exact odds after %j", (script, [ice, fire, lifesteal, agility, strength, lose]) => {
    expect(accepted(afterScript("hard", script).hint())).toStrictEqual({
      move: { type: "enchant", weapon: 0 },
      weapon: 0,
      chances: { ice, fire, lifesteal, agility, strength, lose },
      want: [],
    });
  });

  it("expects 225/49 casts for one spell on a bare weapon in simple mode", () => {
    const hint = accepted(startMatch("enchant").hint({ want: "fire" }));
    expect(hint.expectedCasts).toBeCloseTo(225 / 49, 10);
    expect(enchant.schemas.hint.parse(hint)).toEqual(hint);
  });

  it.each([
    ["fire", 3.544],
    ["fire,ice", 70.097],
    ["fire,ice,agility", 878.401],
  ])("expects the manual's casts for %s in hard mode", (want, casts) => {
    const hint = accepted(startMatch("enchant", { mode: "hard" }).hint({ want }));
    expect(hint.expectedCasts).toBeCloseTo(casts, 3);
  });

  it("says to finish once the wanted spells are there, in any order", () => {
    const hint = accepted(
      afterScript("hard", ["ice", "agility", "fire"]).hint({ want: " Fuego, ice,fire," }),
    );
    expect(hint).toMatchObject({ move: { type: "finish" }, want: ["fire", "ice"], expectedCasts: 0 });
  });

  it("is for the weapon that the query names", () => {
    const hint = accepted(afterScript("hard", ["ice"], [HAMMER, HAMMER]).hint({ weapon: "1" }));
    expect(hint).toMatchObject({ move: { type: "enchant", weapon: 1 }, chances: { lose: 0 } });
  });

  it.each([
    ["simple", { want: "fire,ice" }, "unreachable_spells"],
    ["hard", { want: "fire,ice,agility,strength" }, "unreachable_spells"],
    ["hard", { want: "fire,water" }, "no_such_spell"],
    ["hard", { want: "lose" }, "no_such_spell"],
    ["hard", { weapon: "1" }, "no_such_weapon"],
    ["hard", { weapon: "first" }, "invalid"],
  ])("in %s mode refuses %j", (mode, query, code) => {
    expect(refused(startMatch("enchant", { mode }).hint(query))).toMatchObject({ code, status: 400 });
  });
});

describe("against the real rules", () => {
  it.each([
    { mode: "simple", from: [], want: ["fire"] },
    { mode: "hard", from: [], want: ["fire"] },
    { mode: "hard", from: ["fire"], want: ["fire", "ice"] },
    { mode: "hard", from: ["fire", "ice", "strength"], want: ["fire", "ice", "agility"] },
  ])("reaching $want from $from takes the casts expected in $mode mode", ({ mode, from, want }) => {
    const counts: number[] = [];
    for (let seed = 0; seed < 1500; seed++) {
      const match = afterScript(mode, from, undefined, `${seed}`);
      const has = (spell: string) => match.view.weapons[0]?.enchantments.includes(spell as Spell);
      while (!want.every(has) && match.view.casts < MAX_CASTS) match.play({ type: "enchant" });
      counts.push(match.view.casts - from.length);
    }
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
    const seen = mean(counts);
    const error = Math.sqrt(mean(counts.map((count) => (count - seen) ** 2)) / counts.length);
    const { expectedCasts = 0 } = accepted(afterScript(mode, from).hint({ want: want.join() }));
    expect(Math.abs(seen - expectedCasts)).toBeLessThan(4 * error);
  });

  it.each(MODES)("in %s mode one cast in ten loses, and the missing spells come evenly", (mode) => {
    const casts: { before: Spell[]; cast: string }[] = [];
    for (let seed = 0; seed < 10; seed++) {
      const match = startMatch("enchant", { mode }, `${seed}`);
      while (match.view.casts < MAX_CASTS) {
        const before = match.view.weapons[0]?.enchantments ?? [];
        const [event] = match.play({ type: "enchant" });
        casts.push({ before, cast: event?.type === "enchanted" ? event.spell : "lose" });
      }
    }
    const expectShare = (among: typeof casts, cast: string, chance: number) => {
      const share = among.filter((seen) => seen.cast === cast).length / among.length;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(
        4 * Math.sqrt((chance * (1 - chance)) / among.length),
      );
    };
    expectShare(
      casts.filter(({ before }) => before.length > 0),
      "lose",
      0.1,
    );
    expectShare(
      casts.filter(({ before }) => before.length === 0),
      "lose",
      0,
    );
    const held = mode === "simple" ? 1 : 3;
    const onFull = casts.filter(({ before, cast }) => before.length === held && cast !== "lose");
    for (const spell of SPELLS) {
      expectShare(
        casts.filter(({ before }) => before.includes(spell)),
        spell,
        0,
      );
      expectShare(
        onFull.filter(({ before }) => !before.includes(spell)),
        spell,
        1 / (SPELLS.length - held),
      );
    }
  });
});

it("reviews casts and losses beside what was to be expected", () => {
  const match = startMatch("enchant", { mode: "hard", script: ["fire", "ice", "lose", "ice", "fire"] });
  match.play({ type: "add", weapon: HAMMER });
  for (const weapon of [0, 0, 0, 0, 1]) match.play({ type: "enchant", weapon });
  match.play({ type: "finish" });
  const review = match.review();
  expect(review).toMatchObject({
    casts: 5,
    losses: 1,
    expectedLosses: 0.3,
    luck: -0.7,
    spells: {
      fire: { count: 2, expected: 0.4 },
      ice: { count: 2, expected: 0.85 },
      agility: { count: 0, expected: 1.15 },
    },
    weapons: [
      { casts: 4, losses: 1, expectedLosses: 0.3, item: { enchantments: ["fire", "ice"] } },
      { casts: 1, losses: 0, expectedLosses: 0, item: { name: "Martillo" } },
    ],
  });
  expect(enchant.schemas.review.parse(review)).toEqual(review);
});
