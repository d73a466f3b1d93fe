import { expect, test } from "vitest";
import { againstCpu, cellsOf, enemyCell, fire, marks, tapLine } from "./battleship/table.ts";
import { expectText, PHONE, press, sitDown } from "./harness.ts";

async function eventsOf({ page, id }, type) {
  const { events } = await (await page.request.get(`/api/matches/${id}`)).json();
  return events.filter((event) => event.type === type && (event.seat ?? 0) === 0);
}

function moveElsewhere({ page, id, token }, move) {
  const headers = { authorization: `Bearer ${token}` };
  return page.request.post(`/api/matches/${id}/moves`, { headers, data: { move } });
}

async function cutOff(options) {
  const seat = await againstCpu(options);
  const line = await tapLine(seat.page);
  await line.cut();
  await seat.page.locator(".offline").waitFor();
  return { ...seat, line };
}

test("of three cells tapped while offline, one is pending, and it outlives a reload", async () => {
  const seat = await cutOff();
  const { page, water, line } = seat;
  for (const cell of water.slice(0, 3)) await enemyCell(page, cell).click();
  expect(await cellsOf(page, ".aimed")).toEqual([water[0]]);
  await expectText(page, "#toast", "your last move is still on its way");
  await page.reload();
  await expectText(page, ".offline", "Your move is on its way");
  await expect.poll(() => cellsOf(page, ".aimed")).toEqual([water[0]]);

  line.mend();
  await expect.poll(() => marks(page, "enemy")).toBe(1);
  await fire(page, water[3]);
  expect(await eventsOf(seat, "shot")).toMatchObject([{ cell: water[0] }, { cell: water[3] }]);
});

test("a shot that meets a spent allowance is kept, with the server's reason, until that returns", async () => {
  const seat = await againstCpu();
  const { page, water } = seat;
  const line = await tapLine(page);
  const detail =
    "This server has spent its daily allowance of writes. It returns in 6 h 24 min, at 00:00 UTC. No turn is lost meanwhile.";
  const json = { status: 503, code: "allowance_spent", detail, allowance: "rows_written", retryAfter: 1 };
  await line.cut();
  await page.route("**/api/matches/**", (route) =>
    route.fulfill({ status: 503, contentType: "application/problem+json", json }),
  );
  await expectText(page, ".offline", detail);
  await enemyCell(page, water[0]).click();
  await expectText(page, ".offline", `${detail} Your move is on its way`);

  line.mend();
  await page.unroute("**/api/matches/**");
  await expect.poll(() => marks(page, "enemy")).toBe(1);
  await page.locator(".offline").waitFor({ state: "hidden" });
  expect(await eventsOf(seat, "shot")).toMatchObject([{ cell: water[0] }]);
});

test("while a shot awaits a slow answer, another is not taken, but a resignation follows it", async () => {
  const seat = await againstCpu();
  const { page, water } = seat;
  const line = await tapLine(page);
  await fire(page, water[0]);
  line.stall();
  for (const cell of water.slice(1, 3)) await enemyCell(page, cell).press("Enter");
  expect(await cellsOf(page, ".aimed")).toEqual([water[1]]);
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  line.mend();
  await expectText(page, ".end-panel h2", "by resignation");
  expect(await eventsOf(seat, "shot")).toMatchObject([{ cell: water[0] }, { cell: water[1] }]);
});

test("a shot whose turn has gone is dropped with a word, and the banner owns up to the clock", async () => {
  const seat = await cutOff({ turnSeconds: 3000 });
  const { page, water, line } = seat;
  await expectText(page, ".offline", "The clock may still be running");
  await enemyCell(page, water[0]).click();
  await moveElsewhere(seat, { type: "fire", cell: water[1] });
  line.mend();
  await expectText(page, "#toast", "The match moved on before your move arrived");
  expect(await eventsOf(seat, "shot")).toMatchObject([{ cell: water[1] }]);
  expect(await cellsOf(page, ".aimed")).toEqual([]);
});

test("a resignation holds although the position has changed, and across a reload", async () => {
  const seat = await cutOff();
  const { page, water, line } = seat;
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expectText(page, ".offline", "Your move is on its way");
  await page.reload();
  await expectText(page, ".offline", "Your move is on its way");
  await moveElsewhere(seat, { type: "fire", cell: water[0] });
  line.mend();
  await expectText(page, ".end-panel h2", "by resignation");
});

test("a double tap plays once on a phone that does not count taps, and a later tap plays again", async () => {
  const { page } = await sitDown({ game: "enchant" }, { viewport: PHONE, hasTouch: true });
  const control = page.getByRole("button", { name: /^Enchant:/ });
  await control.evaluate((button) => {
    window.counts = [];
    button.addEventListener("click", ({ detail }) => window.counts.push(detail));
  });
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  // Each tap carries its own time, whatever the machine's load. Chromium does not count taps far apart.
  const tap = async (seconds, across) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });
    await Promise.all([touch("touchStart", { x: x + width * across, y: y + height / 2 }), touch("touchEnd")]);
  };
  await tap(0, 0.2);
  await expectText(page, ".history", "1 cast");
  await tap(0.15, 0.8);
  await expect.poll(() => page.evaluate(() => window.counts)).toEqual([1, 1]);
  await page.reload();
  await expectText(page, ".history", "1 cast");

  await tap(1, 0.2);
  await expectText(page, ".history", "2 casts");
  await tap(2, 0.8);
  await expectText(page, ".history", "3 casts");
});

const GAMES = [
  ["set-i-mig", { script: [1, 6, 7] }, /^Another card/, "Leave the table"],
  ["enchant", { script: ["fire", "lose"] }, /^Enchant:/, "Finish: close the book"],
];

test.for(GAMES)("in %s, a double click or a held Enter plays once", async ([game, options, name, leave]) => {
  for (const way of ["click", "key"]) {
    const seat = await sitDown({ game, options });
    const { page } = seat;
    const control = page.getByRole("button", { name });
    const listed = () => page.locator(".bill li").count();
    await expect.poll(listed).toBeGreaterThan(0);
    const before = await listed();
    await control.focus();
    if (way === "click") await control.click();
    else await page.keyboard.down("Enter");
    // The repeat comes after the answer, as it does on a quick connection.
    await expect.poll(listed).toBeGreaterThan(before);
    if (way === "click") {
      await control.hover();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    } else {
      await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
    }

    await press(page, leave);
    await press(page, "Keep playing");
    await press(page, leave);
    await page.getByRole("dialog").getByRole("button", { name: leave }).click();
    await page.locator(".end-panel").waitFor();
    const { moves } = await (await page.request.get(`/api/matches/${seat.id}/record`)).json();
    expect(moves.map(({ move }) => move.type)).toEqual([game === "enchant" ? "enchant" : "draw", "finish"]);
  }
});
