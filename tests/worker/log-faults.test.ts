import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { makeKey, writeEntry } from "../../worker/log/entry.ts";
import { logSchema } from "../../worker/protocol/log.ts";
import { standInForKv } from "./kv-stand-in.ts";
import {
  alarmOf,
  call,
  create,
  DAY,
  HOUR,
  linesOf,
  pass,
  ringAlarm,
  SECOND,
  SMALL,
  typesOf,
  useStoppedClock,
  waitForAlarm,
  wholeLog,
} from "./support.ts";

useStoppedClock();

async function playAndEnd() {
  const seat = await create(SMALL);
  expect(typesOf(await seat.fire("A1"))).toEqual(["shot", "shot"]);
  await seat.resign();
  return seat;
}

async function settle({ id }) {
  for (let alarm = 0; alarm < 50 && (await alarmOf(id)) !== null; alarm++) await waitForAlarm(id);
  expect(await alarmOf(id)).toBeNull();
}

async function expectEveryLineOnce(kv, seats) {
  const log = await wholeLog();
  for (const seat of seats) {
    expect(linesOf(log, seat.id)).toEqual((await seat.get("log")).text.trimEnd().split("\n"));
    const stored = kv.writes.findLast(({ key }) => key.endsWith(seat.id));
    expect(JSON.parse(stored.value).events).toEqual((await seat.read()).events);
  }
}

test("a match costs two writes, and never two in one second", async () => {
  const kv = standInForKv();
  const seat = await playAndEnd();
  await settle(seat);
  expect(kv.attempts).toHaveLength(2);
  await expectEveryLineOnce(kv, [seat]);
});

test("a long match is backed up once an hour, and only when it has moved", async () => {
  const kv = standInForKv();
  const seat = await create({ turnSeconds: 0 });
  for (const cell of ["A1", "A2", "A3", "A4", "A5"]) {
    await seat.fire(cell);
    pass(HOUR / 4);
  }
  for (let alarm = 0; alarm < 3; alarm++) {
    pass(DAY);
    await ringAlarm(seat.id);
  }
  expect(kv.writes.map(({ value }) => JSON.parse(value).events.length)).toEqual([3, 11, 13]);
});

test("while KV is down play goes on and retries back off, across evictions too", async () => {
  const kv = standInForKv();
  kv.down = true;
  const seat = await playAndEnd();
  expect(await call("/api/log")).toMatchObject({ status: 503, code: "log_unavailable" });
  expect((await seat.get("log")).text).toContain(" END ");
  for (let retry = 0; retry < 12; retry++) {
    await waitForAlarm(seat.id);
    await alarmOf(seat.id);
    await abortAllDurableObjects();
  }
  const gaps = kv.attempts.slice(1).map((at, index) => (at - kv.attempts[index]) / SECOND);
  expect(gaps).toEqual([5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600]);
  kv.down = false;
  await settle(seat);
  await expectEveryLineOnce(kv, [seat]);
});

test("a write that never answers holds up neither moves nor the clock", async () => {
  const kv = standInForKv();
  kv.hanging = true;
  const seat = await create();
  await seat.fire("A1");
  pass(60 * SECOND);
  await ringAlarm(seat.id);
  expect(typesOf(await seat.read(5))).toEqual(["timeout", "shot"]);
  await seat.resign();
  kv.hanging = false;
  await settle(seat);
  await expectEveryLineOnce(kv, [seat]);
});

test("a 429 is retried", async () => {
  const kv = standInForKv();
  const seat = await playAndEnd();
  pass(2 * SECOND);
  kv.writes.push({ ...kv.writes[0], at: Date.now() });
  await settle(seat);
  expect(kv.attempts).toHaveLength(3);
  await expectEveryLineOnce(kv, [seat]);
});

test("a spent quota delays the log until the next day", async () => {
  const kv = standInForKv({ writesADay: 3 });
  const start = Date.now();
  const seats = [];
  for (let count = 0; count < 4; count++) seats.push(await playAndEnd());
  for (const seat of seats) await settle(seat);
  expect(Date.now() - start).toBeGreaterThan(DAY);
  await expectEveryLineOnce(kv, seats);
});

test("a listed match is current though KV lags behind it", async () => {
  standInForKv({ lagMs: 60 * SECOND });
  const seat = await create({ turnSeconds: 0 });
  expect(await wholeLog()).toBe("");
  pass(60 * SECOND);
  await seat.resign();
  expect(await wholeLog()).toBe((await seat.get("log")).text);
});

