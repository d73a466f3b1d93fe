import { expect, test } from "vitest";
import { relay, SOCKETS } from "../../support/relay.ts";
import { fire, resign } from "../battleship/table.ts";
import { expectText, LAN_HOST, newPage, origin, PHONE } from "../harness.ts";
import { call, visitAs } from "../player/support.ts";
import { addMember, expectBoard, makeRoom, pairsOf } from "./support.ts";

const isHeldAwake = (page) =>
  page.evaluate(() => [...document.querySelectorAll("video")].some((v) => !v.paused && v.videoWidth > 0));

test("on plain HTTP with no WebSockets, a member stays awake, plays, and sits out an outage", async () => {
  const line = await relay(origin);
  line.refuse(SOCKETS);
  const lan = line.origin.replace("127.0.0.1", LAN_HOST);
  const options = { placement: "random", turnSeconds: 600 };
  const { code, host } = await makeRoom({ options, rounds: 2, breakSeconds: 600 });
  const ada = await addMember(code, "Ada");
  const bru = await addMember(code, "Bru");
  const phone = await visitAs(ada, `/room/?code=${code}`, { viewport: PHONE, baseURL: lan });
  await expectText(phone, ".wait", "The host will start");
  await expect.poll(() => isHeldAwake(phone)).toBe(true);

  await call("POST", `/rooms/${code}/start`, host);
  const [{ id, names }] = await pairsOf(code, 1);
  await expectBoard(phone, id);
  if (names[0] === "Bru")
    await call("POST", `/matches/${id}/moves`, bru, { move: { type: "fire", cell: "A1" } });
  await expectText(phone, ".turn", "Your turn");
  await call("POST", `/rooms/${code}/pause`, host);
  await expectText(phone, ".held", "the room is paused");
  await call("POST", `/rooms/${code}/resume`, host);
  await phone.getByRole("timer").waitFor();
  await fire(phone, "B2");
  await expect.poll(() => isHeldAwake(phone)).toBe(true);

  // The standings are out of reach from before the countdown begins, so that it cannot win a race.
  await phone.route("**/room/?code=*", (route) => route.abort());
  await resign(phone);
  await expectText(phone, ".end-panel", "No connection");
  expect(phone.url()).toContain(id);
  await phone.unroute("**/room/?code=*");
  await expectText(phone, ".wait", /next round/i);
});

test("a projector opens by itself after an outage, and a tile that is turned away asks again", async () => {
  const { code, host } = await makeRoom({ options: { placement: "random" } });
  for (const name of ["Ada", "Bru"]) await addMember(code, name);
  await call("POST", `/rooms/${code}/start`, host);
  const wall = await newPage();
  await wall.clock.install();
  let sockets = 0;
  await wall.routeWebSocket(/\/matches\//, (socket) => {
    if (sockets++ > 0) return void socket.connectToServer();
    socket.send(JSON.stringify({ type: "problem", problem: { status: 429, code: "too_many_sockets" } }));
  });
  await wall.route("**/api/rooms/**", (route) => route.abort());
  await wall.goto(`/room/?code=${code}&view=projector`);
  await expectText(wall, ".notice", "No connection");
  await wall.unroute("**/api/rooms/**");
  const drawn = async () => {
    await wall.clock.runFor(500);
    return wall.locator(".small-boards svg").count();
  };
  await expect.poll(drawn).toBe(1);
  expect(sockets).toBeGreaterThan(1);
});

test("where there is a wake lock, it is held for a match and no longer", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.locks = new Set();
    const request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const held = () => page.evaluate(() => window.locks.size);
  await page.goto("/battleship/?start=classic");
  await fire(page, "A1");
  await expect.poll(held).toBe(1);
  await resign(page);
  await expect.poll(held).toBe(0);
});
