import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { LANGS } from "../../words/language.ts";
import { checkDisk, shortageIn } from "../../worker/durable/shortage.ts";
import { MatchObject } from "../../worker/match/match-object.ts";
import { RoomObject } from "../../worker/room/room-object.ts";
import { dump, elapse, ME, newPlayer, newRoom } from "./people.ts";
import { standInForPlan } from "./plan-stand-in.ts";
import {
  alarmOf,
  call,
  connect,
  create,
  DAY,
  eventually,
  HOUR,
  openSocket,
  openSocketAt,
  pass,
  rowsOf,
  SECOND,
  SMALL,
  storedEvents,
  typesOf,
  untilLogged,
  useStoppedClock,
  waitForAlarm,
} from "./support.ts";

const MINUTE = 60 * SECOND;

useStoppedClock();

let plan: Awaited<ReturnType<typeof standInForPlan>>;
let midnight: number;
beforeEach(async () => {
  midnight = Date.now() + DAY;
  pass(10 * HOUR);
  plan = await standInForPlan();
});

const inSeconds = (seconds) => new Date(Date.now() + seconds * SECOND).toISOString();
const timeouts = async ({ id }) => (await storedEvents(id)).filter(({ type }) => type === "timeout").length;
const stubOf = (one) => one.stub?.() ?? env.MATCHES.getByName(one.id);
const alarmIn = (one) => runInDurableObject(stubOf(one), (_, { storage }) => storage.getAlarm());

/** As the platform does, which at last gives up an alarm whose handler throws. Says whether it threw. */
async function ring(one) {
  const scheduledTime = await alarmIn(one);
  vi.setSystemTime(Math.max(Date.now(), scheduledTime));
  return runInDurableObject(stubOf(one), async (object, { storage }) => {
    await storage.deleteAlarm();
    return object.alarm({ scheduledTime }).then(
      () => false,
      () => true,
    );
  });
}

/** The objects leave memory, and their isolate forgets the shortage, since it heeds none from the future. */
async function forgetAll() {
  await abortAllDurableObjects();
  pass(1000 * DAY);
  shortageIn("SQLITE_FULL", {});
  pass(-1000 * DAY);
}

async function friends(options) {
  const host = await (await newPlayer("Ana")).create(
    { opponent: "friend", ...options },
    { holdWhenAway: true },
  );
  const guest = await host.join(host.invite);
  for (const seat of [host, guest]) await seat.fire("A1");
  return [host, guest];
}

async function started(names, body) {
  const room = await newRoom(body);
  const players = await room.add(...names);
  await room.act("start");
  const matches = await room.round(1);
  const visit = () => Promise.all(players.map(({ token }) => room.read(token)));
  return { room, players, matches, visit };
}

describe("the refusal", () => {
  test.each(["rows_written", "rows_read", "requests", "duration"])(
    "for %s says so on every route, and until when",
    async (allowance) => {
      const [player, seat, room] = [await newPlayer("Ana"), await create(), await newRoom()];
      await abortAllDurableObjects();
      plan.reach(allowance);
      const upgrade = { headers: { upgrade: "websocket" } };
      const answers = [
        await call("/api/matches", { body: { game: "enchant" } }),
        await seat.fire("A1"),
        await seat.read(),
        await seat.get("log"),
        await call(`${seat.path}/live`, upgrade),
        await call("/api/players", { body: {} }),
        await player.rename("Bea"),
        await player.quick(),
        await call(`${ME}/matches`, player),
        await call("/api/rooms", { body: {} }),
        await room.join(player),
        await room.act("start"),
        await call(`${room.path}/live`, upgrade),
      ];
      const until = new Date(midnight).toISOString();
      for (const { json, headers } of answers) {
        expect(json).toMatchObject({
          status: 503,
          code: "allowance_spent",
          allowance,
          until,
          retryAfter: 50_400,
        });
        expect(json.detail).toContain("in 14 h 0 min, at 00:00 UTC");
        expect(headers.get("retry-after")).toBe("50400");
      }
    },
  );

  test.each([
    ["rows_written", "allowance_spent"],
    ["storage", "storage_full"],
    ["spending", "allowance_spent"],
  ])("for %s is %s in each language", async (allowance, code) => {
    plan.reach(allowance);
    const details = new Set();
    for (const lang of LANGS) {
      const { json } = await call(`/api/matches?lang=${lang}`, { body: { game: "enchant" } });
      expect(json).toMatchObject({ status: 503, code, allowance });
      expect("until" in json).toBe(allowance === "rows_written");
      details.add(json.detail);
    }
    expect(details.size).toBe(LANGS.length);
  });

  test("is disk_full for a local object that a full disk has reset", async () => {
    const seat = await create();
    const SUPERVISOR = { fetch: async (url) => Response.json(url.endsWith("/disk-is-full") || "admitted") };
    onTestFinished(() => checkDisk({ fetch: async () => Response.json(false) }));
    plan.reach("requests", { message: "internal error" });
    expect((await call(seat.path, { variables: { SUPERVISOR } })).code).toBe("disk_full");
  });

  test("that outlasts midnight sends nobody away for another day", async () => {
    vi.setSystemTime(midnight + MINUTE);
    plan.reach("rows_written");
    const { json } = await call("/api/players", { body: {} });
    expect([json.until, json.retryAfter]).toEqual([undefined, 20]);
  });

  test("comes on a socket under the move's key, and the move counts once when it is sent again", async () => {
    const seat = await create();
    const socket = await connect(seat);
    onTestFinished(socket.close);
    const move = { type: "move", move: { type: "fire", cell: "A1" }, key: "k", seq: seat.match.seq };
    plan.reach("rows_written");
    pass(SECOND);
    socket.send(move);
    expect(await socket.next("problem")).toMatchObject({ key: "k", problem: { allowance: "rows_written" } });
    plan.lift();
    for (const _again of [1, 2])
      expect((await seat.move(move.move, { key: "k", seq: move.seq })).status).toBe(200);
    expect((await storedEvents(seat.id)).filter(({ seat, cell }) => seat === 0 && cell)).toHaveLength(1);
  });

  test("goes to a match's sockets when its turn runs out", async () => {
    const seat = await create();
    const socket = await connect(seat);
    onTestFinished(socket.close);
    plan.reach("storage");
    pass(MINUTE);
    await ring(seat);
    expect((await socket.next("problem")).problem.code).toBe("storage_full");
  });

  test("answers a hello that a sleeping match or room cannot read its rows for", async () => {
    const [seat, room] = [await create(), await newRoom()];
    const sockets = [await openSocket(seat.id), await openSocketAt(`${room.path}/live`)];
    plan.reach("rows_read");
    for (const [index, one] of [seat, room].entries()) {
      onTestFinished(sockets[index].close);
      await runInDurableObject(stubOf(one), async (_, state) => {
        const woken = new [MatchObject, RoomObject][index](state, env);
        await woken.webSocketMessage(
          state.getWebSockets()[0],
          JSON.stringify({ type: "hello", token: one.token }),
        );
      });
      expect((await sockets[index].next("problem")).problem.allowance).toBe("rows_read");
    }
  });
});

