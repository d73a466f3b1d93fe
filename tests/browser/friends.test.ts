import { expect, test } from "vitest";
import { expectAccessible, expectText, PHONE, press, sitDown, visit } from "./harness.ts";

async function invited() {
  const creator = await sitDown({ game: "battleship", options: { opponent: "friend", turnSeconds: 0 } });
  const link = `/battleship/?match=${creator.id}#invite=${creator.invite}`;
  const status = async () =>
    (await (await creator.page.request.get(`/api/matches/${creator.id}`)).json()).match.status;
  return { ...creator, link, status };
}

test("opening an invitation takes nothing, and it seats one player", async () => {
  const { link, status } = await invited();
  const guest = await visit(link, { viewport: PHONE });
  await expectText(guest, ".notice h2", "saved you a seat");
  await expectAccessible(guest);
  expect(await status()).toBe("waiting");

  await press(guest, "Take the seat");
  await guest.locator(".stage").waitFor();
  expect(await status()).toBe("playing");
  expect(guest.url()).not.toMatch("invite");

  const latecomer = await visit(link);
  await expectText(latecomer, ".notice h2", "This seat is taken");
  await press(latecomer, "Just watch");
  await expectText(latecomer, ".watching", "You are watching");
});

test("someone who was beaten to the seat is told so, after a reload too", async () => {
  const { page, id, invite, link } = await invited();
  const slow = await visit(link);
  await expectText(slow, ".notice h2", "saved you a seat");
  await page.request.post(`/api/matches/${id}/join`, { data: { invite } });
  await press(slow, "Take the seat");
  await expectText(slow, ".notice h2", "This seat is taken");
  await slow.reload();
  await expectText(slow, ".notice h2", "This seat is taken");
});

test("watching keeps the invitation, and a cancelled one says so", async () => {
  const { page, id, token, link } = await invited();
  const guest = await visit(link);
  await press(guest, "Just watch");
  await expectText(guest, ".watching", "You are watching");
  await guest.reload();
  await guest.getByRole("link", { name: "Back to the invitation" }).click();
  await expectText(guest, ".notice h2", "saved you a seat");
  const headers = { authorization: `Bearer ${token}` };
  await page.request.post(`/api/matches/${id}/moves`, { headers, data: { move: { type: "cancel" } } });
  await press(guest, "Take the seat");
  await expectText(guest, ".notice h2", "This invitation was cancelled");
});

const loseAnswer = (route) => route.fetch().then(() => route.abort());

test("a join whose answer is lost once is sent again by itself", async () => {
  const guest = await visit((await invited()).link);
  await guest.route("**/join", loseAnswer, { times: 1 });
  await press(guest, "Take the seat");
  await guest.locator(".stage").waitFor();
  expect(await guest.locator(".watching").count()).toBe(0);
});

test("a join whose every answer is lost locks nobody out", async () => {
  const { link, status } = await invited();
  const guest = await visit(link);
  await guest.route("**/join", loseAnswer);
  await press(guest, "Take the seat");
  await expectText(guest, "#toast", "No Sobremesa server answers");
  expect(await status()).toBe("playing");

  await guest.unroute("**/join");
  await guest.reload();
  await press(guest, "Take the seat");
  await guest.locator(".stage").waitFor();
  expect(await guest.locator(".watching").count()).toBe(0);
});

test("a rematch is offered, accepted and followed, with the series score", async () => {
  const { page: creator, id, token, link } = await invited();
  const guest = await visit(link);
  await press(guest, "Take the seat");
  await guest.locator(".stage").waitFor();
  const spectator = await visit(`/battleship/?match=${id}`);
  const headers = { authorization: `Bearer ${token}` };
  await creator.request.post(`/api/matches/${id}/moves`, { headers, data: { move: { type: "resign" } } });

  await expectText(guest, ".end-panel h2", "You win");
  await expectText(creator, ".series", "Series: Player 2 leads 1–0");
  await expectText(guest, ".series", "Series: you lead 1–0");
  await press(creator, "Rematch");
  await expectText(guest, ".offer", "wants a rematch");
  await expectAccessible(guest);
  await press(guest, "Accept the rematch");
  await press(spectator, "Watch the rematch");
  for (const page of [creator, guest, spectator]) await expect.poll(() => page.url()).not.toMatch(id);
  expect([guest.url(), spectator.url()]).toEqual([creator.url(), creator.url()]);
  await expectText(spectator, ".watching", "You are watching");
});
