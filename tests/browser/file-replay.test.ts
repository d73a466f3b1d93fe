import { expect, test } from "vitest";
import { recordOf } from "../../bots/record.ts";
import { BotMatch } from "../../bots/referee.ts";
import { expectAccessible, expectText, press, sitDown, visit } from "./harness.ts";

/** As the arena saves it: the first bot sinks the only ship with its second shot. */
function arenaRecord() {
  const botMatch = new BotMatch({ size: 3, fleet: [{ name: "raft", count: 1, size: 2 }] }, "seed");
  for (const seat of [0, 1]) botMatch.place(seat, [["A1", "B1"]]);
  for (const cell of ["A1", "C3", "B1"]) botMatch.fire([cell]);
  return JSON.stringify(recordOf(botMatch));
}

function pick(page, label, text) {
  const file = { name: "record.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.getByLabel(label).setInputFiles(file);
}

test("a match that the arena saved is checked, replayed and reviewed, and outlasts a reload", async () => {
  const page = await visit("/");
  const asked = [];
  await press(page, "Check a record");
  await pick(page, "Check a record file", arenaRecord());
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await press(page, "Replay it");
  await expectText(page, ".caption", /^0 \/ 7/);
  await press(page, "Last move");
  await press(page, "Step back");
  await expectText(page, ".caption", /^6 \/ 7.*C3/);
  await page.reload();
  await expectText(page, ".caption", /^6 \/ 7.*C3/);
  await page.locator(".replay progress").waitFor({ state: "detached" });
  await expectAccessible(page);
  expect(asked).toEqual([]);

  await pick(page, "Open a record file", arenaRecord().replace('"miss"', '"hit"'));
  await expectText(page, "main > [role=alert]", /events\[\d+\]\.result/);
  await expectText(page, ".caption", /^6 \/ 7/);
  await press(page, "Close the replay");
  await page.reload();
  await expectText(page, ".match-view", /Open a match's record/);
});

test("another game's record opens on that game's page", async () => {
  const { page, id } = await sitDown({ game: "set-i-mig", options: { script: [1, 1, 7] } });
  await press(page, "Stand");
  await page.locator(".end-panel").waitFor();
  const record = await (await page.request.get(`/api/matches/${id}/record`)).text();
  await page.goto("/battleship/?start=replay");
  await pick(page, "Open a record file", record);
  await page.locator(".replay .card-table").waitFor();
});
