import { abortAllDurableObjects } from "cloudflare:test";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import {
  alarmOf,
  connect,
  create,
  DAY,
  duel,
  eventually,
  HOUR,
  inside,
  pass,
  ringAlarm,
  SECOND,
  SMALL,
  storedEvents,
  typesOf,
  untilLogged,
  useStoppedClock,
  waitForAlarm,
} from "./support.ts";

useStoppedClock();

const timeouts = async (id) => (await storedEvents(id)).filter(({ type }) => type === "timeout");

async function leaveAlone(id) {
  for (let alarm = 0; alarm < 100 && (await storedEvents(id)).at(-1).type !== "ended"; alarm++)
    await waitForAlarm(id);
  return (await storedEvents(id)).at(-1);
}

test("with nobody connected the CPU takes each missed turn, on time, until it wins", async () => {
  const { id, events } = await create(SMALL);
  expect(await leaveAlone(id)).toMatchObject({ winner: 1, reason: "fleet_sunk" });
  const minutes = (await timeouts(id)).map(({ at }) => (Date.parse(at) - Date.parse(events[0].at)) / 60_000);
  expect(minutes).toEqual(minutes.map((_, index) => index + 1));
});

test("after downtime there is one timeout, and a whole turn to answer", async () => {
  const seat = await create();
  pass(5 * HOUR);
  await abortAllDurableObjects();
  await ringAlarm(seat.id);
  expect(await timeouts(seat.id)).toHaveLength(1);
  expect(Date.parse((await seat.read()).match.deadline)).toBe(Date.now() + 60 * SECOND);
});

test("a request applies the timeout that a late alarm has not, and the alarm adds none", async () => {
  const seat = await create();
  pass(61 * SECOND);
  expect(typesOf(await seat.read(3))).toEqual(["timeout", "shot"]);
  await ringAlarm(seat.id);
  await ringAlarm(seat.id);
  expect(await timeouts(seat.id)).toHaveLength(1);
});

test("a move leaves the alarm where it is, and the stale alarm moves itself on", async () => {
  const seat = await create();
  await untilLogged(seat.id);
  await waitForAlarm(seat.id);
  await seat.fire("A1");
  const alarm = await alarmOf(seat.id);
  pass(SECOND);
  await abortAllDurableObjects();
  const { match } = await seat.fire("A2");
  expect(await alarmOf(seat.id)).toBe(alarm);
  await waitForAlarm(seat.id);
  expect(await timeouts(seat.id)).toEqual([]);
  expect(await alarmOf(seat.id)).toBe(Date.parse(match.deadline));
});

test.each([
  [59_999, undefined, ["shot"]],
  [60_000, "not_your_turn", ["timeout"]],
])("a move that races the alarm after %i ms has one outcome", async (ms, code, happened) => {
  const [host] = await duel();
  const { seq } = (await host.read()).match;
  pass(ms);
  const [answer] = await Promise.all([host.fire("C3"), ringAlarm(host.id)]);
  expect(answer.code).toBe(code);
  expect(typesOf(await host.read(seq))).toEqual(happened);
});

test("a refused shot does not restart the clock", async () => {
  const seat = await create();
  pass(30 * SECOND);
  await seat.fire("Z1");
  expect((await seat.read()).match.deadline).toBe(seat.match.deadline);
});

test("a pause holds until the next shot, which brings the alarm forward again", async () => {
  const seat = await create();
  expect((await seat.move({ type: "pause" })).match.deadline).toBeNull();
  pass(DAY);
  await ringAlarm(seat.id);
  const { match } = await seat.fire("A1");
  expect(await timeouts(seat.id)).toEqual([]);
  expect(await alarmOf(seat.id)).toBeLessThanOrEqual(Date.parse(match.deadline));
});

test("a friend who misses three turns forfeits", async () => {
  const [host] = await duel();
  expect(await leaveAlone(host.id)).toMatchObject({ winner: 1, reason: "forfeit" });
});

