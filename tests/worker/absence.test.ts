import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, onTestFinished, test } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { elapse, newPlayer, newRoom, ringNext } from "./people.ts";
import {
  alarmOf,
  call,
  connect,
  DAY,
  eventually,
  openSocketAt,
  pass,
  ringAlarm,
  rowsOf,
  SECOND,
  SMALL,
  seatAt,
  storedEvents,
  untilLogged,
  useStoppedClock,
} from "./support.ts";

useStoppedClock();

const CANCELLED = { winner: null, reason: "cancelled" };
const watch = async ({ id }) => (await seatAt(id).read()).match;
const inSeconds = (seconds) => new Date(Date.now() + seconds * SECOND).toISOString();
const timeouts = async ({ id }) => (await storedEvents(id)).filter(({ type }) => type === "timeout").length;
const poll = (seats) => () => Promise.all(seats.map((seat) => seat.read()));

/** A socket that has pinged, as a page's does. It then says nothing, as if its network had gone. */
async function phone(seat, query) {
  const socket = await connect(seat, undefined, query);
  const ping = () => {
    socket.sendRaw("ping");
    return socket.next("pong");
  };
  onTestFinished(socket.close);
  await ping();
  return { ...socket, ping };
}

async function comeAndGo(seat) {
  const { first, close } = await connect(seat);
  close();
  await eventually(async () => (await seatAt(seat.id).read()).presence.connected[first.match.seat]).toBe(
    false,
  );
}

async function invite(options) {
  const body = { game: "battleship", holdWhenAway: true, options: { opponent: "friend", ...options } };
  const answer = await call("/api/matches", { body });
  return { ...answer, ...seatAt(answer.match.id, answer.token) };
}

/** Two friends who have fired once each, the host to fire again. */
async function underWay(turnSeconds) {
  const host = await invite({ turnSeconds });
  await untilLogged(host.id);
  const guest = await host.join(host.invite);
  for (const seat of [host, guest]) await seat.fire("A1");
  return [host, guest];
}

describe("presence", () => {
  test("lasts 25 s after a request, and costs no row", async () => {
    const [host] = await underWay(600);
    const rows = await rowsOf(host.id);
    await elapse(40 * SECOND, [host], poll([host]));
    expect((await seatAt(host.id).read()).presence.connected).toEqual([true, false]);
    await elapse(25 * SECOND - 1, [host]);
    expect((await seatAt(host.id).read()).presence.connected).toEqual([true, false]);
    expect(await rowsOf(host.id)).toEqual(rows);
    pass(1);
    expect((await seatAt(host.id).read()).presence.connected).toEqual([false, false]);
  });

  test("ends when a socket that pings falls silent, and is back with its next ping", async () => {
    const [host, guest] = await underWay(600);
    const [silent, neverPings] = [await phone(host), await connect(guest)];
    const told = () => neverPings.all.findLast(({ type }) => type === "presence")?.connected;
    await elapse(25 * SECOND, [host]);
    await eventually(told).toEqual([false, true]);
    await silent.ping();
    await eventually(told).toEqual([true, true]);
    neverPings.close();
  });
});

