import { expect, test } from "vitest";
import { tapLine } from "./battleship/table.ts";
import { expectText, sitDown } from "./harness.ts";

const showTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** No timer fires on this page, so a socket that comes back did not wait for its next attempt. */
async function sitWithTimeStopped() {
  const seat = await sitDown({ game: "enchant" });
  await seat.page.clock.install();
  await seat.page.clock.pauseAt(Date.now() + 600_000);
  return seat;
}

function castElsewhere({ page, id, token }) {
  const headers = { authorization: `Bearer ${token}` };
  return page.request.post(`/api/matches/${id}/moves`, { headers, data: { move: { type: "enchant" } } });
}

test.for(["network", "tab"])("a lost socket is tried again as soon as the %s is back", async (what) => {
  const seat = await sitWithTimeStopped();
  const { page } = seat;
  const line = await tapLine(page);
  await castElsewhere(seat);
  await expectText(page, ".history", "1 cast");
  await line.cut();
  await expectText(page, ".offline", /reconnecting/i);
  await castElsewhere(seat);

  line.mend();
  await expectText(page, ".history", "1 cast");
  if (what === "tab") await showTab(page);
  else await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectText(page, ".history", "2 casts");
});

test("a socket that looks open is replaced after a long sleep, and not after a glance away", async () => {
  const seat = await sitWithTimeStopped();
  const { page } = seat;
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.reload();
  await expect.poll(() => sockets).toBe(1);
  await showTab(page);
  await castElsewhere(seat);
  await expectText(page, ".history", "1 cast");
  expect(sockets).toBe(1);

  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await showTab(page);
  await expect.poll(() => sockets).toBe(2);
  await castElsewhere(seat);
  await expectText(page, ".history", "2 casts");
});