test.each([2, 5])("%i empty pages before each full one lose no match", async (emptyPages) => {
  const kv = standInForKv({ emptyPages });
  const seats = [];
  for (let count = 0; count < 21; count++) seats.push(await create(SMALL));
  await expectEveryLineOnce(kv, seats);
});

test.each(["nonsense", "match:/nonsense"])("the cursor %s is the caller's mistake", async (cursor) => {
  standInForKv();
  expect(await call(`/api/log?cursor=${cursor}`)).toMatchObject({ status: 400, code: "wrong_cursor" });
});

/** Stores one ended match's entry under many ids. Gives them newest first. */
async function fillLog(kv, count) {
  const seat = await create({}, { game: "enchant" });
  await seat.move({ type: "finish" });
  await settle(seat);
  const { value } = kv.writes.splice(0).at(-1);
  return Array.from({ length: count }, (_, age) => {
    const startedAt = new Date(Date.now() - age * SECOND).toISOString();
    const entry = { ...JSON.parse(value), id: `${age}`.padStart(16, "0"), startedAt };
    kv.writes.push({ key: makeKey(entry), value: JSON.stringify(entry), at: 0 });
    return entry.id;
  });
}

const idsIn = (log) => log.match(/\w+(?= START)/g);
const nextOf = ({ headers }) => /<(.+)>/.exec(headers.get("link"))[1];

test("downloading the log spends one list on the first page, and one for each thousand matches", async () => {
  const kv = standInForKv();
  const ids = await fillLog(kv, 1050);
  expect(idsIn(await wholeLog())).toEqual(ids);
  expect(kv.lists).toBe(3);
});

test("a download goes on where it was after an eviction, though older matches have expired", async () => {
  const kv = standInForKv();
  const ids = await fillLog(kv, 70);
  const third = nextOf(await call(nextOf(await call("/api/log"))));
  await abortAllDurableObjects();
  kv.writes.splice(25, 10);
  expect(idsIn(await wholeLog(third))).toEqual(ids.slice(40));
});

test("the JSON has the plain log's pages, and sets apart a match of a later format", async () => {
  const kv = standInForKv();
  const [later, ...ids] = await fillLog(kv, 25);
  const [write] = kv.writes;
  write.value = JSON.stringify({ ...JSON.parse(write.value), format: 99, game: "chess" });
  const first = await call("/api/log.json?lang=es");
  const second = await call(nextOf(first));
  expect([...first.matches, ...second.matches].map(({ id }) => id)).toEqual(ids);
  expect(first.unreadable).toEqual([
    { id: later, code: "newer_format", detail: expect.stringContaining("99") },
  ]);
  const lines = second.matches.flatMap(({ id, events }) =>
    events.map(({ at, text }) => `${at} ${id} ${text}\n`),
  );
  expect(lines.join("")).toBe(await wholeLog(nextOf(await call("/api/log?lang=es"))));
  expect(second.headers.get("link")).toBeNull();
});

test("the JSON tells how each match stands in fields, whatever its ships are called", async () => {
  const kv = standInForKv();
  const fleet = [{ name: "a, between friends, b", count: 1, size: 2 }];
  const made = [
    await create({ fleet, turnSeconds: 0 }),
    await create({ fleet, opponent: "friend", turnSeconds: 0 }),
    await playAndEnd(),
  ];
  const quick = await call("/api/quick-match", { method: "POST", body: {} });
  await expect.poll(() => new Set(kv.writes.map(({ key }) => key)).size, { timeout: 60_000 }).toBe(4);
  const log = JSON.parse((await call("/api/log.json")).text);
  expect(logSchema.parse(log)).toEqual(log);
  const logged = ({ id }) => log.matches.find((match) => match.id === id);
  expect([...made, quick.match].map(logged).map(({ status, pairedBy }) => [status, pairedBy])).toEqual([
    ["playing", undefined],
    ["waiting", undefined],
    ["ended", undefined],
    ["waiting", "quick-match"],
  ]);
  const { match, events } = await made[2].read();
  expect(logged(match)).toMatchObject({
    game: match.game,
    options: match.options,
    result: match.result,
    events,
  });
});

test.each([
  [undefined, undefined],
  [DAY, 86_400],
  [-DAY, 60],
  [36_500 * DAY, undefined],
])("an entry that expires in %s ms is given a life that KV accepts", async (wait, expirationTtl) => {
  const kv = { put: async (_key, _value, options) => options };
  const entry = { id: "a", startedAt: new Date().toISOString() };
  expect(await writeEntry(kv, entry, wait && Date.now() + wait)).toEqual({ expirationTtl });
});
