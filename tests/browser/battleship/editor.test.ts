import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, lastAnnouncement, PHONE, sitDown } from "../harness.ts";
import { button, cellsOf, expectText, focusedCell, SMALL } from "./table.ts";

const LAYOUT = [
  { name: "cruiser", cells: ["A1", "B1", "C1"] },
  { name: "frigate", cells: ["A4", "B4"] },
];

const cell = (page: Page, name: string) => page.locator(`.editor [data-cell=${name}]`);
const occupied = async (page: Page) => (await cellsOf(page, "[data-ship]")).join(" ");

/** Opens the editor on `LAYOUT`, as if it had been the last one. */
async function edit(changes = {}, browser = {}) {
  const options = { ...SMALL, placement: "manual", ...changes };
  const { page } = await sitDown({ game: "battleship", options }, browser);
  await page.evaluate(
    (layout) =>
      localStorage.setItem("sobremesa.battleship.layouts", JSON.stringify({ format: 1, value: [layout] })),
    LAYOUT,
  );
  await page.reload();
  await expectText(page, ".verdict-line", "This is your last layout.");
  return page;
}

async function centre(page: Page, name: string) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("it opens laid out and shuffles, and the next match remembers the layout", async () => {
  const options = { placement: "manual", turnSeconds: 0 };
  const { page } = await sitDown({ game: "battleship", options });
  await expectText(page, ".verdict-line", "Every ship is in a good spot.");
  const first = await occupied(page);
  expect(first.split(" ")).toHaveLength(30);
  await expectAccessible(page);
  await button(page, "Shuffle").click();
  const shuffled = await occupied(page);
  expect(shuffled).not.toBe(first);

  await button(page, "Ready").click();
  await expectText(page, ".turn", "Your turn");
  expect(await occupied(page)).toBe(shuffled);
  await button(page, "New match").click();
  await page.getByRole("dialog").getByRole("button", { name: "New match" }).click();
  await expectText(page, ".verdict-line", "This is your last layout.");
  expect(await occupied(page)).toBe(shuffled);
});

test("a dragged ship stays on the board, and a bad spot says why and cannot be sent", async () => {
  const page = await edit({ touching: false });
  await cell(page, "B1").dragTo(cell(page, "E2"));
  expect(await occupied(page)).toBe("C2 D2 E2 A4 B4");
  await cell(page, "A5").click();
  expect(await occupied(page), "a dropped ship is no longer in hand").toBe("C2 D2 E2 A4 B4");
  await cell(page, "C2").dragTo(cell(page, "B4"));
  await expectText(page, ".verdict-line", '"cruiser" overlaps "frigate" at B4.');
  await cell(page, "B4").dragTo(cell(page, "C3"));
  await expectText(page, ".verdict-line", '"cruiser" touches "frigate" at C3.');
  expect(await page.locator("[data-clash]").count()).toBe(2);
  await button(page, "Ready").press("Enter");
  await expectText(page, "#toast", "touches");
  await expectAccessible(page);

  await cell(page, "C3").hover();
  await page.mouse.down();
  await cell(page, "C2").hover();
  await cell(page, "C3").hover();
  await page.mouse.up();
  expect(await occupied(page), "a drag that comes back is not a tap").toBe("C3 D3 E3 A4 B4");
});

test("a finger moves and turns a ship by tapping, and drags it", async () => {
  const page = await edit({}, { viewport: PHONE, hasTouch: true });
  await cell(page, "A1").tap();
  await cell(page, "C2").tap();
  await expect.poll(() => occupied(page)).toBe("C2 D2 E2 A4 B4");
  for (const name of ["B2", "C2"]) await cell(page, name).tap();
  await expect
    .poll(() => occupied(page), { message: "nudged back, and on along itself" })
    .toBe("C2 D2 E2 A4 B4");
  for (const name of ["C2", "E1"]) await cell(page, name).tap();
  await expect.poll(() => occupied(page)).toBe("E1 E2 E3 A4 B4");
  await expectAccessible(page);

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [from, by, to] = await Promise.all(["A4", "A3", "B1"].map((name) => centre(page, name)));
  // A finger that rested while a busy machine answered would make a long press.
  await Promise.all([touch("touchStart", from), touch("touchMove", by)]);
  await touch("touchMove", to);
  await touch("touchEnd");
  await expect.poll(() => occupied(page)).toBe("B1 C1 E1 E2 E3");
});

test("the keyboard picks up, moves, turns and puts down a ship", async () => {
  const page = await edit();
  await cell(page, "A1").focus();
  for (const key of ["Enter", "End", "ArrowRight"]) await page.keyboard.press(key);
  expect(await occupied(page)).toBe("C1 D1 E1 A4 B4");
  expect(await focusedCell(page)).toBe("C1");
  for (const key of ["r", "ArrowDown"]) await page.keyboard.press(key);
  expect(await lastAnnouncement(page)).toContain("cruiser in hand: C2-C4");
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  expect(await focusedCell(page)).toBe("D2");

  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator(".enemy :focus").waitFor();
  expect(await occupied(page)).toBe("C2 C3 A4 B4 C4");
});

test("R turns a ship on a Cyrillic keyboard, and after the help has closed", async () => {
  const page = await edit();
  await cell(page, "A1").click();
  await button(page, "How to play").click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.locator(":focus").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  expect(await occupied(page)).toBe("A1 A2 A3 A4 B4");
});
