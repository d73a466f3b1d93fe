import { expect, test } from "vitest";
import { download, expectAccessible, expectText, newPage, PHONE, press, refuse } from "./harness.ts";

const MORE_THAN_A_PAGE = 21;

/** A match is written to the log only after it has answered. */
async function expectLogged(page, text) {
  await expect.poll(async () => (await page.request.get("/api/log")).text()).toMatch(text);
}

/** Makes more matches than a page holds, each with a weapon that is named by its number. */
async function overfillPage(page, nameOf) {
  for (let number = 1; number <= MORE_THAN_A_PAGE; number++) {
    const weapons = [{ name: nameOf(number), minDamage: 1, maxDamage: 2, speed: 1 }];
    await page.request.post("/api/matches", { data: { game: "enchant", options: { weapons } } });
    await expectLogged(page, nameOf(number));
  }
}

test("the log shows matches newest first, in pages, and downloads whole without polling", async () => {
  const page = await newPage({ viewport: PHONE });
  await overfillPage(page, (number) => `<b>Spoon ${number}</b>`);
  let requests = 0;
  page.on("request", (request) => {
    if (request.url().includes("/api/")) requests++;
  });
  await page.clock.install();
  await page.goto("/log/");
  await expectText(page, "summary", "<b>Spoon 21</b>");
  await page.clock.runFor("10:00");
  await page.locator("summary").first().click();
  await expectText(page, "details li", /START Enchant.*commitment/);
  expect(requests).toBe(1);

  expect(await page.getByText("<b>Spoon 1</b>").count()).toBe(0);
  await press(page, "Older matches");
  await page.getByText("<b>Spoon 1</b>").waitFor();
  const { name, text } = await download(page, () => press(page, "Download it all"));
  expect(name).toBe("sobremesa.log");
  expect(text).toMatch(/Spoon 21<[\s\S]*Spoon 1</);

  await page.clock.resume();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open the match" }).click();
  await expectText(page, ".item h2", "<b>Spoon 21</b>");
});

test("a closed log asks for its secret", async () => {
  const page = await newPage();
  await page.route("**/api/log.json?*", (route) => {
    const known = route.request().headers().authorization === "Bearer sesame";
    if (known) return route.fulfill({ json: { matches: [], unreadable: [] } });
    return refuse(route, 401, "log_closed", "It needs its secret.");
  });
  await page.goto("/log/");
  await expectText(page, ".notice h2", "You have not played yet");
  await page.getByText("Do you run this server?").click();
  await page.getByLabel("Secret").fill("barley €");
  await press(page, "Open the log");
  await expectText(page, ".fault", "not the secret");
  await expectAccessible(page);

  await page.getByLabel("Secret").fill(" sesame ");
  await press(page, "Open the log");
  await expectText(page, ".notice h2", "Nobody has played yet");
  await press(page, "Refresh");
  await expectText(page, ".notice h2", "Nobody has played yet");
});

test("a headline keeps a bar in a ship's name, and tells a match that nobody joined", async () => {
  const page = await newPage();
  const post = (path, data) => page.request.post(`/api/matches${path}`, { data });
  const options = { opponent: "friend", turnSeconds: 0, fleet: [{ name: "a | b", count: 1, size: 2 }] };
  const { match, invite } = await (await post("", { game: "battleship", options })).json();
  await expectLogged(page, match.id);
  await page.goto("/log/");
  await expectText(page, "summary b", /1 a \| b \(2\), between friends, no clock$/);
  await expectText(page, "summary small", "Nobody has joined");
  await post(`/${match.id}/join`, { invite });
  await press(page, "Refresh");
  await expectText(page, "summary small", "In play");
});

test("a quick match is called one, and a ship's name makes no friend of the CPU", async () => {
  const page = await newPage();
  const post = async (path, data, token = "") =>
    (await page.request.post(`/api/${path}`, { data, headers: { authorization: `Bearer ${token}` } })).json();
  const options = { turnSeconds: 0, fleet: [{ name: "a, between friends, b", count: 1, size: 2 }] };
  const [alone, quick] = [
    await post("matches", { game: "battleship", options }),
    await post("quick-match", {}),
  ];
  await post(`matches/${quick.match.id}/moves`, { move: { type: "cancel" } }, quick.token);
  for (const { match } of [alone, quick]) await expectLogged(page, match.id);
  await page.goto("/log/");
  await expectText(page, "summary b", /classic, quick match, 30 s a turn$/);
  expect(await page.locator("summary", { hasText: "a, between friends, b" }).textContent()).toMatch(
    /In play$/,
  );
});

test("an open entry stays open in another language, on an older page too", async () => {
  const page = await newPage();
  await overfillPage(page, (number) => `Fork ${number}.`);
  await page.goto("/log/");
  await press(page, "Older matches");
  for (const number of [1, 20, 20, 21]) await page.locator("summary", { hasText: `Fork ${number}.` }).click();
  await expect.poll(() => page.getByRole("link", { name: "Open the match" }).count()).toBe(2);
  await page.getByLabel("Language").selectOption("es");
  await expect.poll(() => page.getByRole("link", { name: "Abrir la partida" }).count()).toBe(2);
  expect(await page.locator("[open] summary").allTextContents()).toEqual([
    expect.stringContaining("Fork 21."),
    expect.stringContaining("Fork 1."),
  ]);
});
