import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { tapLine } from "../battleship/table.ts";
import { expectAccessible, expectText, newPage, PHONE, press } from "../harness.ts";
import { call, visitAs } from "../player/support.ts";
import { addMember, confirm, expectBoard, makeRoom, PROJECTOR, pairsOf, readRoom } from "./support.ts";

const NAMES = ["Ada", "Montserrat Puigdomènech", "Bo", "José María", "Aleix", "Fatima"];

/** Checks that so many things are whole on the screen, with nothing to scroll, in type of at least this size. */
async function expectInSight(page: Page, selector: string, count: number, pixels: number) {
  await expect.poll(() => page.locator(selector).count()).toBe(count);
  const faults = () =>
    page.locator(selector).evaluateAll(
      (elements, least) =>
        elements.flatMap((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const corners = [
            document.elementFromPoint(left + 2, top + 2),
            document.elementFromPoint(right - 2, bottom - 2),
          ];
          const size = Number.parseFloat(getComputedStyle(element).fontSize);
          return corners.every((found) => element.contains(found)) && size >= least
            ? []
            : `${element.textContent}, ${size}px`;
        }),
      pixels,
    );
  await expect.poll(faults).toEqual([]);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

test("a projector shows a class of thirty at once, and follows a bounded number of matches", async () => {
  const { code, host } = await makeRoom({ name: "1r DAM", breakSeconds: 0, options: { turnSeconds: 0 } });
  const tokens = {};
  for (const name of ["Mohamed El Amrani", "Mohamed El Idrissi"]) tokens[name] = await addMember(code, name);
  const addUpTo = async (count) => {
    for (let at = Object.keys(tokens).length; at < count; at++) {
      const name = `${NAMES[at % NAMES.length].slice(0, 21)} ${at}`;
      tokens[name] = await addMember(code, name);
    }
  };
  await addUpTo(30);
  const wall = await newPage({ viewport: PROJECTOR });
  const sockets = new Set();
  wall.on("websocket", (socket) => {
    if (socket.url().includes("/matches/")) sockets.add(socket.on("close", () => sockets.delete(socket)));
  });
  await wall.route("/api/server", (route) =>
    route.fulfill({ json: { addresses: ["http://192.168.1.20:8787"] } }),
  );
  await wall.goto(`/room/?code=${code}#host=${host}`);
  await expectText(wall, ".address", "192.168.1.20:8787/room");
  await expectInSight(wall, ".standings .name", 30, 20);
  await expectInSight(wall, ".way-in .code", 1, 100);
  await expectAccessible(wall);

  await press(wall, "Start");
  const [{ id, names }] = await pairsOf(code, 1);
  await expect.poll(() => wall.locator(".small-boards svg").count()).toBe(15);
  await expectInSight(wall, ".standings .name", 30, 20);
  await expectInSight(wall, ".wall .name", 30, 17);
  const isWhole = (parts) => parts.map(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth);
  for (const surname of ["Amrani", "Idrissi"])
    expect(await wall.getByText(surname, { exact: true }).evaluateAll(isWhole)).toEqual([true, true]);
  await expectAccessible(wall);
  await wall.locator(".wall li button").first().click();
  await call("POST", `/matches/${id}/moves`, tokens[names[0]], { move: { type: "fire", cell: "B2" } });
  await expectText(wall, ".commentary", `${names[0]}: missile at B2`);
  await expectAccessible(wall);
  await wall.keyboard.press("Escape");

  await addUpTo(40);
  await confirm(wall, "Close the round");
  await expectText(wall, ".wall > button", "Matches 1–16 of 20");
  await expect.poll(() => sockets.size).toBe(16);
  await wall.locator(".wall > button").click();
  await expect.poll(() => sockets.size).toBe(4);
  await expectInSight(wall, ".standings .name", 32, 18);
  await press(wall, "Places 1–32 of 40: show the next");
  await expectInSight(wall, ".standings .name", 8, 18);
  await wall.setViewportSize(PHONE);
  await expectAccessible(wall);
  await confirm(wall, "End the tournament");
  await wall.locator(".podium").waitFor();
  await expect.poll(() => sockets.size).toBe(0);
  await wall.setViewportSize(PROJECTOR);
  await expect.poll(() => wall.locator(".standings .buchholz:visible").count()).toBeGreaterThanOrEqual(8);
});

test("a phone that is left on a desk stays out of the pairings until it is tapped", async () => {
  const options = {
    size: 4,
    fleet: [{ name: "frigate", count: 1, size: 2 }],
    placement: "manual",
    turnSeconds: 1,
  };
  const { code, host } = await makeRoom({ rounds: 2, breakSeconds: 0, options });
  const [ada, bo] = [await addMember(code, "Ada"), await addMember(code, "Bo")];
  const phone = await visitAs(ada, `/room/?code=${code}#host=${bo}`, { viewport: PHONE });
  await expectText(phone, "#toast", "opens nothing");
  await expectText(phone, ".wait", "You are in");
  await call("POST", `/rooms/${code}/start`, host);
  const [{ id }] = await pairsOf(code, 1);
  await expectBoard(phone, id);
  await expectText(phone, ".deadline .clock", /^(0:\d\d|1:00)$/);
  const move = { type: "place", ships: [{ name: "frigate", cells: ["A1", "B1"] }] };
  for (const token of [ada, bo]) await call("POST", `/matches/${id}/moves`, token, { move });

  await expectText(phone, ".wait", "Are you still there?");
  await phone.reload();
  await expectText(phone, ".room-progress", "waiting for two players");
  const { members } = await readRoom(code);
  expect(members.map(({ status }) => status)).toEqual(["away", "away"]);
  await press(phone, "I'm back");
  await expectText(phone, ".wait", "Waiting for the next round");

  await confirm(phone, "Leave the room");
  await phone.getByLabel("Your name").fill("Ada");
  await press(phone, "Join");
  await expectText(phone, ".wait", "Waiting for the next round");
  await call("DELETE", `/rooms/${code}/members/${members.find(({ name }) => name === "Ada").id}`, host);
  await expectText(phone, ".wait", "The host has removed you");

  // The room is erased while the phone is cut off.
  const line = await tapLine(phone);
  await expectText(phone, ".wait", "The host has removed you");
  await line.cut();
  await phone.locator(".offline").waitFor();
  await call("DELETE", `/rooms/${code}`, host);
  line.mend();
  await expectText(phone, ".notice", "This room has been erased");
});
