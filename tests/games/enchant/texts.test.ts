import { describe, expect, it } from "vitest";
import { describeEvent } from "../../../engine/narrator.ts";
import { parseCast, weaponName } from "../../../games/enchant/names.ts";
import { SPELLS } from "../../../games/enchant/spells.ts";
import { formatDps, texts, weaponSheet } from "../../../games/enchant/texts.ts";
import { DEFAULT_WEAPON, parseSpeed } from "../../../games/enchant/weapon.ts";
import { LANGS, type Lang } from "../../../words/language.ts";
import { readCase } from "../test-match.ts";
import { afterScript, forged, HAMMER } from "./forge.ts";

describe("a weapon's sheet", () => {
  it("reproduces the Spanish transcript byte for byte", () => {
    const script = ["fire", "agility", "lose"];
    const items = [0, 1, 2, 3].map((casts) => forged(script.slice(0, casts), undefined, "simple"));
    expect(items.map((item) => `${weaponSheet(item, "es").join("\n")}\n`).join("\n")).toBe(
      readCase("enchant-es"),
    );
  });

  it("shows each attribute and the DPS in hard mode", () => {
    expect(weaponSheet(forged(["fire", "agility"]), "en")).toEqual([
      "Inferno Quick Dagger of the Nooblet",
      "5 - 10 attack damage",
      "1.7 attack speed",
      "+5 fire damage",
      "+5 agility",
      "4.41 DPS",
    ]);
  });

  it("has each spell's prefix and attribute", () => {
    const sheets = SPELLS.map((spell) => weaponSheet(forged([spell]), "en"));
    expect(sheets.map((lines) => `${lines[0]?.split(" ")[0]} ${lines[3]}`)).toEqual([
      "Icy +5 ice damage",
      "Inferno +5 fire damage",
      "Vampire +5 lifesteal",
      "Quick +5 agility",
      "Angry +5 strength",
    ]);
  });

  it("rounds DPS as on paper", () => {
    expect([1.005, 6.25, 5].map(formatDps)).toEqual(["1.01", "6.25", "5.00"]);
  });
});

describe("a weapon's name", () => {
  const ungendered = { minDamage: 1, maxDamage: 2, speed: 1 };

  it.each([
    [undefined, "es", "Daga Rápida Furiosa del Nooblet"],
    [undefined, "ca", "Daga Ràpida Furiosa del Nooblet"],
    [HAMMER, "es", "Martillo Rápido Furioso"],
    [HAMMER, "en", "Quick Angry Martillo"],
    [{ ...HAMMER, name: " Martell ", epithet: "" }, "ca", "Martell Ràpid Furiós"],
    [
      { ...HAMMER, name: "Destral", epithet: "del Nord", gender: "f" },
      "ca",
      "Destral Ràpida Furiosa del Nord",
    ],
    [{ ...ungendered, name: "ESPADA de oro" }, "es", "ESPADA de oro Rápida Furiosa"],
    [{ ...ungendered, name: "Arco de plata" }, "es", "Arco de plata Rápido Furioso"],
    [{ ...DEFAULT_WEAPON, maxDamage: 11 }, "es", "Dagger Rápida Furiosa of the Nooblet"],
    [{ ...HAMMER, name: "<b>$&</b>" }, "en", "Quick Angry <b>$&</b>"],
  ] as const)("agrees with its noun, which stays as typed: %#", (weapon, lang, name) => {
    expect(weaponName(forged(["agility", "strength"], weapon), lang)).toBe(name);
  });
});

describe("events", () => {
  const match = afterScript("hard", ["fire", "ice", "agility", "strength", "lifesteal", "lose"]);
  match.play({ type: "add", weapon: HAMMER });
  match.play({ type: "finish" });
  const lines = (lang: Lang) =>
    match.events.flatMap((event) =>
      describeEvent(texts, event, { lang, viewer: null, options: match.options }),
    );

  it("each take one line that names the weapon", () => {
    expect(lines("en")).toEqual([
      "Enchant: hard mode, Dagger of the Nooblet (practice)",
      "Spell cast: fire (Inferno Dagger of the Nooblet)",
      "Spell cast: ice (Inferno Icy Dagger of the Nooblet)",
      "Spell cast: agility (Inferno Icy Quick Dagger of the Nooblet)",
      "Spell cast: strength in place of agility (Inferno Icy Angry Dagger of the Nooblet)",
      "Spell cast: lifesteal in place of strength (Inferno Icy Vampire Dagger of the Nooblet)",
      "Enchantment lost: lifesteal (Inferno Icy Dagger of the Nooblet)",
      "Weapon added: Martillo",
      "No winner (book closed)",
    ]);
  });

  it("are worded in each language", () => {
    expect(new Set(LANGS.flatMap(lines)).size).toBe(LANGS.length * match.events.length);
    expect(lines("ca").join()).toMatch(/en lloc d'agilitat.*en lloc de força/);
  });
});

describe("typed input", () => {
  it.each(["1.2", "1,2", " 1,20 ", "1'2", "+1.2", "１，２"])("reads %j as a speed of 1.2", (text) => {
    expect(parseSpeed(text)).toBe(1.2);
  });

  it("reads short forms of a speed", () => {
    expect([",5", "2", "2."].map(parseSpeed)).toEqual([0.5, 2, 2]);
  });

  it.each(["", "fast", "1,2,3", "1.200,5", "1 2", "0x10", "1e3", "."])("finds no speed in %j", (text) => {
    expect(parseSpeed(text)).toBeUndefined();
  });

  it.each([
    [" FIRE ", "fire"],
    ["fuego", "fire"],
    ["forca", "strength"],
    ["Robo de vida", "lifesteal"],
    ["lose", "lose"],
    ["perdida", "lose"],
    ["water", undefined],
  ])("reads %j as the cast %s", (text, cast) => {
    expect(parseCast(text)).toBe(cast);
  });
});
