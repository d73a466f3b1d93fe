import { describe, expect, it } from "vitest";
import { parseInput } from "../../../engine/input.ts";
import { eventSchemaFor } from "../../../engine/record.ts";
import { enchant } from "../../../games/enchant/index.ts";
import { MAX_CASTS, MAX_WEAPONS } from "../../../games/enchant/options.ts";
import { SPELLS } from "../../../games/enchant/spells.ts";
import { checkOptions, refused, startMatch } from "../test-match.ts";
import { afterScript, HAMMER } from "./forge.ts";

describe("simple mode", () => {
  it("holds one enchantment at a time, and its figures never change", () => {
    const match = afterScript("simple", ["fire", "agility"]);
    expect(match.view.weapons).toMatchObject([
      { enchantments: ["agility"], minDamage: 5, maxDamage: 10, speed: 1.2 },
    ]);
    expect(match.view.weapons[0]).not.toHaveProperty("dps");
    expect(match.view.best).toEqual([]);
    expect(match.events.at(-1)).toMatchObject({ type: "enchanted", spell: "agility", replaced: "fire" });
  });

  it("takes no second weapon", () => {
    const refusal = refused(startMatch("enchant").attempt({ type: "add", weapon: HAMMER }));
    expect(refusal).toMatchObject({
      code: "no_room_for_weapon",
      detail: { en: expect.stringContaining("Simple") },
    });
  });
});

describe("hard mode", () => {
  it.each([
    ["fire,ice,strength", "fire,ice,strength"],
    ["fire,ice,strength,lose", "fire,ice"],
    ["fire,ice,strength,agility", "fire,ice,agility"],
    ["fire,ice,lose,lose,ice", "ice"],
  ])("after %s has %s", (script, enchantments) => {
    expect(afterScript("hard", script.split(",")).view.weapons[0]?.enchantments.join()).toBe(enchantments);
  });

  it.each(SPELLS)("changes speed and DPS with agility alone: %s", (spell) => {
    const [speed, dps] = spell === "agility" ? [1.7, 7.5 / 1.7] : [1.2, 6.25];
    expect(afterScript("hard", [spell]).view.weapons[0]).toMatchObject({
      speed,
      dps: expect.closeTo(dps, 8),
    });
  });

  it("shows no floating-point error at any speed in hundredths", () => {
    for (let hundredths = 1; hundredths <= 1000; hundredths++) {
      const { view } = afterScript("hard", ["agility"], [{ ...HAMMER, speed: hundredths / 100 }]);
      expect(view.weapons[0]?.speed).toBe((hundredths + 50) / 100);
    }
  });

  it("adds weapons, casts on the one named, and knows the best DPS", () => {
    const match = startMatch("enchant", { mode: "hard", script: ["agility", "agility"] });
    match.play({ type: "add", weapon: { ...HAMMER, minDamage: 15, maxDamage: 15, speed: 2.4 } });
    expect(match.view.best).toEqual([0, 1]);
    match.play({ type: "enchant", weapon: 1 });
    expect(match.view).toMatchObject({
      best: [0],
      weapons: [{ enchantments: [] }, { enchantments: ["agility"] }],
    });
    match.play({ type: "enchant" });
    expect(match.view).toMatchObject({ best: [1], casts: 2 });
  });

  it.each([
    [["fire", "fire"], 0, 'Cast 2 of the script repeats "fire"'],
    [["fire", "lose"], 1, "no enchantment to lose"],
  ])("refuses %j on the wrong weapon, and casts it on the right one", (script, wrong, cause) => {
    const match = startMatch("enchant", { mode: "hard", weapons: [HAMMER, HAMMER], script });
    match.play({ type: "enchant" });
    const refusal = refused(match.attempt({ type: "enchant", weapon: wrong }));
    expect(refusal).toMatchObject({
      code: "script_does_not_fit",
      detail: { en: expect.stringContaining(cause) },
    });
    expect(match.play({ type: "enchant", weapon: 1 - wrong })).toMatchObject([{ spell: "fire" }]);
  });

  it("stops at the limit of weapons", () => {
    const match = startMatch("enchant", { mode: "hard", weapons: Array(MAX_WEAPONS - 1).fill(HAMMER) });
    match.play({ type: "add", weapon: HAMMER });
    expect(refused(match.attempt({ type: "add", weapon: HAMMER })).detail.en).toContain(
      `${MAX_WEAPONS} weapons`,
    );
  });
});