describe("a clock between people", () => {
  test.each([2, 20, 60])("stops while both are silent, with %i s a turn and none missed", async (seconds) => {
    const seats = await underWay(seconds);
    const [, second] = [await phone(seats[0]), await phone(seats[1])];
    await elapse(100 * SECOND, [seats[0]]);
    expect(await watch(seats[0])).toMatchObject({
      status: "playing",
      turn: 0,
      deadline: null,
      held: "absent",
    });
    await second.ping();
    expect(await watch(seats[0])).toMatchObject({ turn: 0, deadline: inSeconds(seconds) });
    expect(await timeouts(seats[0])).toBe(0);
  });

  test("runs while one is absent, and three missed turns forfeit", async () => {
    const [host, guest] = await underWay(20);
    await phone(host);
    for (const cell of ["B1", "B2", "B3"]) {
      await elapse(20 * SECOND, [host], poll([guest]));
      await guest.fire(cell);
    }
    expect((await watch(host)).result).toEqual({ winner: 1, reason: "forfeit" });
  });

  test("asks for a sign of life when the time is up, and a ping ends the turn", async () => {
    const [host, guest] = await underWay(20);
    const socket = await phone(guest);
    await elapse(20 * SECOND, [host]);
    await eventually(() => socket.all.findLast(({ type }) => type === "presence").now).toMatch(/:20\./);
    expect(await timeouts(host)).toBe(0);
    await socket.ping();
    expect(await timeouts(host)).toBe(1);
  });

  test.each([
    ["both miss the pings that they promised", 10, ["?pingSeconds=2", "?pingSeconds=2"], 0],
    ["both are only a little late", 5, ["?pingSeconds=2", "?pingSeconds=2"], 1],
    ["one never said how often it pings", 10, ["?pingSeconds=2", ""], 1],
  ])("across its deadline, when %s", async (_, silentSeconds, queries, missed) => {
    const seats = await underWay(20);
    const phones = [await phone(seats[0], queries[0]), await phone(seats[1], queries[1])];
    await elapse(17 * SECOND, [seats[0]]);
    // The runtime would answer a ping itself, and note it by the real clock.
    for (const { send, next } of phones) {
      send({});
      await next("problem");
    }
    await elapse(silentSeconds * SECOND, [seats[0]]);
    await phones[1].ping();
    expect(await watch(seats[0])).toMatchObject({ turn: missed, deadline: inSeconds(20) });
    expect(await timeouts(seats[0])).toBe(missed);
  });

  test.each([
    ["its alarm", ({ id }) => ringAlarm(id)],
    ["a request", watch],
  ])("starts the turn again when %s finds that the server slept", async (_, wake) => {
    const seats = await underWay(60);
    const sockets = [await connect(seats[0]), await connect(seats[1])];
    pass(120 * SECOND);
    await wake(seats[0]);
    const deadline = inSeconds(60);
    pass(5 * SECOND);
    expect(await watch(seats[0])).toMatchObject({ turn: 0, deadline });
    for (const socket of sockets) socket.close();
  });

  test("runs out though every alarm is 10 s late, and still knows a later sleep", async () => {
    const seats = await underWay(20);
    const sockets = [await connect(seats[0]), await connect(seats[1])];
    const ringLate = async () => {
      pass((await alarmOf(seats[0].id)) + 10 * SECOND - Date.now());
      await ringAlarm(seats[0].id);
    };
    await ringLate();
    expect(await timeouts(seats[0])).toBe(0);
    await ringLate();
    expect(await timeouts(seats[0])).toBe(1);
    await elapse(20 * SECOND, [seats[0]]);
    await ringLate();
    expect(await timeouts(seats[0])).toBe(2);
    for (const socket of sockets) socket.close();
  });

  test("starts the turn again after a restart, however short", async () => {
    const [host] = await underWay(20);
    pass(10 * SECOND);
    await abortAllDurableObjects();
    expect((await host.read()).match.deadline).toBe(inSeconds(20));
  });

  test("gives nobody a match that both have left for a week", async () => {
    const [host] = await underWay(20);
    await elapse(8 * DAY, [host]);
    const record = verifyRecord((await host.get("record")).text);
    expect(record).toMatchObject({ ok: true, value: { format: 3, result: CANCELLED } });
  });
});

describe("a seat's own first turn", () => {
  test("waits for it though the other fired first, and the other may cancel meanwhile", async () => {
    const host = await invite({ first: 1 });
    pass(30 * SECOND);
    const guest = await host.join(host.invite);
    await guest.fire("A1");
    await elapse(200 * SECOND, [host], poll([guest]));
    expect(await watch(host)).toMatchObject({ turn: 0, deadline: null, held: "first-turn" });
    expect((await guest.move({ type: "cancel" })).match.result).toEqual(CANCELLED);
  });

  test.each(["invite", "rematch"])(
    "is not lost by one who fell silent just before their %s was taken",
    async (kind) => {
      let host = await invite({ turnSeconds: 5 });
      let take = () => host.join(host.invite);
      if (kind === "rematch") {
        const guest = await take();
        await guest.resign();
        [host, take] = [await host.rematch(), guest.rematch];
      }
      await phone(host);
      pass(2 * SECOND);
      const guest = await take();
      await guest.fire("A1");
      await elapse(60 * SECOND, [host], poll([guest]));
      expect(await watch(host)).toMatchObject({ turn: 0, held: "first-turn" });
      expect((await host.read()).match).toMatchObject({
        deadline: inSeconds(5),
        view: { missedTurns: [0, 0] },
      });
    },
  );

  test("runs out for one who saw the match and walked away", async () => {
    const host = await invite({ turnSeconds: 60 });
    const guest = await host.join(host.invite);
    await host.read();
    await elapse(60 * SECOND, [host], poll([guest]));
    expect(await timeouts(host)).toBe(1);
  });
});

