import { expect, test } from "vitest";
import { expectAccessible, PHONE, visit } from "../harness.ts";
import { button, expectText } from "./table.ts";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

test("the options start a match and are remembered", async () => {
  const page = await visit("/battleship/?start=options");
  for (const name of ["easy", "Russian", "My opponent", "Other"]) await choose(page, name);
  await page.getByLabel("Board size").fill("12");
  await page.getByLabel("Seconds for a turn").fill("900");
  await page.getByLabel("Ships may touch").uncheck();
  await page.getByLabel("A hit earns another shot").check();
  await expectAccessible(page);
  await button(page, "Start the match").click();
  const summary = /^12 × 12, russian, CPU easy, .*, no touching, a hit shoots again$/i;
  await expectText(page, ".summary", summary);
  await page.locator(".own [data-mark=miss]").waitFor();
  await expectText(page, ".clock", /^1[0-4]:\d\d$/);

  await page.goto("/battleship/");
  await expectText(page, ".summary", summary);
  await page.goto("/battleship/?start=classic");
  await expectText(page, ".summary", /^10 × 10, classic, CPU easy, [^,]+$/i);
  await expectText(page, ".clock", /^(1:00|0:\d\d)$/);
});

test("a number out of range is refused by its label, in the page's language", async () => {
  const page = await visit("/battleship/?start=options", { locale: "es" });
  const size = page.getByLabel("Tamaño del tablero");
  const refusalOf = async (typed) => {
    await size.fill(typed);
    await button(page, "Empezar la partida").click();
    return size.evaluate((input) => input.validationMessage);
  };
  expect(await refusalOf("27")).toBe("Tamaño del tablero: como máximo 26");
  expect(await refusalOf("9.5")).toBe("Tamaño del tablero: un número entero");
  await size.fill("12");
  await button(page, "Empezar la partida").click();
  await expectText(page, ".summary", /^12 × 12/);
});

test("the fleet table says at once what is wrong, and keeps the fleet", async () => {
  const page = await visit("/battleship/?start=options", { viewport: PHONE });
  const expectVerdict = (text) => expectText(page, ".verdict-line", text);
  const last = (label) => page.getByLabel(label, { exact: true }).last();
  await choose(page, "My own");
  await expectVerdict("It fits: 12 ships on 30 of 100 cells.");
  await button(page, "Add a kind of ship").click();
  await page.keyboard.type(" carrier ");
  await expectVerdict('Two kinds of ship are called "carrier".');
  await last("Name").fill("");
  await expectVerdict("Every kind of ship needs a name.");
  await last("Name").fill("Llaüt");
  await last("How many").fill("1.5");
  await expectVerdict("How many (Llaüt): give a whole number from 1 to 100.");
  await last("How many").fill("89");
  await expectVerdict("A fleet has at most 100 ships.");
  await last("How many").fill("1");
  await last("Length").fill("11");
  await expectVerdict("This fleet cannot fit on a 10 × 10 board.");
  const inSight = await page.locator(".verdict-line").evaluate((verdict) => {
    const { left, top, bottom } = verdict.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => document.elementFromPoint(left + 4, y) === verdict);
  });
  expect(inSight, "the verdict is on the screen, with nothing over it").toBe(true);
  await expectAccessible(page);

  await page.getByLabel("Board size").fill("11");
  await button(page, "Remove").first().click();
  await expectVerdict("It fits: 12 ships on 36 of 121 cells.");
  await button(page, "Start the match").click();
  await expectText(page, ".own .inventory", "Llaüt");

  await page.goto("/battleship/?start=flota");
  await page.locator(".battle").waitFor();
  await button(page, "Options").click();
  await choose(page, "My own");
  expect(await last("Name").inputValue()).toBe("Llaüt");
});
