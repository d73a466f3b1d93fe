import { expect, test } from "vitest";
import { againstCpu, fire, resign } from "./battleship/table.ts";
import { expectText, press, sitDown, visit } from "./harness.ts";

async function optionsOf(page) {
  await page.locator(".stage").waitFor();
  const id = new URL(page.url()).searchParams.get("match");
  return (await (await page.request.get(`/api/matches/${id}`)).json()).match.options;
}

async function speakSpanish(page) {
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Idioma").waitFor();
}

test("a form, with its added rows, outlives a change of language, and stock weapons follow it", async () => {
  const page = await visit("/enchant/?start=hard");
  await page.locator(".item").first().waitFor();
  await press(page, "Options");
  const form = page.getByRole("dialog");
  await form.getByRole("button", { name: "Remove" }).first().click();
  await form.getByRole("button", { name: "Add a weapon" }).click();
  await form.getByLabel("Name").last().fill("Spoon");
  await press(page, "Close");
  await speakSpanish(page);
  await expect.poll(() => page.locator(".item h2").allTextContents()).toContain("Martillo del Panadero");
  await press(page, "Opciones");
  const names = form.getByLabel("Nombre", { exact: true });
  await expect
    .poll(() => names.evaluateAll((inputs) => inputs.map(({ value }) => value)))
    .toEqual(["Martillo", "Arco", "Spoon"]);
});

test("a typed cell and an open replay outlive a change of language", async () => {
  const { page, water } = await againstCpu();
  await fire(page, water[0]);
  await page.getByLabel("Cell to fire at").fill("C");
  await page.reload();
  expect(await page.getByLabel("Cell to fire at").inputValue()).toBe("C");
  await resign(page);
  await press(page, "Replay and review");
  await press(page, "Step forward");
  await speakSpanish(page);
  await expectText(page, ".caption", /^1 \//);
});

test("the theme follows across tabs", async () => {
  const page = await visit("/");
  const other = await page.context().newPage();
  await other.goto("/log/");
  await other.getByRole("button", { name: "Dark theme", pressed: false }).waitFor();
  await press(page, "Dark theme");
  await other.getByRole("button", { name: "Dark theme", pressed: true }).waitFor();
  expect(await other.locator("html").getAttribute("data-theme")).toBe("dark");
});

test("Play again keeps a weapon added in the match", async () => {
  const { page, id } = await sitDown({ game: "enchant", options: { mode: "hard" } });
  const dialog = page.getByRole("dialog");
  await press(page, "Add a weapon");
  await dialog.getByLabel("Name").fill("Spoon");
  await page.keyboard.press("Enter");
  await press(page, /^Finish/);
  await dialog.getByRole("button", { name: /^Finish/ }).click();
  await press(page, "Play again");
  await page.waitForURL((url) => !url.href.includes(id));
  expect((await optionsOf(page)).weapons).toMatchObject([{ name: "Dagger" }, { name: "Spoon" }]);
});

test("a renamed weapon does not keep the dagger's gender", async () => {
  const page = await visit("/enchant/?start=options");
  await page.getByLabel("Name").fill("Martillo");
  await press(page, "Start the match");
  expect((await optionsOf(page)).weapons[0]).not.toHaveProperty("gender");
});

test("a custom clock stays out of the one-click starts", async () => {
  const page = await visit("/battleship/?start=classic");
  const usual = (await optionsOf(page)).turnSeconds;
  await page.goto("/battleship/?start=options");
  await page.getByText("24 h").click();
  await press(page, "Start the match");
  expect((await optionsOf(page)).turnSeconds).toBe(86_400);
  await page.goto("/battleship/?start=classic");
  expect((await optionsOf(page)).turnSeconds).toBe(usual);
});
