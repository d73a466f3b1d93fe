import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ROOM_DEFAULTS } from "../../games/contests.ts";
import { MatchObject } from "../../worker/match/match-object.ts";
import { rowsExpected, rowsWritten } from "../../worker/match/rows.ts";
import { Budget, ownRows, rowLimit } from "../../worker/room/budget.ts";
import { dump, elapse, expectAlarmsToEnd, newRoom } from "./people.ts";
import { call, DAY, eventually, HOUR, pass, SECOND, useStoppedClock } from "./support.ts";

useStoppedClock();

/** A few matches of these are all that a room may write by default. */
const HUGE = { size: 26, fleet: "flota", turnSeconds: 0 };

const start = (room, body) => call(`${room.path}/start`, { token: room.token, body });

/** As a match does, when it has written that many rows today. */
async function endAfter(room, { id }, rows) {
  const written = { day: Math.floor(Date.now() / DAY), rows };
  await room.stub().report({ id, winner: 0, absent: [], present: [0, 1], fired: [0, 1], written });
}

test.each([
  [undefined, 50_000],
  [" Unlimited\n", Infinity],
  [20_000, 20_000],
  ["1,000,000", 1e6],
  ["1.000.000", 1e6],
  ["80 000", 80_000],
  ...["0", "-1", "1.5", "true", "50k"].map((slip) => [slip, 50_000]),
])("ROWS_A_ROOM of %j is %d", (ROWS_A_ROOM, limit) => {
  expect(rowLimit({ ROWS_A_ROOM })).toBe(limit);
});

describe("with no setting", () => {
  async function fitsOf(count, rules) {
    const { room } = await call("/api/rooms", { body: rules });
    const members = { all: Array(count).fill({ status: "present" }) };
    return new Budget({ head: { rules: room }, members, matches: { all: [] } }, rowLimit({})).fits();
  }

  test.each([
    ["swiss", 200, { members: 79, rounds: 2 }],
    ["round-robin", 30, { members: 24, rounds: 18 }],
    ["arena", 30, { members: 200, rounds: null, matches: 282 }],
  ])("a default %s of %i fits as the manual says", async (pairing, count, fits) => {
    expect(await fitsOf(count, { pairing })).toMatchObject(fits);
  });

  test("a bigger board fits less, and Salvo more", async () => {
    const matchesOf = async (options) => (await fitsOf(30, { options })).matches;
    expect(await matchesOf({ size: 15 })).toBeLessThan(await matchesOf({}));
    expect(await matchesOf({ salvo: true })).toBeGreaterThan(await matchesOf({}));
  });
});

describe("a room that is too big", () => {
  test("is refused whole, says what fits, and starts with that", async () => {
    const room = await newRoom({ options: HUGE, rounds: 20 });
    await room.add("A", "B", "C", "D");
    const { fits } = await room.read();
    expect(fits).toMatchObject({ members: 3 });
    const stored = await dump(room.stub());
    expect(await room.act("start")).toMatchObject({
      status: 409,
      code: "room_over_limit",
      fits,
      detail: expect.stringContaining(`It fits with ${fits.rounds} rounds, or with 3 players.`),
    });
    expect((await start(room, { rounds: fits.rounds + 1 })).code).toBe("room_over_limit");
    expect((await start(room, { rounds: 0 })).code).toBe("invalid");
    expect(await dump(room.stub())).toBe(stored);
    for (const rounds of [fits.rounds, 1]) {
      const started = (await start(room, { rounds })).room;
      expect(started).toMatchObject({ status: "playing", rounds: fits.rounds, playingCount: 2 });
      expect(started.fits).toBeUndefined();
    }
  });

  test("starts whole once enough members have gone", async () => {
    const room = await newRoom({ options: HUGE, rounds: 20 });
    const [gone] = await room.add("A", "B", "C", "D");
    await room.remove(gone.id);
    expect((await room.act("start")).room).toMatchObject({ status: "playing", rounds: 20 });
  });
});

test("a round robin that is started with fewer rounds ends after them", async () => {
  const room = await newRoom({ pairing: "round-robin" });
  await room.add("A", "B", "C", "D");
  expect((await start(room, { rounds: 1 })).room.rounds).toBe(1);
  const ended = (await room.act("close-round")).room;
  expect([ended.status, ended.cutShort]).toEqual(["ended", undefined]);
});

