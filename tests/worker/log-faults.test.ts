import { abortAllDurableObjects, reset, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { makeKey, writeEntry } from "../../worker/log/entry.ts";
import { logSchema } from "../../worker/protocol/log.ts";
import { standInForKv } from "./kv-stand-in.ts";
import { dump, expectAlarmsToEnd, injectFault, ringNext, setRetention } from "./people.ts";
import {
  alarmOf,
  call,
  create,
  DAY,
  eventually,
  inside,
  linesOf,
  pass,
  ringAlarm,
  SECOND,
  SMALL,
  typesOf,
  untilLogged,
  useStoppedClock,
  wholeLog,
} from "./support.ts";

const MINUTE = 60 * SECOND;

useStoppedClock();
beforeEach(() => reset());

const theLog = () => env.LOG_READER.getByName("log");
const logAlarm = () => runInDurableObject(theLog(), (_, { storage }) => storage.getAlarm());
const idsIn = (log) => log.match(/\w+(?= START)/g);
const nextOf = ({ headers }) => /<(.+)>/.exec(headers.get("link"))[1];

async function start(options = { ...SMALL, turnSeconds: 0 }) {
  const seat = await create(options);
  await untilLogged(seat.id);
  return seat;
}

async function end(seat) {
  await seat.resign();
  await eventually(() => alarmOf(seat.id)).toBeNull();
  return seat;
}

async function playAndEnd() {
  const seat = await start(SMALL);
  expect(typesOf(await seat.fire("A1"))).toEqual(["shot", "shot"]);
  return end(seat);
}

async function settleLog() {
  for (let alarm = 0; alarm < 20 && (await logAlarm()) !== null; alarm++) await ringNext(theLog());
  expect(await logAlarm()).toBeNull();
}

async function expectEveryLineOnce(seats) {
  const log = await wholeLog();
  for (const seat of seats)
    expect(linesOf(log, seat.id)).toEqual((await seat.get("log")).text.trimEnd().split("\n"));
}

/** And the log's object keeps nothing of them. */
async function expectInKv(kv, seats) {
  await settleLog();
  await expectEveryLineOnce(seats);
  for (const seat of seats) {
    const stored = kv.writes.findLast(({ key }) => key.endsWith(seat.id));
    expect(JSON.parse(stored.value).events).toEqual((await seat.read()).events);
    expect(await dump(theLog())).not.toContain(seat.id);
  }
}

test("a match costs one write however long it lasts, and is in the log meanwhile", async () => {
  const kv = standInForKv();
  const seat = await start();
  for (const cell of ["A1", "A2"]) {
    await seat.fire(cell);
    pass(DAY);
    await ringAlarm(seat.id);
    await abortAllDurableObjects();
    await expectEveryLineOnce([seat]);
  }
  await expectInKv(kv, [await end(seat)]);
  expect(kv.attempts).toHaveLength(1);
});

test("an end that is told twice is written once", async () => {
  const kv = standInForKv();
  const seat = await start();
  const fault = injectFault(env.LOG_READER, "report", (calls) => calls === 0 && "after");
  await seat.resign();
  await eventually(() => kv.writes).toHaveLength(1);
  await expectAlarmsToEnd(seat.id);
  expect(fault.calls).toBeGreaterThan(1);
  expect(kv.attempts).toHaveLength(1);
});

test("while KV is down no match has an alarm, and each retry wakes one however many wait", async () => {
  const kv = standInForKv();
  kv.down = true;
  const seats = [await playAndEnd(), await playAndEnd(), await playAndEnd()];
  expect(await call("/api/log")).toMatchObject({ status: 503, code: "log_unavailable" });
  const asked = injectFault(env.MATCHES, "logEntry");
  const since = Date.now();
  for (let retry = 0; retry < 3; retry++) {
    await logAlarm();
    await abortAllDurableObjects();
    await ringNext(theLog());
  }
  expect(kv.attempts.map((at) => (at - since) / MINUTE)).toEqual([0, 0, 0, 10, 20, 30]);
  expect(asked.calls).toBe(3);
  asked.restore();
  for (const { id } of seats) expect(await alarmOf(id)).toBeNull();
  kv.down = false;
  await expectInKv(kv, seats);
});

test("a write that never answers is left to the log's alarm", async () => {
  const kv = standInForKv();
  kv.hanging = true;
  const seat = await start();
  await seat.resign();
  await eventually(() => kv.attempts).toHaveLength(1);
  await expectAlarmsToEnd(seat.id);
  kv.hanging = false;
  await expectInKv(kv, [seat]);
});

test("a log that never answers holds up neither a new match, its moves nor its clock", async () => {
  const kv = standInForKv();
  const fault = injectFault(env.LOG_READER, "report", "never answers");
  const seat = await create();
  await seat.fire("A1");
  pass(60 * SECOND);
  await ringAlarm(seat.id);
  expect(typesOf(await seat.read(5))).toEqual(["timeout", "shot"]);
  await seat.resign();
  fault.restore();
  await expectAlarmsToEnd(seat.id);
  await expectInKv(kv, [seat]);
});

test("past the day's quota a match is in the log at once, and in KV the next day", async () => {
  const kv = standInForKv({ writesADay: 2 });
  const seats = [];
  for (let count = 0; count < 4; count++) seats.push(await playAndEnd());
  await ringNext(theLog());
  expect(kv.writes).toHaveLength(2);
  await expectEveryLineOnce(seats);
  pass(DAY);
  await expectInKv(kv, seats);
});

test("past the day's lists the log says until when", async () => {
  standInForKv({ listsADay: 1 });
  pass(DAY / 2);
  expect((await call("/api/log")).status).toBe(200);
  expect(await call("/api/log")).toMatchObject({
    status: 503,
    code: "log_unavailable",
    allowance: "kv_lists",
    until: new Date(Date.now() + DAY / 2).toISOString(),
  });
});

test("a backlog goes a hundred at a time, and drops the matches that are gone", async () => {
  const kv = standInForKv();
  kv.down = true;
  const seat = await playAndEnd();
  await runInDurableObject(theLog(), (_, { storage: { sql } }) => {
    for (let copy = 0; copy < 100; copy++)
      sql.exec("INSERT INTO matches VALUES (?, '{}', ?, NULL)", `match:${copy}:gone`, Date.now());
  });
  kv.down = false;
  await ringNext(theLog());
  expect(await logAlarm()).toBe(Date.now() + 5 * SECOND);
  await expectInKv(kv, [seat]);
  expect(await dump(theLog())).not.toContain("gone");
});

test("a match that cannot answer is shown by its start, and keeps no other from KV", async () => {
  const kv = standInForKv();
  kv.down = true;
  const seats = [await playAndEnd(), await playAndEnd()];
  kv.down = false;
  const fault = injectFault(env.MATCHES, "logEntry", "before");
  const lines = (await wholeLog()).trimEnd().split("\n");
  expect(lines).toEqual(seats.map(() => expect.stringContaining(" START ")));
  const failing = fault.calls;
  fault.when = (calls) => calls === failing && "full";
  await ringNext(theLog());
  expect(kv.writes).toHaveLength(1);
  await expectInKv(kv, seats);
});

test("RETENTION_DAYS erases what the log keeps of a match that never reached KV", async () => {
  standInForKv({ writesADay: 0 });
  await setRetention(theLog(), "1");
  const seat = await start();
  await seat.resign();
  await eventually(logAlarm).not.toBeNull();
  pass(DAY);
  await runDurableObjectAlarm(theLog());
  expect([await dump(theLog()), await logAlarm()]).toEqual([expect.not.stringContaining(seat.id), null]);
});

test("a match never leaves the log while KV lags behind it", async () => {
  const kv = standInForKv({ lagMs: 60 * SECOND });
  const first = await playAndEnd();
  pass((await logAlarm()) - SECOND - Date.now());
  const second = await playAndEnd();
  await ringNext(theLog());
  await abortAllDurableObjects();
  await expectEveryLineOnce([first, second]);
  await expectInKv(kv, [first, second]);
});

test("a log in a later format is left as it is, and matches wait for it", async () => {
  standInForKv();
  const seat = await start();
  await runInDurableObject(theLog(), (_, { storage }) => {
    storage.sql.exec(`UPDATE head SET json = '{"format":99}'`);
  });
  const before = await dump(theLog());
  await seat.resign();
  await eventually(() => inside(seat.id, ({ kv }) => kv.get("failingSince"))).toContain("log");
  expect([(await call("/api/log")).code, await dump(theLog())]).toEqual(["newer_format", before]);
  expect(await alarmOf(seat.id)).not.toBeNull();
});

test.each(["nonsense", "match:/nonsense"])("the cursor %s is the caller's mistake", async (cursor) => {
  standInForKv();
  expect(await call(`/api/log?cursor=${cursor}`)).toMatchObject({ status: 400, code: "wrong_cursor" });
});

/** Stores one ended match's entry under many ids. Gives them newest first. */
async function fillLog(kv, count) {
  const seat = await create({}, { game: "enchant" });
  await seat.move({ type: "finish" });
  await expectAlarmsToEnd(seat.id);
  await reset();
  const { value } = kv.writes.splice(0).at(-1);
  return Array.from({ length: count }, (_, age) => {
    const startedAt = new Date(Date.now() - age * SECOND).toISOString();
    const entry = { ...JSON.parse(value), id: `${age}`.padStart(16, "0"), startedAt };
    kv.writes.push({ key: makeKey(entry), value: JSON.stringify(entry), at: 0 });
    return entry.id;
  });
}

/** Matches in play, each half a second older than the one in KV of that age. Gives all the ids, newest first. */
async function startAmong(ids, ages) {
  const [all, open] = [ids.map((id) => [id]), []];
  for (const age of ages) {
    pass(-(age + 0.5) * SECOND);
    open.push(await start());
    pass((age + 0.5) * SECOND);
    all[age].push(open.at(-1).id);
  }
  return { all: all.flat(), open };
}

test.each([0, 2, 5])("open matches take their places among KV's, past %i empty lists", async (emptyPages) => {
  const kv = standInForKv({ emptyPages });
  const { all } = await startAmong(await fillLog(kv, 45), [0, 17, 18, 19, 30, 44]);
  expect(idsIn(await wholeLog())).toEqual(all);
});

test("a download has each match once, though they move to KV meanwhile", async () => {
  const kv = standInForKv();
  const { all, open } = await startAmong(await fillLog(kv, 45), [0, 18, 30, 44]);
  const first = await call("/api/log");
  for (const seat of open) await end(seat);
  await expectInKv(kv, open);
  expect(idsIn(first.text + (await wholeLog(nextOf(first))))).toEqual(all);
});

test("a cursor that release 1.1.0 gave goes on where it was", async () => {
  const kv = standInForKv();
  const ids = await fillLog(kv, 45);
  const { keys, cursor } = await env.LOG.list({ limit: 20 });
  const held = encodeURIComponent(`${keys.at(-1).name}/${cursor}`);
  expect(idsIn(await wholeLog(`/api/log?cursor=${held}`))).toEqual(ids.slice(20));
});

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
  standInForKv();
  const fleet = [{ name: "a, between friends, b", count: 1, size: 2 }];
  const made = [
    await create({ fleet, turnSeconds: 0 }),
    await create({ fleet, opponent: "friend", turnSeconds: 0 }),
    await playAndEnd(),
  ];
  const quick = await call("/api/quick-match", { method: "POST", body: {} });
  await eventually(async () => idsIn(await wholeLog())).toHaveLength(4);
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