describe("with storage full", () => {
  test("matches, rooms and players can still be read, and are as they were", async () => {
    const [host] = await friends();
    const { room, players } = await started(["A", "B"]);
    const [before, rows] = [await host.read(), await rowsOf(host.id)];
    plan.reach("storage");
    pass(10 * SECOND);
    expect((await host.fire("B2")).code).toBe("storage_full");
    for (const _wake of [1, 2]) {
      pass(HOUR);
      expect((await host.read()).events).toEqual(before.events);
      const others = [
        await host.get("log"),
        await call(room.path, players[0]),
        await players[0].get("matches"),
      ];
      expect(others.map(({ status }) => status)).toEqual([200, 200, 200]);
      await abortAllDurableObjects();
    }
    expect(await rowsOf(host.id)).toEqual(rows);
  });

  test("a seat that fills it as it is taken stays free", async () => {
    const [host, guest] = [await create({ opponent: "friend" }), await newPlayer("Bea")];
    plan.reach("storage", { writesLeft: 1 });
    expect((await guest.join(host)).code).toBe("storage_full");
    expect((await host.read()).match.status).toBe("waiting");
    plan.lift();
    expect((await guest.join(host)).match.players[1].name).toBe("Bea");
  });

  test.each([0, 1, 2, 3])(
    "a round that fills it after %i rows is paired whole, later",
    async (writesLeft) => {
      const room = await newRoom();
      await room.add("A", "B", "C", "D", "E");
      plan.reach("storage", { writesLeft });
      await room.act("start");
      expect(await room.read()).toMatchObject({ round: 0, matches: [], byes: [] });
      expect(await dump(room.stub())).not.toContain("winner");
      plan.lift();
      await room.act("start");
      expect(await room.round(1)).toHaveLength(2);
      expect((await room.read()).byes).toHaveLength(1);
    },
  );
});

