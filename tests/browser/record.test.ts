import { expect, test } from "vitest";
import { createChance } from "../../engine/chance.ts";
import { replay } from "../../engine/replay.ts";
import { commitFleet } from "../../games/battleship/view.ts";
import { gameNamed } from "../../games/registry.ts";
import { verifyRecord } from "../../games/verify.ts";
import { againstCpu, fire, resign } from "./battleship/table.ts";
import { DESKTOP, download, expectAccessible, expectText, PHONE, press, sitDown, visit } from "./harness.ts";

const REPLAY_TOTAL = ".replay [aria-label=You] .total";

/** The player stands on 2, which is a slip, and the bank goes over. */
async function endedMatch(browser = {}) {
  const seated = await sitDown({ game: "set-i-mig", options: { script: [1, 1, 1, 7] } }, browser);
  await press(seated.page, "Another card");
  await expectText(seated.page, "[aria-label=You] .total", "2");
  await press(seated.page, "Stand");
  await seated.page.locator(".end-panel").waitFor();
  return seated;
}

const follow = (page, name) => download(page, () => page.getByRole("link", { name }).click());

function pick(page, text) {
  const file = { name: "record.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.getByLabel("Check a record file").setInputFiles(file);
}

test("the replay steps back and forth, with the review", async () => {
  const { page } = await endedMatch({ viewport: PHONE });
  await press(page, "Replay and review");
  await expectText(page, REPLAY_TOTAL, "1");
  await expectText(page, ".comment", /with 1\. The player drew\. That was best/);
  // A phone has room for one row of controls, so there the slider is the way to either end.
  await page.getByRole("slider").press("End");
  await expectText(page, ".replay .call", "The bank goes over");
  await press(page, "Step back");
  await expectText(page, REPLAY_TOTAL, "2");
  expect(await page.locator(".replay [aria-label=Bank] .card").count()).toBe(0);
  await page.getByRole("slider").press("ArrowLeft");
  await expectText(page, ".caption", /^0 \/ 2/);
  expect(await page.locator(".bill li:visible").count()).toBe(2);
  await press(page, "Hand 1, with 2");
  await expectText(page, ".comment", /stood\. That wins .* the other choice/);
  await expectAccessible(page);

  await page.setViewportSize(DESKTOP);
  await press(page, "Last move");
  await expectText(page, ".replay .call", "The bank goes over");
  await press(page, "First move");
  await expectText(page, ".caption", /^0 \/ 2/);
  await press(page, "Play");
  await expectText(page, ".replay .call", "The bank goes over");
  await press(page, "Close the replay");
  expect(await page.locator(".card-table:visible").count()).toBe(1);
  expect(await page.locator(".bill li:visible").first().textContent()).toMatch("You win");
  await press(page, "Rematch");
  await page.getByRole("button", { name: "Stand" }).waitFor();
});

test("the record is checked against the commitment seen at the start", async () => {
  const { page, id } = await endedMatch();
  await press(page, "Check fair play");
  await expectText(page, ".report", /The record holds.*the result among them/);
  await expectAccessible(page);
  await press(page, "Close");

  // A server that swapped the whole match for another, sound in itself.
  const other = await endedMatch();
  const swapped = await (await page.request.get(`/api/matches/${other.id}/record`)).json();
  await page.route("**/record", (route) => route.fulfill({ json: { ...swapped, id } }));
  await press(page, "Check fair play");
  await expectText(page, ".report", /does not hold.*commitment/);
});

test("a fleet that was moved and committed again fails against the commitment seen in play", async () => {
  const { page, id } = await againstCpu();
  await resign(page);
  await page.reload();
  await press(page, "Check fair play");
  await expectText(page, ".report", /The record holds/);
  await press(page, "Close");

  const record = await (await page.request.get(`/api/matches/${id}/record`)).json();
  const { ships } = record.moves[0].move;
  record.moves[1].move.ships = ships;
  record.events.at(-1).reveal.fleets[1].ships = ships;
  record.events[2].commitment = commitFleet(ships, 1, createChance(record.seed));
  expect(verifyRecord(JSON.stringify(record)).ok, "it agrees with itself").toBe(true);
  await page.route("**/record", (route) => route.fulfill({ json: record }));
  await press(page, "Check fair play");
  await expectText(page, ".report", /does not hold.*events\[2\]\.commitment/);
});

test("a file with another shot, or with the winner swapped, is not the match that was seen", async () => {
  const { page, id, targets, water } = await againstCpu();
  for (const cell of [water[0], ...targets]) await fire(page, cell);
  await page.locator(".end-panel").waitFor();
  const record = await (await page.request.get(`/api/matches/${id}/record`)).json();
  const forge = (index, move) => {
    const moves = record.moves.with(index, { ...record.moves.at(index), move });
    const frames = replay(gameNamed("battleship"), { ...record, moves });
    return { ...record, moves, events: frames.flatMap(({ events }) => events), result: frames.at(-1).result };
  };
  const otherMiss = forge(2, { type: "fire", cell: water[1] });
  const resigned = forge(-1, { type: "resign" });
  expect([record.result.winner, resigned.result.winner]).toEqual([0, 1]);

  await page.goto("/");
  await press(page, "Check a record");
  for (const forged of [otherMiss, resigned, { ...resigned, id: "another" }]) {
    expect(verifyRecord(JSON.stringify(forged)).ok, "it agrees with itself").toBe(true);
    await pick(page, JSON.stringify(forged));
    await expectText(page, ".report", /does not hold.*not the match that was seen here/);
    await pick(page, JSON.stringify(record));
    await expectText(page, ".report", /The record holds.*all \d+ events/);
  }
});

test("a record file verifies however it was saved, and a changed one says where", async () => {
  const { page, id } = await endedMatch();
  expect((await follow(page, "Download the log")).text).toMatch(/START[\s\S]*END/);
  const { name, text } = await follow(page, "Download the record");
  expect(name).toMatch(RegExp(`${id}\\.json$`));
  const record = JSON.parse(text);

  const stranger = await visit("/");
  await press(stranger, "Check a record");
  await pick(stranger, `\uFEFF${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}`);
  await expectText(stranger, ".report", /The record holds.*was not seen here/);

  record.events[2].card = 5;
  // As PowerShell's `>` saves it.
  await pick(stranger, Buffer.from(`\uFEFF${JSON.stringify(record)}\r\n`, "utf16le"));
  await expectText(stranger, ".report", /does not hold.*events\[2\]\.card/);
  await expectAccessible(stranger);
  await pick(stranger, "<html>");
  await expectText(stranger, ".report", /does not hold.*JSON/);
});
