import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fire } from "../battleship/table.ts";
import {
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
import { call } from "../player/support.ts";
import { addMember, confirm, expectBoard, namesOn, PROJECTOR, pairsOf, readRoom } from "./support.ts";

/** Plain HTTP, as on a school's network: no clipboard and no `crypto.subtle`. */
const LAN = origin.replace("127.0.0.1", LAN_HOST);
const ON_PHONE = { viewport: PHONE, hasTouch: true };
const BO = "=<b>Bo</b>";

async function hostRoom(wall: Page) {
  await wall.getByRole("link", { name: "Host a room" }).click();
  await wall.getByLabel("Name of the room").fill("1r DAM");
  await expectText(
    wall,
    ".pairings",
    /5 rounds, about 26–43 min.*29 rounds.*20 min, at about 5–8 min a match/,
  );
  await expectAccessible(wall);
  await wall.getByLabel("Break, in seconds").fill("1");
  await wall.getByText("Rules:").click();
  expect(await wall.getByText(/Opponent|Who fires first/).count()).toBe(0);
  await wall.getByLabel("No clock").check();
  await wall.getByLabel("My own").check();
  for (let kinds = 5; kinds > 1; kinds--) await wall.locator(".fleet-table .icon-button").first().click();
  await wall.getByLabel("Board size").fill("2");
  await wall.getByText("Rules:").click();
  await wall.getByLabel("Rounds", { exact: true }).fill("99");
  await press(wall, "Make the room");
  await expectText(wall, "dialog .fault", /^Rounds: .*50/);
  await wall.getByLabel("Rounds", { exact: true }).fill("");
  await press(wall, "Make the room");
  await expectText(wall, ".way-in .address", `${new URL(LAN).host}/room`);
  return wall.locator(".way-in .code").textContent();
}

async function join(phone: Page, name: string) {
  await phone.getByLabel("Your name").fill(name);
  await press(phone, "Join");
}

/** Each player is a phone, or the token of one who plays over the API. */
async function playOut({ id, names }, players: Record<string, Page | string>) {
  const cells = [0, 1].map(() => ["A1", "B2", "A2", "B1"]);
  for (;;) {
    const { turn } = (await call("GET", `/matches/${id}`)).match;
    if (turn === null) return;
    const [player, cell] = [players[names[turn]], cells[turn].shift()];
    if (typeof player === "string") {
      await call("POST", `/matches/${id}/moves`, player, { move: { type: "fire", cell } });
    } else {
      await player.locator(".status[data-own]").waitFor();
      await fire(player, cell);
    }
  }
}

test("a class plays a whole tournament, with a projector and phones", { timeout: 480_000 }, async () => {
  const wall = await visit(LAN, { viewport: PROJECTOR });
  const code = await hostRoom(wall);
  const { hostToken } = await stored(wall, `room.${code}`);

  // One types the address and the code, and one follows the QR code.
  const ada = await visit(`${LAN}/room`, ON_PHONE);
  await ada.getByLabel("Room code").fill("222222");
  await join(ada, "Ada");
  await expectText(ada, ".fault", /no room/i);
  await expectAccessible(ada);
  await ada.getByLabel("Room code").fill(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await press(ada, "Join");
  await expectText(ada, ".wait", "You are in");
  const bo = await visit(`${LAN}/room/?code=${code}`, ON_PHONE);
  await join(bo, "ADA");
  await expectText(bo, ".fault", "If it is yours");
  await join(bo, BO);
  await expectText(bo, ".wait", "You are in");
  const robot = (await call("POST", "/players", undefined, { name: "Robot", bot: true })).token;
  await call("POST", `/rooms/${code}/join`, robot);
  const players = { Ada: ada, [BO]: bo, Robot: robot, Rude: await addMember(code, "Rude") };
  await expect.poll(async () => (await namesOn(wall)).sort()).toEqual([BO, "Ada", "Robot (bot)", "Rude"]);

  await wall.getByRole("button", { name: "Start" }).dblclick();
  const first = await pairsOf(code, 1);
  const matchOf = (round, name) => round.find(({ names }) => names.includes(name));
  for (const name of ["Ada", BO]) await expectBoard(players[name], matchOf(first, name).id);
  expect(await ada.getByRole("button", { name: /Cancel|New match/ }).count()).toBe(0);

  // Ada finishes, is taken to the standings, and goes back to review.
  await playOut(matchOf(first, "Ada"), players);
  await expectText(ada, ".wait", "Waiting for the next round");
  await expectText(ada, ".room-progress", "Round 1 of 2 · 1 match in play");
  await expectAccessible(ada);
  await press(ada, "Review your last match");
  await ada.getByRole("link", { name: "Back to the standings" }).waitFor();
  expect(await ada.getByRole("button", { name: /Rematch|Play again/ }).count()).toBe(0);
  await wall.locator(".wall [data-status=ended] [data-won]").waitFor();
  await expect.poll(() => wall.locator(".wall .sunk[d^=M]").count()).toBe(1);

  // A latecomer watches the other match, with no fleet to be seen.
  const cy = await visit(`${LAN}/room/?code=${code}`, ON_PHONE);
  await join(cy, "Cy");
  await expectText(cy, ".wait", "You play from the next round");
  await cy.locator(".others button").click();
  await cy.locator("dialog [role=grid]").nth(1).waitFor();
  expect(await cy.locator("dialog .ship").count()).toBe(0);

  await press(wall, /Rude.*Manage/);
  await confirm(wall, "Remove");
  await expect.poll(() => wall.locator("main").textContent()).not.toContain("Rude");
  await confirm(wall, "Close the round");
  const second = await pairsOf(code, 2);
  const phones = { Ada: ada, [BO]: bo, Cy: cy };
  for (const [name, phone] of Object.entries(phones)) await expectBoard(phone, matchOf(second, name).id);

  // The host's tab is closed, and a member comes back by the room's address.
  await wall.goto(LAN);
  await expectAccessible(wall);
  await bo.goto(`${LAN}/room/?code=${code}`);
  await expectBoard(bo, matchOf(second, BO).id);
  for (const match of second) await playOut(match, { ...players, ...phones });
  await wall.getByRole("link", { name: /1r DAM/ }).click();
  for (const page of [wall, ada, bo, cy]) await page.locator(".podium").waitFor();
  const { members } = await readRoom(code);
  // Of four matches, one was stopped before a shot.
  expect(members.reduce((sum, { points }) => sum + points, 0)).toBe(3);
  await expectText(wall, ".podium [data-place='1']", members[0].name);
  await expectAccessible(wall);

  const csv = await download(wall, () => wall.getByRole("link", { name: "Standings (CSV)" }).click());
  expect(csv.name).toBe(`sobremesa-${code}.csv`);
  expect(csv.text).toMatch(/^\uFEFFRank,Name,Points/);
  const log = await download(wall, () => press(wall, "Log"));
  for (const { id } of [...first, ...second]) expect(log.text).toContain(id);

  // The host's link is shown only when asked for, and opens the controls on a phone.
  expect(wall.url() + (await wall.content())).not.toContain(hostToken);
  expect(await cy.locator(".host-controls").count()).toBe(0);
  await confirm(wall, "Host's link", "Show the link");
  await cy.goto(await wall.getByRole("textbox", { name: "One-time link" }).inputValue());
  await cy.locator(".host-controls").waitFor();
  expect(cy.url()).toBe(`${LAN}/room/?code=${code}`);
  await confirm(cy, "Erase the room");
  for (const page of [wall, ada, cy]) await expectText(page, ".notice", "This room has been erased");
  expect(await stored(wall, `room.${code}`)).toBeUndefined();
});
