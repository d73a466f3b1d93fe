import { expect, test } from "vitest";
import { fire, SMALL } from "../battleship/table.ts";
import {
  DESKTOP,
  download,
  expectAccessible,
  expectText,
  LAN_HOST,
  origin,
  PHONE,
  press,
  stored,
  visit,
} from "../harness.ts";
import { makeRoom } from "../room/support.ts";
import { call, expectListed, makePlayer, makeVeteran, matchIdIn, meet, tokenIn, visitAs } from "./support.ts";

test("a named player goes to a second device over plain HTTP, is forgotten there, and is deleted", async () => {
  const laptop = await visit("/battleship/?start=classic");
  await fire(laptop, "A1");
  await laptop.getByRole("link", { name: "Your player" }).click();
  const name = laptop.getByLabel("Name");
  await name.fill("x".repeat(25));
  await press(laptop, "Save");
  await expectText(laptop, ".fault", "at most 24 characters");
  await name.fill("  <i>Núria</i>  ");
  await press(laptop, "Save");
  await expectText(laptop, "#toast", "You play as <i>Núria</i>.");

  const lan = origin.replace("127.0.0.1", LAN_HOST);
  await laptop.route("**/api/server", (route) => route.fulfill({ json: { addresses: [lan] } }));
  await press(laptop, "Show a link");
  await laptop.getByRole("img", { name: "QR code of the link" }).waitFor();
  const link = await laptop.getByRole("textbox", { name: "One-time link" }).inputValue();
  expect(link).toMatch(`${lan}/player/#pass=`);
  await press(laptop, "Close");

  const phone = await visit(`${lan}/enchant/`, { viewport: PHONE });
  const earlier = await tokenIn(phone);
  await expect.poll(async () => (await stored(phone, `match.${matchIdIn(phone)}`)).claimed).toBe(true);
  await phone.goto(link);
  await press(phone, "Cancel");
  await phone.getByLabel("Name").waitFor();
  expect([phone.url(), await tokenIn(phone)]).toEqual([`${lan}/player/`, earlier]);
  await phone.goto(link.slice(0, -1));
  await expectText(phone, ".news", "opens nothing");
  await phone.goto(link);
  await press(phone, "Use that player");
  await expectText(phone, ".news", "You play as <i>Núria</i>.");

  const tab = await phone.context().newPage();
  await tab.goto(lan);
  await expect.poll(() => tab.locator(".shelf li b").allTextContents()).toEqual(["Battleship"]);
  await tab.getByRole("link", { name: /Carry on/ }).click();
  await fire(tab, "B2");
  await press(phone, "Forget me here");
  await tab.waitForURL(({ pathname }) => pathname === "/");
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/token|Núria/);
  // As the next pupil would, from the browser's history.
  await phone.goto(link);
  await expectText(phone, ".news", "A link works once");

  const bot = await makePlayer("Núria's bot");
  await laptop.evaluate(
    (value) => localStorage.setItem("sobremesa.bot.player.Núria's bot", JSON.stringify({ format: 1, value })),
    bot,
  );
  await press(laptop, "Delete my player");
  await laptop.getByRole("dialog").getByRole("button", { name: "Delete my player" }).click();
  await expectText(laptop, ".news", "Your player is deleted");
  expect(await stored(laptop, "player")).toBeUndefined();
  expect(
    (await fetch(`${origin}/api/players/me`, { headers: { authorization: `Bearer ${bot}` } })).status,
  ).toBe(401);
  await phone.goto(link);
  await expectText(phone, ".news", "opens nothing");
});

test("a player with a result is told of the recovery code, which then replaces a link of 1.1.0", async () => {
  const token = await makeVeteran();
  const page = await visit(`/player/#token=${token}`);
  await expectText(page, ".news", "until you make a recovery code");
  await page.goto("/");
  await page.getByRole("link", { name: "Keep a recovery code" }).click();
  // As the server answers for a player of that release.
  const nextToken = `${token}.${"1".repeat(32)}`;
  await page.route("**/recovery-code", (route) => route.fulfill({ json: { recoveryCode: "", nextToken } }), {
    times: 1,
  });
  await press(page, "Make my recovery code");
  await expectText(page, ".recovery-code", "Your old secret link no longer works");
  expect(await tokenIn(page)).toBe(nextToken);
  await page.setViewportSize(PHONE);
  const shown = page.getByRole("textbox", { name: "Recovery code" });
  const code = await shown.inputValue();
  expect(await shown.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await expectAccessible(page);
  await page.goto("/");
  await page.getByRole("list", { name: "Recent matches" }).waitFor();
  expect(await page.locator(".reminder").count()).toBe(0);

  const other = await visit(`/player/#token=${token}`);
  await expectText(other, ".news", "opens nothing");
  await press(other, "Use a recovery code");
  await other.getByRole("textbox", { name: "Recovery code" }).fill(code.slice(1));
  await press(other, "Open my player");
  await expectText(other, "dialog .fault", "opens nothing");
  await other.getByRole("textbox", { name: "Recovery code" }).fill(code.toLowerCase());
  await press(other, "Open my player");
  await expectText(other, ".news", "You play as");
  expect(await tokenIn(other)).toBe(nextToken);
});

test("forgetting leaves only the language, theme and sound, in every tab, even one that was away", async () => {
  const page = await visit("/player/");
  const [pair, away] = [await page.context().newPage(), await page.context().newPage()];
  await pair.goto("/");
  await pair.getByRole("link", { name: "Play on this device" }).click();
  await press(pair, "I am Player 1");
  await away.goto("/room/?start=host");
  await away.getByRole("dialog").getByRole("textbox").first().fill("Núria's class");
  await away.goto("/api/server");
  await page.evaluate(() => {
    const values = { lang: "en", theme: "dark", sound: true, "something.later": "Núria" };
    for (const [name, value] of Object.entries(values))
      localStorage[`sobremesa.${name}`] = JSON.stringify({ format: 1, value });
  });

  await press(page, "Forget me here");
  await pair.getByRole("link", { name: "Play on this device" }).waitFor();
  for (const tab of [page, pair]) {
    await expect
      .poll(() => tab.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)].sort()))
      .toEqual(["sobremesa.lang", "sobremesa.sound", "sobremesa.theme"]);
  }
  await away.goBack();
  await away.getByRole("dialog").waitFor();
  expect(await away.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Núria");
});

