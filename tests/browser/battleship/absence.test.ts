import { expect, test } from "vitest";
import { connect, expectText, press, sitDown, visit } from "../harness.ts";
import { againstCpu, button, cellsOf, fire, resign, SMALL, tapLine } from "./table.ts";

const idOf = (page) => new URL(page.url()).searchParams.get("match");
const read = async (page, id = idOf(page)) =>
  (await (await page.request.get(`/api/matches/${id}`)).json()).match;
const reasonOf = async (page, id) => (await read(page, id)).result?.reason;
const agree = (page) => page.getByRole("dialog").getByRole("button", { name: "New match" }).click();

function openForFriend(options = {}) {
  return sitDown({ game: "battleship", options: { ...SMALL, opponent: "friend", ...options } });
}

async function join({ id, invite }) {
  const page = await visit(`/battleship/?match=${id}#invite=${invite}`);
  await press(page, "Take the seat");
  await page.locator(".stage").waitFor();
  return page;
}

test("Cancel, pressed offline, is no resignation when it arrives after the friend", async () => {
  const seat = await openForFriend();
  const line = await tapLine(seat.page);
  await line.cut();
  await press(seat.page, "Cancel the match");
  await join(seat);
  line.mend();
  await expect
    .poll(async () => (await read(seat.page)).result)
    .toEqual({ winner: null, reason: "cancelled" });
});

test("a friend who leaves before Ready can be cancelled on", async () => {
  const seat = await openForFriend({ placement: "manual" });
  await (await join(seat)).close();
  await press(seat.page, "Ready");
  await expectText(seat.page, ".editor h2", "Your fleet is ready");
  await press(seat.page, "Cancel the match");
  await expect.poll(() => reasonOf(seat.page)).toBe("cancelled");
});

test("no clock runs against a creator who is away when the friend joins", async () => {
  const page = await visit("/battleship/?start=friend");
  const link = await page.locator(".invitation input").inputValue();
  await press(page, "Ready");
  await expectText(page, ".editor h2", "Your fleet is ready");
  await page.goto("/");
  const friend = await visit(link);
  await press(friend, "Take the seat");
  await press(friend, "Ready");
  await friend.locator(".battle").waitFor();
  expect(await read(friend)).toMatchObject({ turn: 0, deadline: null });
  await expectText(friend, ".held", "The clock waits for the player to arrive");
  await button(friend, "Cancel the match").waitFor();
  await page.goBack();
  await friend.getByRole("timer").waitFor();
  expect(await button(friend, "Cancel the match").count()).toBe(0);
});

test("Play again on a match that nobody joined makes a new one", async () => {
  const { page, id } = await openForFriend();
  await press(page, "Cancel the match");
  await press(page, "Play again");
  await page.locator(".invitation input").waitFor();
  expect(idOf(page)).not.toBe(id);
});

test("a rematch offer leaves with its sender, and the series goes on afterwards", async () => {
  const seat = await openForFriend();
  const { page } = seat;
  const friend = await join(seat);
  await resign(page);
  await connect(page, () => press(page, "Rematch"));
  await expectText(friend, ".offer", "wants a rematch");
  await page.locator(".lobby").waitFor();
  await page.getByRole("link", { name: "Sobremesa" }).click();
  await button(friend, "Rematch").waitFor();

  await page.goBack();
  await press(page, "Play again");
  await press(friend, "Accept the rematch");
  await expectText(friend, ".status", "Series 1–0");
});

test("the clock stops behind Help", async () => {
  const { page } = await againstCpu({ turnSeconds: 3000 });
  await press(page, "How to play");
  await expect.poll(async () => (await read(page)).deadline).toBeNull();
});

test("New match asks first, and does not leave a friend in front of an empty seat", async () => {
  const seat = await openForFriend();
  const { page, id } = seat;
  const friend = await join(seat);
  await fire(page, "A1");
  await press(page, "New match");
  await press(page, "Keep playing");
  expect([idOf(page), await reasonOf(page, id)]).toEqual([id, undefined]);
  await press(page, "New match");
  await expectText(page, "dialog", "You resign this match");
  await agree(page);
  await friend.locator(".end-panel[data-outcome=won]").waitFor();
  await expect.poll(() => idOf(page)).not.toBe(id);
});

test("a rematch opens on a fresh layout, with the last as a choice, and a new match on the first starter", async () => {
  const { page } = await sitDown({
    game: "battleship",
    options: { fleet: "classic", placement: "manual", turnSeconds: 0 },
  });
  const layout = () => cellsOf(page, ".editor [data-ship]");
  await press(page, "Shuffle");
  const first = await layout();
  await page.reload();
  await expect.poll(layout).toEqual(first);
  await press(page, "Ready");
  await resign(page);
  await press(page, "Rematch");
  await page.locator(".editor").waitFor();
  expect(await layout()).not.toEqual(first);
  await press(page, "Last layout");
  expect(await layout()).toEqual(first);

  const rematch = await read(page);
  await press(page, "New match");
  await expect.poll(() => idOf(page)).not.toBe(rematch.id);
  expect([rematch.options.first, (await read(page)).options.first]).toEqual([1, 0]);
});
