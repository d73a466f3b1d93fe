import { expect, test } from "vitest";
import { againstCpu, enemyCell, fire } from "./battleship/table.ts";
import { expectText, holdBack, press, sitDown, visit } from "./harness.ts";

test("1 and 0 work on an AZERTY keyboard, and after the help has closed but not behind it", async () => {
  const { page } = await sitDown({ game: "set-i-mig", options: { hands: 2, script: [1, 6, 6, 5, 7, 7] } });
  const type = (key, code) => page.locator(":focus").dispatchEvent("keydown", { key, code });
  await press(page, "How to play");
  await page.getByRole("dialog").waitFor();
  await type("à", "Digit0");
  await page.keyboard.press("Escape");
  await type("&", "Digit1");
  await expectText(page, ".bill ol", "Current total: 7.0");
  await type("à", "Digit0");
  await expectText(page, ".bill ol", "Hand 2 of 2");
});

test("a run of Set i mig ends on its score", async () => {
  const { page } = await sitDown({ game: "set-i-mig", options: { hands: 2, script: [7, 6, 5, 7, 6, 5] } });
  await page.keyboard.press("0");
  await expectText(page, ".bill ol", "Hand 2 of 2");
  await page.keyboard.press("0");
  await expectText(page, ".series", "Hands won: You 2 – 0 Bank");
});

test("play is announced inside an open dialog, and a question closes when the match ends", async () => {
  const { page, id, token, water } = await againstCpu();
  const send = (move) =>
    page.request.post(`/api/matches/${id}/moves`, {
      headers: { authorization: `Bearer ${token}` },
      data: { move },
    });
  await press(page, "Resign");
  await page.getByRole("dialog").waitFor();
  await send({ type: "fire", cell: water[0] });
  await expectText(page, "dialog [aria-live=polite]", `missile at ${water[0]}`);
  await send({ type: "resign" });
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expectText(page, ":focus", "CPU wins");
});

test("a question that loads after the match has ended is not asked", async () => {
  const { page, id, token } = await againstCpu();
  const held = await holdBack(page, "**/assets/resign-*.js");
  await press(page, "Resign");
  const script = await held();
  const headers = { authorization: `Bearer ${token}` };
  await page.request.post(`/api/matches/${id}/moves`, { headers, data: { move: { type: "resign" } } });
  await expectText(page, ":focus", "CPU wins");
  await script.continue();
  // As text, so that the test runner leaves this import to the browser.
  await page.evaluate(`import("${script.request().url()}").then(() => {})`);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a toast goes when the match moves on", async () => {
  const { page, water } = await againstCpu();
  await fire(page, water[0]);
  await enemyCell(page, water[0]).press("Enter");
  await expectText(page, "#toast", "already fired");
  await fire(page, water[1]);
  expect(await page.locator("#toast").textContent()).toBe("");
});

test("a Spanish page has one decimal mark", async () => {
  const { page } = await sitDown({ game: "set-i-mig", options: { script: [8] } }, { locale: "es-ES" });
  await page.locator(".controls [aria-pressed]").click();
  await expectText(page, ".odds", /\d\.\d/);
  await expectText(page, ".bill ol", "0.5");
  expect(await page.locator("main").innerText()).not.toMatch(/\d,\d/);
});

test("a script's fault names its casts in the player's language", async () => {
  const page = await visit("/enchant/?start=options", { locale: "ca" });
  await page.getByLabel("Guió").fill("foc, foc");
  await press(page, "Comença la partida");
  await expectText(page, "dialog .fault", 'L\'encanteri 2 del guió repeteix "foc"');
});

test("a board of eight takes “an”", async () => {
  const page = await visit("/battleship/?start=options");
  await page.getByLabel("Board size").fill("8");
  await page.getByLabel("Ships may touch").uncheck();
  await expectText(page, ".verdict-line", "an 8 × 8 board");
});

test("a refusal names the field by its label, in the player's language, counting from 1", async () => {
  const page = await visit("/enchant/?start=options", { locale: "es" });
  await page.getByRole("radio", { name: "Difícil" }).check();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Añadir/ })
    .click();
  const second = page.getByRole("group", { name: "Arma 2" });
  const name = second.getByLabel("Nombre", { exact: true });
  await name.fill("x".repeat(41));
  await press(page, "Empezar la partida");
  await expectText(page, "dialog .fault", /^Arma 2, Nombre: como máximo 40 caracteres\.$/);
  expect(await name.and(page.locator(":focus")).count()).toBe(1);

  await name.fill("Hacha");
  await second.getByLabel("Daño mín.").fill("99");
  await press(page, "Empezar la partida");
  await expectText(page, "dialog .fault", /^Arma 2: El daño mínimo es mayor que el máximo\.$/);
});