describe("a room in play", () => {
  async function started(rules, ...names) {
    const room = await newRoom({ rounds: 5, ...rules });
    await room.add(...names);
    await room.act("start");
    return [room, await room.round(1)];
  }

  test("ends with its standings when latecomers make the next round too big", async () => {
    const [room, [first]] = await started({}, "A", "B");
    await endAfter(room, first, 12_000);
    const [second] = await room.round(2);
    await room.add("C", "D", "E", "F");
    await endAfter(room, second, 12_000);
    await eventually(room.read).toMatchObject({ status: "ended", cutShort: true, round: 2 });
    expect((await room.read()).members.reduce((sum, { points }) => sum + points, 0)).toBe(2);
  });

  test("lets the host remove one who came in the break", async () => {
    const [room, [first]] = await started({ breakSeconds: 15 }, "A", "B", "C");
    await endAfter(room, first, 20_000);
    const [late] = await room.add("D");
    expect((await room.remove(late.id)).room.status).toBe("playing");
    await elapse(15 * SECOND, [room]);
    expect(await room.round(2)).toHaveLength(1);
  });

  test("counts only what was written today", async () => {
    const [room, [first]] = await started({}, "A", "B");
    await room.act("pause");
    await endAfter(room, first, 45_000);
    pass(DAY);
    await room.read([...room.players.values()][0].token);
    await room.act("resume");
    expect(await room.round(2)).toHaveLength(1);
  });

  test("an arena pairs no more, also after a restart, and ends when its matches have", async () => {
    const [room, [first, second]] = await started({ pairing: "arena", waitSeconds: 0 }, "A", "B", "C", "D");
    await endAfter(room, first, 20_000);
    await eventually(room.read).toMatchObject({ status: "playing", cutShort: true, playingCount: 1 });
    await abortAllDurableObjects();
    await endAfter(room, second, 1);
    await eventually(room.read).toMatchObject({ status: "ended", cutShort: true, round: 1 });
  });
});

test("a match is charged for its last day, and not for the time in which nobody was at it", () => {
  const rowsOf = (...changes) => rowsWritten(changes.map((change) => ({ deadline: null, ...change }))).rows;
  expect(rowsOf({ at: 0 }, { at: HOUR }, { at: DAY })).toBe(rowsOf({ at: DAY }));
  const awayFor = (ms) => rowsOf({ at: 0, deserted: true }, { at: ms, deserted: false });
  expect(awayFor(HOUR)).toBe(awayFor(SECOND));
});

describe("the rows that a room is charged", () => {
  /** In every object, as Cloudflare bills them. */
  async function countRows() {
    const { prototypes } = await runInDurableObject(env.ROOMS.getByName("any"), (_, { storage }) => ({
      prototypes: () => [storage, storage.sql].map(Object.getPrototypeOf),
    }));
    const [storage, sql] = prototypes();
    const counted = { rows: 0 };
    const count = (target, method, amount = () => 1) => {
      const real = target[method];
      const spy = vi.spyOn(target, method).mockImplementation(function (...values) {
        const result = real.apply(this, values);
        counted.rows += amount(result);
        return result;
      });
      onTestFinished(() => spy.mockRestore());
    };
    count(sql, "exec", (cursor) => cursor.rowsWritten);
    for (const method of ["setAlarm", "deleteAlarm"]) count(storage, method);
    // The pool deletes each alarm that it rings.
    count(MatchObject.prototype, "alarm", () => -1);
    return counted;
  }

  /** A chessboard's dark squares, which sink no ship, so that nobody wins by luck. */
  const CELLS = [..."ABCDEFGHIJ"].flatMap((letter, column) =>
    [1, 3, 5, 7, 9].map((row) => `${letter}${row + (column % 2)}`),
  );

  test.for([
    ["slow players under the default rules", {}, 5, 100],
    ["a short clock", { turnSeconds: 3 }, 2, 20],
    ["no clock", { turnSeconds: 0 }, 10, 20],
    ["a network that keeps failing", { turnSeconds: 60 }, 40, 6],
    ["a resignation at once", {}, 0, 0],
  ])("are no fewer than it writes, nor twice as many: %s", async ([, options, secondsAShot, shots]) => {
    const counted = await countRows();
    const room = await newRoom({ options: { ...ROOM_DEFAULTS, ...options } });
    await room.add("A", "B");
    const started = (await room.act("start")).room;
    const [match] = started.matches;
    const seats = match.members.map((id) => room.players.get(id).at(match.id));
    await seats[0].read();
    for (let shot = 0; shot < shots; shot++) {
      await elapse(secondsAShot * SECOND, [match]);
      expect((await seats[shot % 2].fire(CELLS[shot >> 1])).status).toBe(200);
    }
    await room.lose(match);
    await expectAlarmsToEnd(match.id);
    const reported = await runInDurableObject(
      room.stub(),
      (_, { storage }) =>
        storage.sql.exec("SELECT json ->> '$.written.rows' AS rows FROM matches").one().rows,
    );
    const own = ownRows(started, 2, 1);
    expect(own + reported).toBeGreaterThanOrEqual(counted.rows);
    expect(own + reported).toBeLessThan(2 * counted.rows);
    expect(own + rowsExpected(started.options)).toBeGreaterThanOrEqual(counted.rows);
  });
});