describe("an offer", () => {
  test("lapses when its sender's socket has been silent for 25 s", async () => {
    const host = await invite();
    const guest = await host.join(host.invite);
    await guest.resign();
    const offer = await host.rematch();
    await phone(offer);
    await elapse(25 * SECOND, [offer]);
    expect((await storedEvents(offer.id)).at(-1)).toMatchObject(CANCELLED);
  });

  test("of a quick match seats no stranger once its sender has left", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    const left = await ada.quick();
    (await connect(left)).close();
    await eventually(async () => (await seatAt(left.id).read()).presence.connected[0]).toBe(false);
    const next = await bo.quick();
    expect([next.match.status, (await watch(left)).result]).toEqual(["waiting", CANCELLED]);
    await next.move({ type: "cancel" });
  });
});

test.each([
  [0, "waits"],
  [1, "waits"],
  [1, "resigns"],
])("a quick match to which seat %i never came counts for nobody, if the other %s", async (missing, then) => {
  const players = [await newPlayer("Ada"), await newPlayer("Bo")];
  const seats = [await players[0].quick(), await players[1].quick()];
  const stayer = seats[1 - missing];
  await stayer.fire("A1");
  await elapse((then === "waits" ? 60 : 26) * SECOND, [stayer], poll([stayer]));
  if (then === "resigns") await stayer.resign();
  expect(verifyRecord((await stayer.get("record")).text).value.result).toEqual(CANCELLED);
  for (const player of players) {
    await eventually(async () => (await player.matches())[0].status).toBe("ended");
    expect((await player.progress()).played).toBe(0);
  }
});

test("a stranger who keeps reconnecting is waited for once, and then misses their first turn", async () => {
  const seats = [await (await newPlayer("Ada")).quick(), await (await newPlayer("Bo")).quick()];
  const { turn } = await watch(seats[0]);
  for (const _ of [1, 2, 3, 4, 5]) {
    await comeAndGo(seats[turn]);
    await elapse(8 * SECOND, [seats[0]], poll([seats[1 - turn]]));
  }
  expect(await timeouts(seats[0])).toBe(1);
});

