import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { dump, eventually, newRoom, ringNext } from "./people.ts";
import { alarmOf, call, connect, create, DAY, pass, ringAlarm, SECOND, useStoppedClock } from "./support.ts";

useStoppedClock();

/** As an operator would, but for the objects that are already in memory too. */
async function setRetention(stub, days) {
  const variables = await runInDurableObject(stub, (object) => ({
    set: (value) => Object.assign(object.env, { RETENTION_DAYS: value }),
  }));
  variables.set(days);
  onTestFinished(() => variables.set(undefined));
}

async function endedWithRetention(days) {
  const seat = await create();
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
  const erasure = Date.now() + 30 * DAY;
  expect(await alarmOf(seat.id)).toBe(erasure);
  expect(put.mock.calls.map(([, , settings]) => Object.values(settings ?? {}).some(Boolean))).toEqual([
    false,
    true,
  ]);

  const socket = await connect(seat);
  await ringNext(env.MATCHES.getByName(seat.id));
  expect((await socket.next("problem")).problem.code).toBe("no_such_match");
  expect(await seat.read()).toMatchObject({ status: 404 });
  expect([await dump(env.MATCHES.getByName(seat.id)), await alarmOf(seat.id)]).toEqual(["", null]);
});

test.each([undefined, "0", "-1", "a month"])("RETENTION_DAYS of %j erases nothing", async (days) => {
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
