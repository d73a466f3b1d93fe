import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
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
  seatAt,
  typesOf,
  untilLogged,
  useStoppedClock,
  waitForAlarm,
} from "./support.ts";

useStoppedClock();

async function held(options) {
  const answer = await call("/api/matches", { body: { game: "battleship", options, holdWhenAway: true } });
  return { ...answer, ...seatAt(answer.match.id, answer.token) };
}

const watch = async ({ id }) => (await seatAt(id).read()).match;
const inAMinute = () => new Date(Date.now() + 60 * SECOND).toISOString();

async function endedBetweenFriends(make = held) {
  const host = await make({ ...SMALL, opponent: "friend" });
  const guest = await host.join(host.invite);
  await guest.resign();
  return [host, guest];
}

describe("a key for a new match", () => {
  const body = () => ({ game: "battleship", options: { opponent: "friend" }, key: crypto.randomUUID() });

  test("gets the same match, token and invite again, even at once", async () => {
    const request = { body: body() };
    const [first, second] = await Promise.all([call("/api/matches", request), call("/api/matches", request)]);
    await abortAllDurableObjects();
    expect(first.status).toBe(201);
    expect(second.json).toEqual(first.json);
    expect((await call("/api/matches", request)).json).toEqual(first.json);
  });

  test.each([{ options: {} }, { holdWhenAway: true }, { game: "enchant", options: {} }])(
    "is refused with %j",
    async (change) => {
      const first = body();
      await call("/api/matches", { body: first });
      expect(await call("/api/matches", { body: { ...first, ...change } })).toMatchObject({
        status: 409,
        code: "key_reused",
      });
    },
  );
});

describe("holdWhenAway against the CPU", () => {
  test("pauses after the third missed turn, in a record of format 1", async () => {
    const seat = await held({});
    for (let turn = 0; turn < 3; turn++) {
      pass(60 * SECOND);
      await watch(seat);
    }
    pass(DAY);
    const update = await seat.read(3);
    expect(typesOf(update)).toEqual(["timeout", "shot", "timeout", "shot", "timeout", "shot", "paused"]);
    expect(update.match.deadline).toBeNull();
    expect((await seat.fire("A1")).match.deadline).toBe(inAMinute());
    await seat.resign();
    expect(verifyRecord((await seat.get("record")).text)).toMatchObject({ ok: true, value: { format: 1 } });
    expect((await seat.rematch()).match.holdWhenAway).toBe(true);
  });
});

describe("holdWhenAway between people", () => {
  test.each([
    ["a request", (host) => host.read()],
    ["a socket", (host) => connect(host)],
  ])("the first clock waits for %s of the seat on turn", async (_, arrive) => {
    const host = await held({ ...SMALL, opponent: "friend" });
    pass(25 * SECOND);
    const guest = await host.join(host.invite);
    const socket = await connect(guest);
    pass(DAY);
    expect((await guest.read()).match).toMatchObject({ status: "playing", turn: 0, deadline: null });
    await arrive(host);
    expect((await socket.next("update")).match.deadline).toBe(inAMinute());
    socket.close();
  });

  test("it starts at once for a seat that is there", async () => {
    const host = await held({ ...SMALL, opponent: "friend" });
    const socket = await connect(host);
    expect((await host.join(host.invite)).match.deadline).toBe(inAMinute());
    pass(SECOND);
    expect((await host.fire("A1")).match).toMatchObject({ turn: 1, deadline: inAMinute() });
    socket.close();
  });

  test("a seat that never comes loses nothing", async () => {
    const host = await held({ ...SMALL, opponent: "friend" });
    pass(25 * SECOND);
    await host.join(host.invite);
    pass(7 * DAY);
    expect((await watch(host)).result).toEqual({ winner: null, reason: "cancelled" });
  });

  test("without it the clock starts as the friend joins", async () => {
    const host = await create({ ...SMALL, opponent: "friend" });
    expect((await host.join(host.invite)).match.deadline).toBe(inAMinute());
  });
});

describe("a rematch offer", () => {
  test("stands while its sender has a socket, and lapses 15 s after it closes", async () => {
    const [host, guest] = await endedBetweenFriends();
    const offer = await host.rematch();
    await untilLogged(offer.id);
    const socket = await connect(offer);
    pass(DAY);
    expect((await watch(offer)).status).toBe("waiting");
    const spectator = await connect({ id: offer.id });
    socket.close();
    while ((await spectator.next("presence")).connected[0]);
    await ringAlarm(offer.id);
    expect(await alarmOf(offer.id)).toBe(Date.now() + 15 * SECOND);
    spectator.close();
    await abortAllDurableObjects();
    pass(14 * SECOND);
    expect((await watch(offer)).status).toBe("waiting");
    await waitForAlarm(offer.id);
    expect((await watch(offer)).result).toEqual({ winner: null, reason: "cancelled" });
    await eventually(async () => (await guest.read()).match.rematch).toBeNull();
  });

  test("taken too late, becomes an offer of the taker's own", async () => {
    const [host, guest] = await endedBetweenFriends();
    const offer = await host.rematch();
    pass(25 * SECOND);
    const again = await guest.rematch();
    expect(again.id).not.toBe(offer.id);
    expect(again.match).toMatchObject({ status: "waiting", seat: 1 });
    expect((await host.read()).match.rematch).toEqual({ id: again.id, asked: [1] });
  });

  test("never lapses without holdWhenAway", async () => {
    const [host, guest] = await endedBetweenFriends(create);
    const offer = await host.rematch();
    pass(DAY);
    expect((await guest.rematch()).match).toMatchObject({ id: offer.id, status: "playing" });
  });

  test("once cancelled, the series goes on from either match", async () => {
    const [host, guest] = await endedBetweenFriends();
    const offer = await host.rematch();
    await offer.move({ type: "cancel" });
    const [viaOffer, viaFirst, taken] = [await offer.rematch(), await host.rematch(), await guest.rematch()];
    expect([viaFirst.id, taken.id]).toEqual([viaOffer.id, viaOffer.id]);
    expect(taken.match).toMatchObject({ status: "playing", series: { number: 2, wins: [1, 0] } });
    for (const seat of [viaOffer, viaFirst]) expect((await seat.read()).match.seat).toBe(0);

    await taken.move({ type: "cancel" });
    expect((await taken.rematch()).match.series).toEqual({ number: 2, wins: [1, 0] });
  });
});