test.each([
  ["has no clock", "battleship", { turnSeconds: 0 }],
  ["nobody joins", "battleship", { opponent: "friend" }],
  ["has a fleet never placed", "battleship", { placement: "manual" }],
  ["is of cards", "set-i-mig", {}],
  ["is of spells", "enchant", {}],
])("a match that %s is abandoned after 7 days, and then has no alarm", async (_, game, options) => {
  const seat = await create(options, { game });
  const ended = await leaveAlone(seat.id);
  expect(ended).toMatchObject({ winner: null, reason: "abandoned" });
  expect(Date.parse(ended.at) - Date.parse(seat.events[0].at)).toBe(7 * DAY);
  await eventually(() => alarmOf(seat.id)).toBeNull();
  expect(verifyRecord((await seat.get("record")).text).ok).toBe(true);
});

test("a match of a newer format is left untouched, and its alarm tries again", async () => {
  const seat = await create();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const setFormat = (format) =>
    inside(
      seat.id,
      ({ sql }) =>
        void sql.exec(`UPDATE entries SET json = json_set(json, '$.format', ${format}) WHERE id = 0`),
    );
  await setFormat(99);
  await abortAllDurableObjects();
  pass(HOUR);
  await ringAlarm(seat.id);
  expect(await alarmOf(seat.id)).toBe(Date.now() + 60 * SECOND);
  expect((await seat.read()).json).toEqual({
    title: "Conflict",
    status: 409,
    code: "newer_format",
    detail: expect.stringContaining("format 99"),
  });
  await setFormat(1);
  await waitForAlarm(seat.id);
  expect(await timeouts(seat.id)).toHaveLength(1);
  logged.mockRestore();
});

test("any mix of moves, evictions, waits and alarms gives a match that the rules allow", async () => {
  const step = fc.oneof(
    fc.record({ fire: fc.stringMatching(/^[A-D][1-4]$/), seat: fc.constantFrom(0, 1) }),
    fc.record({ wait: fc.constantFrom(-2, 1, 30, 59, 60, 200) }),
    fc.constantFrom({ evict: true }, { ring: true }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
      const seats = await duel();
      const { id } = seats[0];
      const acknowledged = [];
      for (const { fire, seat, wait, evict, ring } of steps) {
        if (fire) acknowledged.push(...((await seats[seat].fire(fire)).events ?? []));
        if (wait) pass(wait * SECOND);
        if (evict) await abortAllDurableObjects();
        if (ring) await ringAlarm(id);
      }
      const { match } = await seats[0].read();
      if (match.deadline) expect(await alarmOf(id)).toBeLessThanOrEqual(Date.parse(match.deadline));
      await seats[0].resign();

      const record = await seats[0].get("record");
      expect(verifyRecord(record.text)).toMatchObject({ ok: true });
      expect(record.events).toEqual(expect.arrayContaining(acknowledged));
      for (const [index, { at, move }] of record.moves.entries()) {
        const took = Date.parse(at) - Date.parse(record.moves[index - 1]?.at);
        if (move.type === "timeout") expect(took).toBeGreaterThanOrEqual(60 * SECOND);
        if (move.type === "fire") expect(took).toBeLessThan(60 * SECOND);
      }
    }),
    { seed: 7, numRuns: 15 },
  );
});

test.each([
  ["battleship", { ...SMALL, level: "admiral" }],
  ["set-i-mig", { deck: "spanish", hands: 3 }],
  ["enchant", { mode: "hard" }],
])("%s plays the same with an eviction before every step", async (game, options) => {
  const play = async (between) => {
    const seat = await create(options, { game, seed: "evicted" });
    for (let turn = 0; turn < 12; turn++) {
      await between();
      const { move } = await seat.get("hint");
      await between();
      if (move) await seat.move(move, { key: `${turn}` });
    }
    await between();
    const { match, events } = await seat.read();
    return { ...match, id: "any", events };
  };
  const steady = await play(() => {});
  expect(steady.events.length).toBeGreaterThan(5);
  expect(await play(abortAllDurableObjects)).toEqual(steady);
});

test("a move on a socket is late at the deadline, however recently the clock was looked at", async () => {
  const [host] = await duel({ turnSeconds: 5 });
  pass(5 * SECOND - 1);
  const socket = await connect(host);
  pass(1);
  socket.send({ type: "move", move: { type: "fire", cell: "A1" } });
  expect((await socket.next("problem")).problem.code).toBe("not_your_turn");
  expect(await timeouts(host.id)).toHaveLength(1);
});