describe("a match", () => {
  it("allows its limit of casts, and can then still be finished", () => {
    const match = startMatch("enchant");
    for (let cast = 0; cast < MAX_CASTS; cast++) match.play({ type: "enchant" });
    expect(MAX_CASTS).toBeGreaterThanOrEqual(1000);
    expect(refused(match.attempt({ type: "enchant" })).code).toBe("no_casts_left");
    expect(match.hint()).toMatchObject({ value: { move: { type: "finish" } } });
    match.play({ type: "finish" });
    expect(match.result).toEqual({ winner: null, reason: "finished" });
  });

  it.each([1, -1])("refuses a cast on weapon %i, which is not there", (weapon) => {
    const { code, detail } = refused(startMatch("enchant").attempt({ type: "enchant", weapon }));
    expect([code, detail.en]).toEqual(["no_such_weapon", expect.stringContaining(`no weapon ${weapon}`)]);
  });

  it("gives events and views that their schemas describe in full", () => {
    const match = afterScript("hard", ["fire", "ice", "agility", "strength", "lose"]);
    match.play({ type: "add", weapon: HAMMER });
    match.play({ type: "finish" });
    expect(eventSchemaFor(enchant).array().parse(match.events)).toEqual(match.events);
    expect(enchant.schemas.view.parse(match.view)).toEqual(match.view);
  });

  it("keeps its weapons for a rematch, and drops its script", () => {
    const { options, events } = afterScript("hard", ["fire"], [HAMMER]);
    expect(enchant.rematch(options, events)).toStrictEqual({ options: { mode: "hard", weapons: [HAMMER] } });
  });

  // Stored matches replay from these draws. The answers come from a second implementation of the manual.
  it.each([
    {
      mode: "simple",
      casts:
        "ice lost lifesteal fire lifesteal ice agility lost strength ice fire lifesteal strength agility",
    },
    {
      mode: "hard",
      casts: "ice lost lifesteal fire strength ice agility lost ice agility ice strength agility strength",
    },
  ])("casts the same from a seed for ever in $mode mode", ({ mode, casts }) => {
    const match = startMatch("enchant", { mode });
    const seen = casts.split(" ").flatMap(() => match.play({ type: "enchant" }));
    expect(seen.map((event) => (event.type === "enchanted" ? event.spell : event.type)).join(" ")).toBe(
      casts,
    );
  });
});

describe("bad input", () => {
  it.each([
    [{ script: ["fire", "fire"] }, 'Cast 2 of the script repeats "fire"'],
    [{ script: ["fire", "ice", "lose", "lose"] }, 'Cast 4 of the script is "lose"'],
    [{ mode: "hard", script: ["fire", "lose", "lose"] }, 'Cast 3 of the script is "lose"'],
    [{ script: ["water"] }, "script[0]"],
    [{ script: Array(1001).fill("ice") }, "1000"],
    [{ weapons: [HAMMER, HAMMER] }, "Simple mode has one weapon"],
    [{ weapons: [] }, "weapons"],
    [{ mode: "hard", weapons: Array(MAX_WEAPONS + 1).fill(HAMMER) }, `${MAX_WEAPONS}`],
    [{ mode: "nightmare" }, "mode"],
  ])("in the options is refused with its cause: %#", (options, cause) => {
    expect(refused(checkOptions(enchant, options))).toMatchObject({
      status: 400,
      detail: { en: expect.stringContaining(cause) },
    });
  });

  it.each([
    [{ minDamage: 13 }, "The minimum damage is above the maximum"],
    [{ minDamage: -1 }, "minDamage"],
    [{ maxDamage: 1_000_001 }, "maxDamage"],
    [{ speed: 0 }, "speed: The attack speed runs from 0.01 to 100"],
    [{ speed: 101 }, "speed"],
    [{ name: "  " }, "name"],
    [{ name: "x".repeat(41) }, "40"],
    [{ epithet: "of\nlines" }, "epithet: Line breaks"],
    [{ gender: "n" }, "gender"],
  ])("in a weapon is refused, brought or added: %j", (fault, cause) => {
    const weapon = { ...HAMMER, ...fault };
    expect(refused(checkOptions(enchant, { weapons: [weapon] })).detail.en).toContain(cause);
    expect(refused(parseInput(enchant.schemas.move, { type: "add", weapon })).detail.en).toContain(cause);
  });
});