describe("a turn", () => {
  const KINDS = { "against the CPU": () => create(), "between friends": async () => (await friends())[0] };

  describe.each(Object.keys(KINDS))("%s starts in full", (kind) => {
    async function expectWholeTurn(seat) {
      expect((await seat.read()).match).toMatchObject({ turn: 0, deadline: inSeconds(60) });
      expect(await timeouts(seat)).toBe(0);
      await elapse(MINUTE + SECOND, [seat], seat.read);
      expect(await timeouts(seat)).toBe(1);
    }

    test("after a refusal in mid-turn", async () => {
      const seat = await KINDS[kind]();
      await elapse(10 * SECOND, [seat]);
      plan.reach("storage");
      await seat.fire("B2");
      await forgetAll();
      pass(10 * SECOND);
      plan.lift();
      await expectWholeTurn(seat);
    });

    test("after one that its object never saw, just before midnight", async () => {
      vi.setSystemTime(midnight - 20 * SECOND);
      const seat = await KINDS[kind]();
      plan.reach("requests");
      pass(10 * SECOND);
      await seat.fire("B2");
      plan.lift();
      await forgetAll();
      await elapse(11 * SECOND, [seat]);
      await expectWholeTurn(seat);
    });

    test("after its alarm was held until midnight", async () => {
      const seat = await KINDS[kind]();
      await forgetAll();
      vi.setSystemTime(midnight);
      await ring(seat);
      await expectWholeTurn(seat);
    });

    test("after its alarm failed, and no other could be set", async () => {
      const seat = await KINDS[kind]();
      await forgetAll();
      plan.reach("rows_written");
      expect(await ring(seat)).toBe(true);
      pass(HOUR);
      plan.lift();
      await forgetAll();
      await expectWholeTurn(seat);
    });

    test("after its alarm failed, and was set again", async () => {
      const seat = await KINDS[kind]();
      await untilLogged(seat.id);
      plan.reach("storage");
      pass(MINUTE);
      for (const _hour of [1, 2]) {
        expect(await ring(seat)).toBe(false);
        expect(await alarmOf(seat.id)).toBeGreaterThan(Date.now() + HOUR - MINUTE);
        await forgetAll();
      }
      plan.lift();
      await ring(seat);
      await expectWholeTurn(seat);
    });
  });

  test("waits for midnight on one alarm, however often it is asked for, and then goes on by itself", async () => {
    const seat = await create();
    await untilLogged(seat.id);
    pass(SECOND);
    plan.reach("rows_read");
    await seat.fire("A1");
    const { alarmsSet } = plan;
    for (let asked = 0; asked < 10; asked++) {
      pass(HOUR);
      await seat.fire("A1");
    }
    expect(plan.alarmsSet).toBe(alarmsSet);
    plan.lift();
    await forgetAll();
    await waitForAlarm(seat.id);
    expect(Date.now() - midnight).toBeLessThan(10 * SECOND);
    expect(await timeouts(seat)).toBe(0);
    await elapse(MINUTE + SECOND, [seat]);
    expect(await timeouts(seat)).toBe(1);
  });

  test("of days is not started again by each midnight", async () => {
    const seat = await create({ turnSeconds: 48 * 3600 });
    await elapse(DAY, [seat]);
    expect((await seat.read()).match.deadline).toBe(seat.match.deadline);
  });

  test("waits while a local supervisor says that the disk is full", async () => {
    const seat = await create();
    const diskIsFull = (full) => checkDisk({ fetch: async () => Response.json(full) });
    onTestFinished(() => diskIsFull(false));
    await diskIsFull(true);
    pass(30 * SECOND);
    expect((await seat.fire("A1")).json).toMatchObject({ status: 503, allowance: "storage" });
    pass(MINUTE);
    expect((await seat.read()).events).toEqual(seat.events);
    await diskIsFull(false);
    expect((await seat.read()).match).toMatchObject({ seq: seat.match.seq, deadline: inSeconds(60) });
  });
});

describe.each([
  ["sets its alarm again", "rows_read"],
  ["loses its alarm", "rows_written"],
])("a room that %s", (_, allowance) => {
  async function runOut(...objects) {
    pass(SECOND);
    plan.reach(allowance);
    for (const one of objects) {
      await forgetAll();
      await ring(one);
    }
    plan.lift();
    await forgetAll();
    vi.setSystemTime(midnight);
  }

  test("keeps an arena's minutes", async () => {
    const { room, players } = await started(["A", "B"], { pairing: "arena", minutes: 10 });
    await runOut(room);
    expect(await room.read(players[0].token)).toMatchObject({ status: "playing", endsAt: inSeconds(600) });
  });

  test("keeps its break, and then pairs", async () => {
    const { room, players, matches, visit } = await started(["A", "B", "C", "D"], { breakSeconds: 30 });
    for (const match of matches) await room.lose(match);
    await visit();
    await runOut(room);
    expect(await room.read(players[0].token)).toMatchObject({ round: 1, nextRoundAt: inSeconds(30) });
    await elapse(30 * SECOND, [room], visit);
    expect(await room.round(2)).toHaveLength(2);
  });

  test("gives the whole time for placing", async () => {
    const { players, matches } = await started(["A", "B"], { options: { ...SMALL, placement: "manual" } });
    const seat = players[0].at(matches[0].id);
    await seat.read();
    await runOut(seat);
    const after = await seat.read();
    expect(after.match.deadline).toBe(inSeconds(60));
    expect(typesOf(after)).not.toContain("placed");
  });

  test("wakes a match that nobody opens again", async () => {
    const { room, players, matches } = await started(["A", "B"], { options: SMALL });
    const seat = players[0].at(matches[0].id);
    await seat.read();
    await runOut(seat);
    await eventually(async () => (await room.read()).deserted).toBe(true);
    expect(await timeouts(seat)).toBe(0);
  });
});
