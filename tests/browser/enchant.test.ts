import { expect, test } from "vitest";
import {
  expectAccessible,
  expectText,
  lastAnnouncement,
  PHONE,
  press,
  sitDown,
  tabTo,
  visit,
} from "./harness.ts";
import { expectInSightBothWays } from "./phones.ts";

const DAGGER = { name: "Daga", minDamage: 5, maxDamage: 10, speed: 1.2 };
const HAMMER = { name: "Martillo", minDamage: 8, maxDamage: 12, speed: 2 };

const look = (page) =>
  page.locator(".item").evaluate((item) => ({
    frame: getComputedStyle(item).backgroundImage,
    auras: [...item.querySelectorAll(".aura")].map((aura) => aura.getAttribute("href").split("#")[1]),
  }));

test("the card follows each cast, by keyboard alone", async () => {
  const { page } = await sitDown({ game: "enchant", options: { script: ["fire", "agility", "lose"] } });
  const bare = await look(page);
  await tabTo(page, "Enchant");

  await page.keyboard.press("Enter");
  await expectText(page, ".item h2", "Inferno Dagger of the Nooblet");
  await expectText(page, ".attributes", "+5 fire damage");
  expect((await look(page)).auras).toEqual(["aura-fire"]);
  expect((await look(page)).frame).not.toBe(bare.frame);
  await expectAccessible(page);

  await page.keyboard.press("Space");
  await expectText(page, ".item h2", "Quick Dagger of the Nooblet");
  await page.keyboard.press("Enter");
  await expectText(page, ".item h2", /^Dagger of the Nooblet$/);
  expect(await look(page)).toEqual(bare);
  expect(await lastAnnouncement(page)).toMatch("Enchantment lost: agility");
  expect(await page.locator(".history .rune").allTextContents()).toEqual(["fire", "agility", "loss"]);
  await expectInSightBothWays(page, ".item > .button");

  await press(page, "Finish: close the book");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Finish/ })
    .click();
  await expectText(page, ".end-panel h2", "book closed");
  await press(page, "Replay and review");
  await press(page, "Step forward");
  await expectText(page, ".replay .item h2", "Inferno");
  await expectText(page, ".figures", "fire1 (0.2)");
  await expectAccessible(page);
});

test("the book gives the odds and the expected casts", async () => {
  const page = await visit("/enchant/");
  await expectText(page, ".chances", /^ice20%.*loss0%$/);
  await press(page, "fire");
  await expectText(page, ".answer", "4.59 more casts");
  await press(page, /^Enchant: /);
  await expectText(page, ".chances", /22\.5%.*loss10%$/);
  await press(page, "How to play");
  await expectText(page, "dialog", "agility lowers it");
  await expectAccessible(page);
});

test("agility lowers DPS, the page says so, and the ribbon moves", async () => {
  const options = { mode: "hard", weapons: [DAGGER, HAMMER], script: ["agility", "agility"] };
  const { page } = await sitDown({ game: "enchant", options }, { locale: "es-ES", viewport: PHONE });
  const best = ".item:has(.ribbon:visible) h2";
  await expectText(page, best, /^Daga$/);
  await expectText(page, ".dps", "6.25");
  await press(page, "Hechizar: Daga");
  await expectText(page, ".item h2", "Daga Rápida");
  await expectText(page, ".dps", "4.41");
  await expectText(page, best, /^Martillo$/);
  await expectText(page, ".dps-note", "la agilidad lo reduce");
  await press(page, "Hechizar: Martillo");
  await page.getByRole("heading", { name: "Martillo Rápido" }).waitFor();
  await expectAccessible(page);
});

test("a player's weapon: either decimal mark, clear refusals, and its name stays text", async () => {
  const page = await visit("/enchant/?start=hard", { viewport: PHONE });
  await expectInSightBothWays(page, ".item:first-child > .button");
  await page.setViewportSize(PHONE);
  const name = `<img src=x onerror=alert(1)>${"W".repeat(12)}`;
  const submit = () => page.locator("dialog [type=submit]").click();
  for (const [index, speed] of ["1,2", " 1.2 "].entries()) {
    await press(page, "Add a weapon");
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Speed").fill(speed);
    await submit();
    await expectText(page, `.item:nth-child(${4 + index}) .stats`, "1.2 attack speed");
  }
  expect(await page.locator(".item h2").last().textContent()).toBe(name);
  expect(await page.locator("main img").count()).toBe(0);

  await press(page, "Add a weapon");
  await page.getByLabel("Name").fill("Axe");
  await page.getByLabel("Speed").fill("fast");
  await submit();
  expect(await page.getByLabel("Speed").evaluate((input) => input.validationMessage)).toMatch("1.2 or 1,2");
  await page.getByLabel("Speed").fill("0");
  await submit();
  await expectText(page, ".fault", "The attack speed runs from");
  await page.getByLabel("Speed").fill("2");
  await page.getByLabel("Min. damage").fill("99");
  await submit();
  await expectText(page, ".fault", "minimum damage is above the maximum");
  expect(await page.getByLabel("Name").inputValue()).toBe("Axe");
  await expectAccessible(page);
});

test("the options take a script in the player's words, and keep the dagger translatable", async () => {
  const page = await visit("/enchant/?start=options", { locale: "ca" });
  expect(await page.getByLabel("Nom", { exact: true }).inputValue()).toBe("Daga");
  await page.getByLabel("Difícil", { exact: true }).check();
  await press(page, "Afegeix una arma");
  await page.keyboard.type("Destral");
  await page.getByLabel("Guió").fill("Robatori de vida, foc gel");
  await expectAccessible(page);
  await press(page, "Comença la partida");
  await press(page, "Encanta: Daga del Nooblet");
  await expectText(page, ".item h2", "Daga Vampírica del Nooblet");
  await page.getByLabel("Idioma").selectOption("en");
  await expectText(page, ".item h2", "Vampire Dagger of the Nooblet");
  expect(await page.locator(".item h2").last().textContent()).toBe("Destral");
});
