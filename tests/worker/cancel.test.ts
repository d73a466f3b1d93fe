import { abortAllDurableObjects } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { expectAlarmsToEnd } from "./people.ts";
import {
  call,
  create,
  duel,
  linesOf,
  pass,
  rowsOf,
  SECOND,
  SHIPS,
  SMALL,
  typesOf,
  useStoppedClock,
} from "./support.ts";

const CANCEL = { type: "cancel" };
const CANCELLED = { winner: null, reason: "cancelled" };

useStoppedClock();

describe("cancel", () => {
  test.each([0, 1])("frees seat %i from a friend who never places a fleet", async (seat) => {
    const host = await create({ ...SMALL, opponent: "friend", placement: "manual" });
    const seats = [host, await host.join(host.invite)];
    await seats[seat].move({ type: "place", ships: SHIPS });
    const answer = await seats[seat].move(CANCEL);
    expect(typesOf(answer)).toEqual(["cancelled", "ended"]);
    expect(answer.match).toMatchObject({ result: CANCELLED, series: { number: 1, wins: [0, 0] } });
  });

  test("works while waiting, out of turn, and against the CPU", async () => {
    for (const seat of [await create({ opponent: "friend" }), (await duel())[1], await create()]) {
      expect((await seat.move(CANCEL)).match.result).toEqual(CANCELLED);
    }
  });

  test("is refused after a shot, and after a timeout", async () => {
    const [shooter, target] = await duel();
    await shooter.fire("C3");
    const [late] = await duel();
    pass(60 * SECOND);
    for (const seat of [shooter, target, late]) {
      expect(await seat.move(CANCEL)).toMatchObject({ status: 409, code: "cannot_cancel" });
    }
  });
});

describe("formats", () => {
  async function formatsAfter(move) {
    const seat = await create();
    await seat.move(move);
    await expectAlarmsToEnd(seat.id);
    await abortAllDurableObjects();
    const record = await seat.get("record");
    const { keys } = await env.LOG.list();
    const logged = await env.LOG.get(keys.find(({ name }) => name.endsWith(seat.id)).name, "json");
    expect(verifyRecord(record.text).ok).toBe(true);
    return [JSON.parse((await rowsOf(seat.id))[0]).format, logged.format, record.format];
  }

  test("a plain match is stored, logged and recorded as format 1", async () => {
    expect(await formatsAfter({ type: "resign" })).toEqual([1, 1, 1]);
  });

  test("one that was cancelled is format 2", async () => {
    expect(await formatsAfter(CANCEL)).toEqual([2, 2, 2]);
  });

  test("a record cannot claim a format too low to hold it", async () => {
    const seat = await create();
    await seat.move(CANCEL);
    const { json } = await seat.get("record");
    expect(verifyRecord(JSON.stringify({ ...json, format: 1 })).refusal.detail.en).toBe(
      "format: the record says 1, but the replay gives 2.",
    );
  });

  test("the log says so of an entry in a later format", async () => {
    const entry = {
      format: 99,
      id: "00000000000000aa",
      game: "chess",
      startedAt: "2999-01-01T00:00:00.000Z",
    };
    await env.LOG.put(`match:0:${entry.id}`, JSON.stringify({ ...entry, events: [{ type: "ended" }] }));
    expect(linesOf((await call("/api/log")).text, entry.id)).toEqual([
      expect.stringContaining("START This match is in format 99"),
    ]);
  });
});
