import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { connect, create, duel, rowsOf, SHIPS, SMALL, seatAt, typesOf } from "./support.ts";

describe("an invite", () => {
  test("seats one friend, and the firing starts then", async () => {
    const host = await create({ opponent: "friend" });
    expect(host.match).toMatchObject({ status: "waiting", turn: null, deadline: null });
    expect((await host.fire("A1")).code).toBe("fleets_not_placed");
    expect((await host.move({ type: "place" })).code).toBe("placement_is_random");

    const answers = await Promise.all([host.join(host.invite), host.join(host.invite)]);
    const [guest, late] = answers.sort((a, b) => a.status - b.status);
    expect(guest.match).toMatchObject({ status: "playing", seat: 1, turn: 0, deadline: expect.any(String) });
    expect(typesOf(guest)).toEqual(["started", "joined", "joined", "placed", "placed"]);
    expect(late).toMatchObject({ status: 409, code: "seat_taken" });
  });

  test("gives the same seat again for the same key alone", async () => {
    const host = await create({ opponent: "friend" });
    const guest = await host.join(host.invite, "my secret");
    await abortAllDurableObjects();
    expect((await host.join(` ${host.invite}\n`, "my secret")).json).toEqual(guest.json);
    expect((await host.join(host.invite, "another")).code).toBe("seat_taken");
  });

  test("must be the right one, and a match against the CPU has none", async () => {
    for (const host of [await create({ opponent: "friend" }), await create()]) {
      expect(await host.join(host.token)).toMatchObject({ status: 401, code: "wrong_invite" });
    }
  });

  test("can be withdrawn, with no winner", async () => {
    const host = await create({ opponent: "friend" });
    expect((await host.resign()).match.result).toEqual({ winner: null, reason: "cancelled" });
    expect((await host.join(host.invite)).code).toBe("match_ended");
    expect((await host.rematch()).code).toBe("no_opponent");
  });
});

test("the host may lay out a fleet while waiting, and no clock runs before both have", async () => {
  const host = await create({ ...SMALL, opponent: "friend", placement: "manual" });
  expect(typesOf(await host.move({ type: "place", ships: SHIPS }))).toEqual(["placed"]);
  const guest = await host.join(host.invite);
  expect(guest.match).toMatchObject({ status: "playing", deadline: null, view: { phase: "placing" } });
  expect((await guest.move({ type: "place" })).match).toMatchObject({
    turn: 0,
    deadline: expect.any(String),
  });
});

describe("a rematch", () => {
  test("waits for the end, and is for the seats", async () => {
    const seat = await create();
    expect((await seat.rematch()).code).toBe("match_not_ended");
    await seat.resign();
    expect((await seatAt(seat.id).rematch()).status).toBe(401);
  });

  test("waits for both friends, keeps their seats and swaps who starts", async () => {
    const [host, guest] = await duel();
    await host.resign();
    const watching = await connect(host);

    const guestNext = await guest.rematch();
    expect(guestNext.match).toMatchObject({
      status: "waiting",
      seat: 1,
      series: { number: 2, wins: [0, 1] },
    });
    expect(await watching.next("update")).toMatchObject({
      match: { rematch: { id: guestNext.id, asked: [1] } },
      events: [],
    });

    const hostNext = await host.rematch();
    expect(hostNext.match).toMatchObject({
      id: guestNext.id,
      status: "playing",
      seat: 0,
      options: { first: 1 },
    });
    expect(hostNext.match.commitment).not.toBe(host.match.commitment);
    expect((await seatAt(hostNext.id, host.token).read()).code).toBe("wrong_token");
    expect((await guestNext.resign()).match.series).toEqual({ number: 2, wins: [1, 1] });
  });

  test("is one match however often and however close together the seats ask", async () => {
    const [host, guest] = await duel();
    await guest.resign();
    const answers = await Promise.all([host, guest, host, guest].map((seat) => seat.rematch()));
    await abortAllDurableObjects();
    answers.push(await host.rematch());
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(new Set(answers.map(({ token }) => token)).size).toBe(2);
    expect(typesOf(answers.at(-1))).toEqual(["started", "joined", "joined"]);
    expect((await host.read()).match.rematch.asked.toSorted()).toEqual([0, 1]);
  });

  test("against the CPU starts at once with a new seed, and the admiral brings its memory", async () => {
    const first = await create({ level: "admiral", fleet: "classic" }, { seed: "practice" });
    await first.fire("C3");
    await first.resign();
    const second = await first.rematch();
    expect(second.match).toMatchObject({ status: "playing", practice: false, turn: 0 });
    expect(second.events.at(-1)).toMatchObject({ type: "shot", seat: 1 });
    await second.fire("D4");
    await second.resign();
    const [header] = await rowsOf((await second.rematch()).id);
    expect(JSON.parse(header).memory.map(({ shots }) => shots)).toEqual([["C3"], ["D4"]]);
  });
});
