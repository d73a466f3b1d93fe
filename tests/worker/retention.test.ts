import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { standInForKv } from "./kv-stand-in.ts";
import { dump, newPlayer, newRoom, ringNext, setRetention } from "./people.ts";
import {
  alarmOf,
  call,
  connect,
  create,
  DAY,
  eventually,
  pass,
  ringAlarm,
  SECOND,
  SMALL,
  storedEvents,
  untilLogged,
  useStoppedClock,
} from "./support.ts";

useStoppedClock();

async function endedWithRetention(days) {
  const seat = await create();
  await untilLogged(seat.id);
  await setRetention(env.MATCHES.getByName(seat.id), days);
  pass(2 * SECOND);
  await seat.resign();
  await eventually(async () => {
    await ringAlarm(seat.id);
    return alarmOf(seat.id);
  }).not.toBe(Date.now() + 5 * SECOND);
  return seat;
}

test("an ended match is erased after RETENTION_DAYS, and its entry in KV is set to expire", async () => {
  const put = vi.spyOn(Object.getPrototypeOf(env.LOG), "put").mockResolvedValue();
  onTestFinished(() => put.mockRestore());
  const seat = await endedWithRetention("30");
  // Not from now, since each retry of a poll moves the stopped clock on.
  const erasure = Date.parse((await storedEvents(seat.id)).at(-1).at) + 30 * DAY;
  expect(await alarmOf(seat.id)).toBe(erasure);
  expect(put.mock.calls.map(([, , settings]) => settings)).toEqual([{ expirationTtl: (30 * DAY) / SECOND }]);

  const socket = await connect(seat);
  await ringNext(env.MATCHES.getByName(seat.id));
  expect((await socket.next("problem")).problem.code).toBe("no_such_match");
  expect(await seat.read()).toMatchObject({ status: 404 });
  expect([await dump(env.MATCHES.getByName(seat.id)), await alarmOf(seat.id)]).toEqual(["", null]);
});

test.each([undefined, "0", "-1", "a month"])("RETENTION_DAYS of %j erases nothing", async (days) => {
  standInForKv();
  const seat = await endedWithRetention(days);
  expect(await alarmOf(seat.id)).toBeNull();
});

test("an ended room is erased too", async () => {
  const room = await newRoom();
  await setRetention(room.stub(), "1");
  await room.act("end");
  const endedAt = Date.now();
  await ringNext(room.stub());
  expect([Date.now() - endedAt, (await call(room.path)).status]).toEqual([DAY, 404]);
});

test("a room that never ends is erased as if it had after 7 days with no change", async () => {
  await setRetention((await newRoom()).stub(), "1");
  const [unused, joined] = [await newRoom(), await newRoom()];
  const madeAt = Date.now();
  pass(5 * DAY);
  await joined.add("Ada");
  const daysUntilErased = async (room) => {
    for (let ring = 0; ring < 2 && (await dump(room.stub())); ring++) await ringNext(room.stub());
    return [(Date.now() - madeAt) / DAY, await dump(room.stub())];
  };
  expect(await daysUntilErased(unused)).toEqual([8, ""]);
  expect(await daysUntilErased(joined)).toEqual([13, ""]);
});

test("a room is kept while one of its matches is in play, and with no RETENTION_DAYS", async () => {
  const [idle, playing] = [await newRoom(), await newRoom()];
  pass(100 * DAY);
  await idle.read();
  expect(await runDurableObjectAlarm(idle.stub())).toBe(false);

  await playing.add("Ada", "Bo");
  await playing.act("start");
  await setRetention(playing.stub(), "1");
  pass(100 * DAY);
  await playing.read();
  await runDurableObjectAlarm(playing.stub());
  expect(await playing.read()).toMatchObject({ status: "playing" });
});

test("a room that ended before RETENTION_DAYS was set is erased once it is opened", async () => {
  const room = await newRoom();
  await room.act("end");
  pass(2 * DAY);
  await setRetention(room.stub(), "1");
  await room.read();
  await runDurableObjectAlarm(room.stub());
  expect((await call(room.path)).status).toBe(404);
});

test("a player's list loses an erased match, and its opponent's name with the last of theirs", async () => {
  const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bonaventura")];
  await setRetention(ada.stub(), "30");
  const meet = async (played) => {
    const invited = await ada.create({ ...SMALL, opponent: "friend" });
    await (await bo.join(invited)).resign();
    await eventually(async () => (await ada.progress()).played).toBe(played);
    return invited.id;
  };
  await meet(1);
  pass(10 * DAY);
  const later = await meet(2);

  await ringNext(ada.stub());
  expect(await ada.matches()).toMatchObject([{ id: later, opponent: { name: "Bonaventura" } }]);
  pass(10 * DAY);
  await runDurableObjectAlarm(ada.stub());
  expect(await dump(ada.stub())).not.toContain("Bonaventura");
  expect([await ada.matches(), await ada.progress()]).toMatchObject([[], { played: 2, won: 2 }]);
});