describe("a room", () => {
  async function started(names, { options, ...rules } = {}) {
    const room = await newRoom({ ...rules, options: { ...SMALL, turnSeconds: 20, ...options } });
    const players = await room.add(...names);
    const { matches } = (await room.act("start")).room;
    const seatsOf = ({ id, members }) => members.map((member) => room.players.get(member).at(id));
    const visit = (who) => () => Promise.all(who.map(({ token }) => room.read(token, "?passive=true")));
    return { room, players, matches, seatsOf, visit, objects: [...matches, room] };
  }

  test("waits out 100 s without Wi-Fi, and nobody misses a turn", async () => {
    const { room, matches, seatsOf, objects } = await started(["A", "B", "C", "D"]);
    for (const seat of matches.flatMap(seatsOf)) await phone(seat);
    await elapse(100 * SECOND, objects);
    await eventually(room.read).toMatchObject({ deserted: true, playingCount: 2, stopsAt: null });
    for (const match of matches) {
      expect((await seatsOf(match)[1].read()).match).toMatchObject({ turn: 0, deadline: inSeconds(20) });
      expect(await timeouts(match)).toBe(0);
    }
    await eventually(room.read).toMatchObject({ deserted: false });
  });

  test.each([19, 22])(
    "gives a whole first turn to one who takes %i s to reach an empty match",
    async (late) => {
      const { matches, seatsOf, objects } = await started(["A", "B"]);
      await elapse(late * SECOND, objects);
      expect((await seatsOf(matches[0])[0].read()).match).toMatchObject({ turn: 0, deadline: inSeconds(20) });
      expect(await timeouts(matches[0])).toBe(0);
    },
  );

  test.each([
    ["three times for one who comes and goes alone", [0], 1],
    ["three times for one who does so in the other's turn", [1], 1],
    ["every time for a pair whose Wi-Fi comes and goes", [0, 1], 0],
  ])("starts a turn again %s", async (_, comers, missed) => {
    const { matches, seatsOf, objects } = await started(["A", "B"]);
    for (const _ of [1, 2, 3, 4, 5, 6]) {
      const seats = comers.map((seat) => seatsOf(matches[0])[seat]);
      const stayer = seats[1] && (await connect(seats[1]));
      await comeAndGo(seats[0]);
      stayer?.close();
      await eventually(async () => (await seatAt(matches[0].id).read()).presence.connected).toEqual([
        false,
        false,
      ]);
      await elapse(8 * SECOND, objects);
    }
    expect(await timeouts(matches[0])).toBe(missed);
  });

  test("lets the offer of a rematch lapse with its sender", async () => {
    const { room, matches, seatsOf } = await started(["A", "B"]);
    await room.lose(matches[0]);
    const offer = await seatsOf(matches[0])[0].rematch();
    await elapse(25 * SECOND, [offer]);
    expect((await watch(offer)).result).toEqual(CANCELLED);
  });

  test("ends its break though every alarm is 4 s late", async () => {
    const { room, players } = await started(["A", "B", "C", "D"], { breakSeconds: 15 });
    const socket = await openSocketAt(`${room.path}/live`);
    socket.send({ type: "hello", token: players[0].token });
    while (!(await socket.next("room")).greeted);
    await room.act("close-round");
    for (const _ring of [1, 2, 3, 4]) {
      pass(9 * SECOND);
      await ringNext(room.stub());
    }
    await eventually(async () => (await room.read()).round).toBe(2);
    socket.close();
  });

  test("stops an absent pair's match after 60 s of others waiting, and pairs them again once they are back", async () => {
    const { room, matches, seatsOf, visit, objects } = await started(["A", "B", "C", "D"], {
      breakSeconds: 15,
      options: { turnSeconds: 600 },
    });
    const [played, empty] = matches;
    const [here, absent] = matches.map(({ members }) => members.map((id) => room.players.get(id)));
    await elapse(100 * SECOND, objects, poll(seatsOf(played)));
    expect(await room.read()).toMatchObject({ playingCount: 2, stopsAt: null, deserted: false });
    await room.lose(played);
    await eventually(async () => (await room.read()).stopsAt).not.toBeNull();
    await elapse(59 * SECOND, objects, visit(here));
    expect((await watch(empty)).status).toBe("playing");
    await elapse(2 * SECOND, objects, visit(here));
    expect((await watch(empty)).result).toEqual({ winner: null, reason: "stopped" });
    const away = async () => (await room.read()).members.filter(({ status }) => status === "away");
    expect((await away()).map(({ id }) => id).sort()).toEqual(empty.members.toSorted());
    await visit(absent)();
    await elapse(15 * SECOND, objects, visit(here));
    expect(await room.round(2)).toHaveLength(2);
  });

  test("stops an absent pair's match in an arena after 60 s of others playing, of which an outage is no part", async () => {
    const { room, matches, seatsOf, objects } = await started(["A", "B", "C", "D"], {
      pairing: "arena",
      options: { turnSeconds: 600 },
    });
    const [played, empty] = matches;
    const othersPlay = poll(seatsOf(played));
    await elapse(30 * SECOND, objects, othersPlay);
    await elapse(26 * SECOND, objects);
    await eventually(room.read).toMatchObject({ deserted: true, playingCount: 2 });
    await elapse(100 * SECOND, objects);
    await othersPlay();
    await eventually(room.read).toMatchObject({ deserted: false });
    await elapse(55 * SECOND, objects, othersPlay);
    expect((await watch(empty)).status).toBe("playing");
    await elapse(10 * SECOND, objects, othersPlay);
    await eventually(room.inPlay).toMatchObject([{ id: played.id }]);
    expect((await watch(empty)).result).toEqual({ winner: null, reason: "stopped" });
    for (const id of empty.members) await room.read(room.players.get(id).token, "?passive=true");
    await elapse(5 * SECOND, objects, othersPlay);
    await eventually(room.inPlay).toHaveLength(2);
  });

  test("holds an arena's time while no member is present, and a ping starts it again", async () => {
    const { room, players, objects } = await started(["A", "B"], { pairing: "arena", minutes: 1 });
    const socket = await openSocketAt(`${room.path}/live`);
    socket.sendRaw("ping");
    socket.send({ type: "hello", token: players[0].token });
    while (!(await socket.next("room")).greeted);
    await elapse(25 * SECOND, objects);
    await eventually(room.read).toMatchObject({ deserted: true, endsAt: null });
    await elapse(600 * SECOND, objects);
    socket.sendRaw("ping");
    await eventually(room.read).toMatchObject({ status: "playing", deserted: false });
    expect((Date.parse((await room.read()).endsAt) - Date.now()) / SECOND).toBeCloseTo(35, -1);
    socket.close();
  });

  test("charges two minutes of sleep to no arena and no fleet", async () => {
    const rules = { pairing: "arena", minutes: 1, options: { placement: "manual" } };
    const { room, matches, seatsOf } = await started(["A", "B"], rules);
    const socket = await connect(seatsOf(matches[0])[0]);
    pass(120 * SECOND);
    await ringNext(room.stub());
    expect(await room.read()).toMatchObject({ status: "playing", endsAt: inSeconds(60) });
    expect(await watch(matches[0])).toMatchObject({ deadline: inSeconds(60), view: { phase: "placing" } });
    socket.close();
  });

  test("charges a restart to no break", async () => {
    const { room, players, visit } = await started(["A", "B", "C", "D"], { breakSeconds: 15 });
    await room.act("close-round");
    await elapse(5 * SECOND, [room]);
    await abortAllDurableObjects();
    pass(120 * SECOND);
    await visit(players)();
    expect(await room.read()).toMatchObject({ round: 1, nextRoundAt: inSeconds(10) });
  });

  test("is paused by its host: every clock, pairing and an arena's minutes", async () => {
    const { room, players, matches, seatsOf, objects } = await started(["A", "B"], {
      pairing: "arena",
      minutes: 1,
    });
    const seats = seatsOf(matches[0]);
    expect((await room.act("pause", players[0].token)).status).toBe(401);
    await elapse(10 * SECOND, objects);
    for (const _ of [1, 2])
      expect((await room.act("pause")).room).toMatchObject({ paused: true, endsAt: null });
    await room.add("C", "D");
    await abortAllDurableObjects();
    await elapse(100 * SECOND, objects, poll(seats));
    expect((await seats[0].fire("A1")).match).toMatchObject({ turn: 1, deadline: null, held: "paused" });
    expect((await room.read()).playingCount).toBe(1);
    expect((await room.act("resume")).room).toMatchObject({
      paused: false,
      endsAt: inSeconds(50),
      playingCount: 2,
    });
    expect((await watch(seats[0])).deadline).toBe(inSeconds(20));
    expect(await timeouts(seats[0])).toBe(0);
  });

  test("keeps its break through a pause, and is paused only while it is being played", async () => {
    expect((await (await newRoom()).act("pause")).code).toBe("room_not_started");
    const { room, players, visit } = await started(["A", "B", "C", "D"], { breakSeconds: 15 });
    await room.act("pause");
    await room.act("close-round");
    await elapse(60 * SECOND, [room], visit(players));
    expect((await room.act("resume")).room).toMatchObject({ round: 1, nextRoundAt: inSeconds(15) });
    await room.act("pause");
    expect((await room.act("end")).room).toMatchObject({ status: "ended", paused: false });
    expect((await room.act("resume")).code).toBe("room_ended");
  });
});
