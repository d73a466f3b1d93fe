// What a page says of leaving a match is what happens.
import { expect, test } from "vitest";
import { connect, expectText, holdBack, press, sitDown, visit } from "../harness.ts";
import { call, matchIdIn } from "../player/support.ts";
import { SMALL } from "./table.ts";

const resultOf = async (id) => (await call("GET", `/matches/${id}`)).match.result;
const agree = (page) => page.getByRole("dialog").getByRole("button", { name: "New match" }).click();

/** The friend fires first, and has not yet. */
async function withFriend() {
  const options = { ...SMALL, opponent: "friend", placement: "random", first: 1 };
  const { page, id, invite } = await sitDown({ game: "battleship", options });
  const { token } = await call("POST", `/matches/${id}/join`, undefined, { invite });
  await page.locator(".battle").waitFor();
  return { page, id, token, moveFriend: (move) => call("POST", `/matches/${id}/moves`, token, { move }) };
}

async function askToLeave(page) {
  await press(page, "New match");
  await expectText(page, "dialog", "This match is cancelled");
}

test("a yes to cancelling is asked again, as a resignation, if the friend has fired meanwhile", async () => {
  const { page, id, moveFriend } = await withFriend();
  await askToLeave(page);
  await moveFriend({ type: "fire", cell: "A1" });
  await expectText(page, ".turn", "Your turn");
  await agree(page);
  await expectText(page, "dialog", "The match has moved on. You resign this match");
  expect([matchIdIn(page), await resultOf(id)]).toEqual([id, null]);
  await agree(page);
  await expect.poll(() => matchIdIn(page)).not.toBe(id);
  expect(await resultOf(id)).toEqual({ winner: 1, reason: "resigned" });
});

test("a cancel that a shot overtakes is shown as refused, and the player stays", async () => {
  const { page, id, moveFriend } = await withFriend();
  await askToLeave(page);
  const cancelling = await holdBack(page, "**/moves");
  const making = page.waitForResponse("**/api/matches");
  await agree(page);
  const cancel = await cancelling();
  await moveFriend({ type: "fire", cell: "A1" });
  await cancel.continue();
  await expectText(page, "#toast", /cancel/i);
  expect([matchIdIn(page), await resultOf(id)]).toEqual([id, null]);
  const unwanted = (await (await making).json()).match.id;
  await expect.poll(() => resultOf(unwanted)).toMatchObject({ reason: "cancelled" });
});

test("Play again after a cancelled first match is an offer, and is withdrawn in nobody's name", async () => {
  const { page, moveFriend } = await withFriend();
  await moveFriend({ type: "cancel" });
  await connect(page, () => press(page, "Play again"));
  await expectText(page, ".lobby .progress", /rematch/i);
  const offer = matchIdIn(page);
  await page.goBack();
  await expect.poll(() => resultOf(offer)).toMatchObject({ reason: "cancelled" });
  await page.goForward();
  await expect.poll(() => page.locator(".bill li").allTextContents()).toContain("Match called off");
});

test("a search ends at Back and at Cancel, and goes on after a reload", async () => {
  // Whoever an earlier test left waiting is met first, and sent away.
  const { match, token } = await call("POST", "/quick-match", undefined, {});
  await call("POST", `/matches/${match.id}/moves`, token, { move: { type: "cancel" } });
  const page = await visit("/");
  const search = async (begin) => {
    await begin();
    await page.locator(".searching").waitFor();
    return matchIdIn(page);
  };
  const first = await search(() => page.getByRole("link", { name: "Quick match" }).click());
  const second = await search(() => page.reload());
  expect([await resultOf(first), await resultOf(second)]).toMatchObject([{ reason: "cancelled" }, null]);

  await page.goBack();
  // Sooner than the server would let it lapse.
  await expect.poll(() => resultOf(second), { timeout: 14_000 }).toMatchObject({ reason: "cancelled" });
  await page.goForward();
  await expectText(page, ".notice h2", "The search has stopped");
  const third = await search(() => press(page, "Look again"));
  await press(page, "Cancel");
  await expectText(page, ".notice h2", "The search has stopped");
  expect(await resultOf(third)).toMatchObject({ reason: "cancelled" });
});