test("a host's link works once, and their recovery code brings the controls back", async () => {
  const { code, host } = await makeRoom();
  const wall = await visit(`/room/?code=${code}#host=${host}`);
  await press(wall, "Host's link");
  await press(wall, "Show the link");
  const link = await wall.getByRole("textbox", { name: "One-time link" }).inputValue();
  expect(link).not.toContain(host);
  await press(wall, "Make a recovery code");
  await wall.locator(".question").getByRole("button", { name: "Make a recovery code" }).click();
  const recovery = await wall.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await (await visit(link)).locator(".host-controls").waitFor();

  const late = await visit(link);
  await expectText(late, "#toast", "A link works once");
  await late.goto("/room/");
  await press(late, "Recover a room's controls");
  await late.getByRole("dialog").getByLabel("Room code").fill(code);
  await late.getByLabel("Recovery code").fill(recovery);
  await press(late, "Open the controls");
  await late.locator(".host-controls").waitFor();
});

test("a host is asked before being forgotten, and then no tab has the room's controls", async () => {
  const { code, host } = await makeRoom({ name: "1r DAM" });
  const wall = await visit(`/room/?code=${code}#host=${host}`);
  await wall.locator(".host-controls").waitFor();
  const page = await wall.context().newPage();
  await page.goto("/player/");
  await press(page, "Forget me here");
  await expectText(page, "dialog", "no longer control 1r DAM");
  expect(await stored(page, `room.${code}`)).toHaveProperty("hostToken", host);
  await page.getByRole("dialog").getByRole("button", { name: "Forget me here" }).click();
  await wall.waitForURL(({ pathname }) => pathname === "/");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(new RegExp(`${host}|${code}`));
});

test("progress has its pictures and its CSV, and the admiral can be made to forget", async () => {
  const token = await makeVeteran();
  const page = await visit(`/player/#token=${token}`);
  await expectText(page, ".figures", /Last2Best2Mean3Hard CPU≈ \d+/);
  await expectText(page, ".shares", /Matches won2 of 5 · 40%CPU admiral0 of 3 · 0%=Pau2 of 2 · 100%/);
  await page.getByRole("img", { name: "Most often: A5, B5" }).waitFor();
  await expectText(page, "#progress", /Hands won[01] of 1.*Better move chosen.*Your best weapons/);
  await expectText(page, "#admiral", /Matches remembered: 3You /);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);

  const { text } = await download(page, () => press(page, "Download your matches (CSV)"));
  expect(text).toMatch(/^\uFEFF/);
  expect(text).toContain("'=Pau");
  await press(page, "Make it forget");
  await expectText(page, "#admiral", "has forgotten");
  expect((await call("GET", "/players/me/habits", token)).games.battleship).toEqual([]);
});

test("home lists the matches where a person is waiting first, flags its tab, and removes old ones", async () => {
  const [anna, marta] = [await makeVeteran(), await makePlayer("<b>Marta</b>")];
  const id = await meet(marta, anna, { ...SMALL, turnSeconds: 86_400 });
  for (const game of ["enchant", "set-i-mig", "battleship"]) await call("POST", "/matches", anna, { game });
  await expectListed(anna, 11, { ended: 7 });
  const page = await visitAs(anna, "/", { viewport: PHONE });
  await press(page, "Show all 4");
  await expectText(page, ".shelf li:last-child", /against <b>Marta<\/b>Their turn0–0/);
  expect(await page.title()).not.toContain("Your turn");

  await call("POST", `/matches/${id}/moves`, marta, { move: { type: "fire", cell: "A1" } });
  await expect.poll(() => page.title()).toMatch(/^● Your turn · /);
  await expectText(page, ".shelf li", /Marta<\/b>Your turn0–[01]2[34] h left/);
  await expectAccessible(page);

  await page.setViewportSize(DESKTOP);
  const recent = page.getByRole("list", { name: "Recent matches" }).getByRole("listitem");
  await recent
    .getByRole("button", { name: /^Remove: Battleship against =Pau/ })
    .first()
    .click();
  await expect.poll(() => recent.count()).toBe(6);
  await page.reload();
  await expect.poll(() => recent.count()).toBe(6);
});
