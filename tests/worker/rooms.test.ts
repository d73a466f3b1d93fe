import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { admit } from "../../worker/room/membership.ts";
import { RoomStore } from "../../worker/room/store.ts";
import { dump, elapse, expectAlarmsToEnd, injectFault, newPlayer, newRoom, ringNext } from "./people.ts";
import {
  call,
  create,
  eventually,
  linesOf,
  openSocketAt,
  pass,
  SECOND,
  SMALL,
  seatAt,
  useStoppedClock,
} from "./support.ts";

useStoppedClock();

const byName = ({ members }, field) =>
  Object.fromEntries(members.map((member) => [member.name, member[field]]));

async function started(names, body) {
  const room = await newRoom(body);
  const players = await room.add(...names);
  expect((await room.act("start")).status).toBe(200);
  return [room, players];
}

/** Runs a match's clock out, with only `present` moving. With neither, both sit at it and do nothing. */
async function walkAway(room, { id, members }, present) {
  const seat = room.players.get(members[present ?? 0]).at(id);
  for (let cell = 1; ; ) {
    const { match } = await seat.read();
    if (match.result) break;
    if (match.turn === present) await seat.fire(`${"ABC"[cell - 1]}${cell++}`);
    else await elapse(20 * SECOND, [seat], seat.read);
  }
  await eventually(async () => (await room.read()).matches.find((match) => match.id === id).status).toBe(
    "ended",
  );
}

/** Writes rows that would take too long to make through the API. */
async function fill(room, write) {
  await runInDurableObject(room.stub(), (_, { storage }) => write(RoomStore.open(storage).value));
  await abortAllDurableObjects();
}

describe("making and joining", () => {
  test("takes no body, and has defaults that suit a lesson", async () => {
    const { status, room } = await call("/api/rooms", { method: "POST" });
    expect(status).toBe(201);
    expect(room).toMatchObject({
      status: "open",
      pairing: "swiss",
      round: 0,
      you: null,
      host: true,
      members: [],
      breakSeconds: 15,
    });
    expect(room.options).toMatchObject({ fleet: "classic", turnSeconds: 20, opponent: "friend" });
    expect(room.code).toMatch(/^[A-HJKMNP-Z2-9]{6}$/);
  });

  test("a key gets the same room, and only for the same request", async () => {
    const body = { name: "1r DAM", key: crypto.randomUUID() };
    expect((await call("/api/rooms", { body })).json).toEqual((await call("/api/rooms", { body })).json);
    expect(await call("/api/rooms", { body: { ...body, name: "2n" } })).toMatchObject({ code: "key_reused" });
  });

  test.each([
    [{ options: { size: 3 } }, "fleet_does_not_fit"],
    [{ options: { size: 99 } }, "invalid"],
    [{ pairing: "knockout" }, "invalid"],
    [{ name: "a\nb" }, "invalid"],
  ])("%j is refused", async (body, code) => {
    expect(await call("/api/rooms", { body })).toMatchObject({ status: 400, code });
  });

  test("a code is read as people type it, and a wrong one says so", async () => {
    const { code } = await newRoom();
    const typed = ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}`;
    expect((await call(`/api/rooms/${encodeURIComponent(typed)}`)).room.code).toBe(code);
    for (const wrong of ["ZZZZZZ", "O0O0O0", "x"]) {
      expect(await call(`/api/rooms/${wrong}`)).toMatchObject({ status: 404, code: "no_such_room" });
    }
  });

  test("needs a name of one's own, and joining again changes nothing", async () => {
    const room = await newRoom();
    const [ada] = await room.add("Àlex");
    expect((await room.join(ada)).room).toEqual(await room.read(ada.token));
    expect((await room.read(ada.token)).members).toHaveLength(1);
    for (const name of ["àLEX", "A\u0300lex", "Àl\u200bex"]) {
      expect(await room.join(await newPlayer(name))).toMatchObject({ status: 409, code: "name_taken" });
    }
    expect(await room.join(await newPlayer())).toMatchObject({ code: "name_required" });
    expect(await room.join({})).toMatchObject({ status: 401 });
    expect(await room.act("start")).toMatchObject({ code: "too_few_members" });
    expect(await room.act("close-round")).toMatchObject({ code: "room_not_started" });
    await room.act("end");
    expect(await room.join(await newPlayer("Bo"))).toMatchObject({ code: "room_ended" });
  });

  test("holds 200, and a 201st only once someone has gone", async () => {
    const room = await newRoom();
    await fill(room, (store) => {
      for (let index = 0; index < 199; index++) admit(store, { id: `${index}`, name: `P${index}` });
    });
    const [last] = await room.add("Last");
    const extra = await newPlayer("Extra");
    expect(await room.join(extra)).toMatchObject({ status: 409, code: "room_full" });
    expect((await room.join(last)).room.memberCount).toBe(200);
    await room.remove(last.id, last.token);
    expect((await room.join(extra)).room.memberCount).toBe(200);
  });

  test("only the host's token does what the host does", async () => {
    const room = await newRoom();
    const [ada, bo] = await room.add("Ada", "Bo");
    const before = await room.read();
    for (const token of ["", ada.token, (await newRoom()).token, (await create()).token]) {
      const answers = [await room.remove(bo.id, token), await call(room.path, { token, method: "DELETE" })];
      for (const action of ["start", "close-round", "end"]) answers.push(await room.act(action, token));
      expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401]);
    }
    expect(await room.read()).toEqual(before);
  });
});

describe("a Swiss", () => {
  test("of an odd number runs to its end by itself, after two presses of Start", async () => {
    const room = await newRoom();
    await room.add("A", "B", "C", "D", "E");
    const presses = await Promise.all([room.act("start"), room.act("start")]);
    for (const { room } of presses)
      expect(room).toMatchObject({ round: 1, rounds: 3, matches: [{}, {}], byes: [{ round: 1 }] });
    for (const round of [1, 2, 3]) for (const match of await room.round(round)) await room.lose(match);

    const { status, members, matches, byes } = await room.read();
    expect(status).toBe("ended");
    expect(new Set(matches.map((match) => match.members.toSorted().join())).size).toBe(6);
    expect(new Set(byes.map(({ member }) => member)).size).toBe(3);
    expect(members.reduce((sum, { points }) => sum + points, 0)).toBe(9);
    const log = (await call(`${room.path}/log`)).text;
    expect(matches.flatMap(({ id }) => linesOf(log, id))).toEqual(log.trimEnd().split("\n"));
  });

  test("takes a break, and a latecomer enters after it", async () => {
    const [room] = await started(["A", "B", "C"], { breakSeconds: 15 });
    const [late] = await room.add("Late");
    // Not `lose`: each look that it repeats moves the stopped clock.
    expect((await room.act("close-round")).room).toMatchObject({
      round: 1,
      nextRoundAt: new Date(Date.now() + 15 * SECOND).toISOString(),
    });
    await abortAllDurableObjects();
    await elapse(15 * SECOND, [room], () => room.read(late.token));
    expect((await room.round(2)).flatMap(({ members }) => members)).toContain(late.id);
  });

  test("leaves out someone whose clock ran out, until they are back", async () => {
    const [room] = await started(["A", "B", "C", "D"], { rounds: 3, options: { turnSeconds: 20 } });
    const [first, second] = await room.round(1);
    const away = room.players.get(first.members[0]);
    await room.lose(second);
    await walkAway(room, first, 1);
    const round = await room.round(2);
    expect(round).toHaveLength(1);
    expect(round[0].members).not.toContain(away.id);
    const socket = await openSocketAt(`${room.path}/live`);
    await socket.next("room");
    socket.send({ type: "hello", token: away.token, passive: true });
    expect(await socket.next("room")).toMatchObject({ greeted: true, room: { you: away.id } });
    socket.close();
    expect(byName(await room.read(), "status")[away.name]).toBe("away");
    expect(byName(await room.read(away.token), "status")[away.name]).toBe("present");
    await room.lose(round[0]);
    expect((await room.round(3)).flatMap(({ members }) => members)).toContain(away.id);
  });

  test("goes on without two who are both away, and waits when nobody is there", async () => {
    const [room, players] = await started(["A", "B"], { rounds: 2, options: { turnSeconds: 20 } });
    await walkAway(room, (await room.round(1))[0]);
    expect(await room.read()).toMatchObject({
      status: "playing",
      round: 1,
      members: [{ status: "away" }, { status: "away" }],
    });
    for (const player of players) await room.join(player);
    expect(await room.round(2)).toHaveLength(1);
  });

  test("places the fleet of someone who never does, and lets nobody cancel", async () => {
    const [room, [ada]] = await started(["Ada", "Bo"], { options: { ...SMALL, placement: "manual" } });
    const seat = ada.at((await room.round(1))[0].id);
    expect(await seat.move({ type: "cancel" })).toMatchObject({ status: 409, code: "cannot_cancel" });
    expect((await seat.read()).match).toMatchObject({ room: room.code, view: { phase: "placing" } });
    expect((await seatAt(seat.id).read()).text).not.toContain(room.code);
    await elapse(60 * SECOND, [seat], seat.read);
    expect((await seat.read()).match.view.phase).toBe("firing");
  });

  test.each(["before", "after"])(
    "pairs nobody twice when it is killed while pairing (%s the call)",
    async (when) => {
      const room = await newRoom();
      const players = await room.add("A", "B", "C", "D", "E", "F");
      const fault = injectFault(env.MATCHES, "seatPair", (call) => (call % 3 === 0 ? undefined : when));
      expect((await room.act("start")).room.matches).toHaveLength(1);
      fault.restore();
      await abortAllDurableObjects();
      await ringNext(room.stub());
      expect((await room.round(1)).flatMap(({ members }) => members).sort()).toEqual(
        players.map(({ id }) => id).sort(),
      );
      // Asking a match also gets it to send what the kill cut short.
      for (const { id } of await room.inPlay())
        expect((await seatAt(id).read()).match.status).toBe("playing");
      for (const player of players) await eventually(() => player.matches()).toHaveLength(1);
    },
  );

  test("waits for a full server by how long it has been full, not by how often it was asked", async () => {
    const fault = injectFault(env.MATCHES, "seatPair", "full");
    const [room, [ada]] = await started(["A", "B"]);
    const nextWait = async () => {
      await ringNext(room.stub());
      return (await runInDurableObject(room.stub(), (_, { storage }) => storage.getAlarm())) - Date.now();
    };
    for (let time = 0; time < 10; time++) await room.join(ada);
    expect(await nextWait()).toBe(6.25 * SECOND);
    pass(395 * SECOND);
    await abortAllDurableObjects();
    expect(await nextWait()).toBe(105 * SECOND);
    fault.when = undefined;
    await ringNext(room.stub());
    expect(await room.inPlay()).toHaveLength(1);
    expect(
      await runInDurableObject(room.stub(), (_, { storage }) => storage.kv.get("failingSince")),
    ).toBeUndefined();
  });

  test("counts a result once though it is told twice", async () => {
    const [room] = await started(["A", "B"], { rounds: 1 });
    const [match] = await room.round(1);
    const fault = injectFault(env.ROOMS, "report", (call) => (call === 0 ? "after" : undefined));
    await room.lose(match);
    await eventually(async () => {
      await ringNext(env.MATCHES.getByName(match.id));
      return fault.calls;
    }).toBe(2);
    expect((await room.read()).members.map(({ points }) => points)).toEqual([1, 0]);
  });
});

test("a round robin has everyone meet once, and a bye scores nothing", async () => {
  const [room] = await started(["A", "B", "C"], { pairing: "round-robin" });
  for (const round of [1, 2, 3]) await room.lose((await room.round(round))[0]);
  const { status, rounds, members } = await room.read();
  expect({ status, rounds }).toEqual({ status: "ended", rounds: 3 });
  expect(members.map(({ points, wins, losses }) => [points, wins, losses])).toEqual(Array(3).fill([1, 1, 1]));
});

test("a round robin counts the rounds that a latecomer adds", async () => {
  const [room] = await started(["A", "B"], { pairing: "round-robin" });
  await room.add("C", "D");
  expect(await room.read()).toMatchObject({ round: 1, rounds: 4 });
  for (const round of [1, 2, 3, 4]) for (const match of await room.round(round)) await room.lose(match);
  expect(await room.read()).toMatchObject({ status: "ended", rounds: 4, matches: { length: 6 } });
});

describe("members who were away", () => {
  const RULES = { breakSeconds: 15, options: { turnSeconds: 20 } };

  test.each(["swiss", "round-robin"])(
    "are all in the next round though they return one by one (%s)",
    async (pairing) => {
      const [room] = await started(["A", "B", "C", "D"], { ...RULES, pairing });
      const first = await room.round(1);
      for (const match of first) await walkAway(room, match);
      await elapse(15 * SECOND, [room]);
      for (const id of first.flatMap(({ members }) => members)) {
        pass(SECOND);
        expect(await room.read(room.players.get(id).token)).toMatchObject({ status: "playing", round: 1 });
      }
      await elapse(15 * SECOND, [room]);
      expect(await room.round(2)).toHaveLength(2);
    },
  );

  test("have the break to return in before a round robin ends without them", async () => {
    const [room] = await started(["A", "B", "C", "D"], { ...RULES, pairing: "round-robin" });
    const [played, deserted] = await room.round(1);
    await room.lose(played);
    await walkAway(room, deserted);
    expect((await room.read()).status).toBe("playing");
    await elapse(15 * SECOND, [room]);
    expect((await room.read()).status).toBe("ended");
  });
});

test("an arena ends with its 5,000th match", async () => {
  const [room, players] = await started(["A", "B"], { pairing: "arena" });
  const [last] = await room.round(1);
  const ended = { round: 0, members: players.map(({ id }) => id), status: "ended", winner: null, made: true };
  await fill(room, ({ matches }) => {
    for (let index = 1; index < 5000; index++) matches.add({ ...ended, id: `${index}` });
  });
  await room.lose(last);
  expect(await room.read()).toMatchObject({ status: "ended", round: 1 });
});

test("an arena pairs whoever is free, with someone new if it can, until its time is up", async () => {
  const [room] = await started(["A", "B", "C", "D"], { pairing: "arena", minutes: 0.5, waitSeconds: 10 });
  const first = await room.round(1);
  await room.lose(first[0]);
  expect(await room.inPlay()).toHaveLength(1);
  await room.lose(first[1]);
  const second = await room.round(2);
  expect(new Set([...first, ...second].map(({ members }) => members.toSorted().join())).size).toBe(4);

  await room.lose(second[0]);
  await elapse(10 * SECOND, [room]);
  expect((await room.round(3)).at(-1).members.toSorted()).toEqual(second[0].members.toSorted());
  await elapse(20 * SECOND, [room]);
  expect(await room.read()).toMatchObject({ status: "ended", playingCount: 0, rounds: null });
});

describe("two who have just met in an arena", () => {
  const RULES = { pairing: "arena", breakSeconds: 600 };
  const pairsInPlay = async (room) => (await room.inPlay()).map(({ members }) => members.toSorted());

  test("wait 2 s for those who are playing, whatever the break", async () => {
    const [room] = await started(["A", "B", "C", "D"], RULES);
    const [first] = await room.round(1);
    await room.lose(first);
    expect(await room.inPlay()).toHaveLength(1);
    pass(2 * SECOND);
    await runDurableObjectAlarm(room.stub());
    expect(await pairsInPlay(room)).toContainEqual(first.members.toSorted());
  });

  test.each([
    ["they are alone", ["A", "B"]],
    ["those who are playing have left", ["A", "B", "C", "D"]],
  ])("meet again at once if %s", async (_, names) => {
    const [room] = await started(names, { ...RULES, waitSeconds: 600 });
    const [first, other] = await room.round(1);
    for (const id of other?.members ?? []) await room.remove(id, room.players.get(id).token);
    await room.lose(first);
    expect((await room.round(2)).at(-1).members).toEqual(first.members.toReversed());
  });

  test("do not wait when a third is free", async () => {
    const [room, players] = await started(["A", "B", "C"], { ...RULES, waitSeconds: 600 });
    const [first] = await room.round(1);
    await room.lose(first);
    expect((await room.round(2))[0].members).toContain(
      players.find(({ id }) => !first.members.includes(id)).id,
    );
  });
});

describe("the host", () => {
  test("closes a round by hits, with half a point each for equal ones", async () => {
    const [room] = await started(["A", "B", "C", "D"], { rounds: 1 });
    const [hit, level] = await room.round(1);
    const [shooter, target] = hit.members.map((id) => room.players.get(id).at(hit.id));
    const { ships } = (await target.read()).match.view.boards[1];
    await shooter.fire(ships[0].cells[0]);
    const [misser, missed] = level.members.map((id) => room.players.get(id).at(level.id));
    const afloat = (await missed.read()).match.view.boards[1].ships.flatMap(({ cells }) => cells);
    await misser.fire(["A1", "B2", "C3", "D4"].find((cell) => !afloat.includes(cell)));
    const closed = (await room.act("close-round")).room;
    expect(closed.matches.map(({ status, winner }) => [status, winner])).toEqual([
      ["ended", hit.members[0]],
      ["ended", null],
    ]);
    expect(closed.members.map(({ points, rank }) => [points, rank])).toEqual([
      [1, 1],
      [0.5, 2],
      [0.5, 2],
      [0, 4],
    ]);
    for (const { id } of [hit, level]) {
      expect(verifyRecord((await seatAt(id).get("record")).text)).toMatchObject({
        ok: true,
        value: { format: 2, result: { reason: "stopped" } },
      });
    }
    expect((await call(`${room.path}/standings.csv?lang=ca`)).text).toMatch(
      /\r\n2;\w;0,5;0;1;0;0,5;0;0;present;0\r\n/,
    );
  });

  test("removes a member and their name, while one who leaves may return", async () => {
    const [room, [rude, ada]] = await started(["=RUDE()", "Ada", "Bo", "Cy"]);
    expect((await call(`${room.path}/standings.csv`)).text).toContain("1,'=RUDE(),0");
    const match = (await room.round(1)).find(({ members }) => members.includes(rude.id));
    const { members } = (await room.remove(rude.id)).room;
    expect(members.at(-1)).toMatchObject({ id: rude.id, name: null, status: "removed" });
    await rude.rename("Ruder");
    expect((await seatAt(match.id).read()).text).not.toMatch(/RUDE|Ruder/);
    const opponent = room.players.get(match.members.find((id) => id !== rude.id));
    expect(await dump(opponent.stub())).not.toMatch(/RUDE|Ruder/);
    expect(await room.join(rude)).toMatchObject({ status: 403, code: "removed_from_room" });
    expect(await room.remove("nobody")).toMatchObject({ status: 404, code: "no_such_member" });

    expect((await room.remove(ada.id, ada.token)).room.memberCount).toBe(2);
    await room.act("close-round");
    expect(
      (await room.round(2)).flatMap((next) => next.members.map((id) => room.players.get(id).name)).sort(),
    ).toEqual(["Bo", "Cy"]);
    expect((await room.join(ada)).room.memberCount).toBe(3);
  });

  test("erases the room, which stops its matches and takes their names", async () => {
    const [room] = await started(["Ada", "Bo"]);
    const [{ id }] = await room.round(1);
    const socket = await openSocketAt(`${room.path}/live`);
    expect((await call(room.path, { token: room.token, method: "DELETE" })).status).toBe(204);
    expect((await socket.next("problem")).problem.code).toBe("no_such_room");
    expect((await call(room.path)).status).toBe(404);
    expect(await dump(room.stub())).toBe("");
    expect((await seatAt(id).read()).match).toMatchObject({
      status: "ended",
      players: [{ name: null }, { name: null }],
    });
  });

  test("erases the room, and its members keep their results but no names", async () => {
    const [room, [ada]] = await started(["Ada", "Bo"], { rounds: 1 });
    const [match] = await room.round(1);
    await room.lose(match);
    await call(room.path, { token: room.token, method: "DELETE" });
    await expectAlarmsToEnd(match.id);
    expect(await ada.matches()).toMatchObject([{ opponent: { name: null } }]);
    expect(await ada.progress()).toMatchObject({ opponents: [{ name: null, played: 1 }] });
  });
});

test("a room's match is not passed off as one between friends, nor a bot as a person", async () => {
  const room = await newRoom();
  const [ada] = await room.add("Ada");
  await room.join(await newPlayer("Deep Sea", { bot: true }));
  const [{ id }] = (await room.act("start")).room.matches;
  expect((await seatAt(id).read()).match.pairedBy).toBe("room");
  await eventually(async () => (await ada.get("matches.csv?lang=ca")).text).toContain(", torneig, ");
  expect((await call(`${room.path}/standings.csv`)).text).toMatch(
    /,Bot,.*\r\n1,Ada,.*,0,0,present,0\r\n1,Deep Sea,.*,1,0,present,0\r\n/,
  );
});

test("deleting a player takes their name from the room", async () => {
  const [room, [ada]] = await started(["Adalberta", "Bo"]);
  const [{ id }] = await room.round(1);
  await ada.erase();
  expect(await dump(room.stub())).not.toContain("Adalberta");
  expect((await seatAt(id).read()).text).not.toContain("Adalberta");
  expect((await room.read()).members).toContainEqual(
    expect.objectContaining({ id: ada.id, name: null, status: "left" }),
  );
  expect((await room.read(ada.token)).you).toBeNull();
  expect((await room.remove(ada.id, ada.token)).status).toBe(401);
});

describe("a room's socket", () => {
  async function until(socket, holds) {
    for (;;) {
      const { room } = await socket.next("room");
      if (holds(room)) return room;
    }
  }

  test("sends the room on opening and on each change, and says who a hello is", async () => {
    const room = await newRoom();
    const socket = await openSocketAt(`${room.path}/live`);
    expect((await socket.next("room")).room).toEqual(await room.read());
    const [ada] = await room.add("Ada", "Bo");
    socket.send({ type: "hello", token: ada.token });
    await room.act("start");
    expect(await until(socket, ({ round }) => round === 1)).toEqual(await room.read(ada.token));
    expect(socket.all.filter(({ room }) => room.status === "playing" && room.round === 0)).toEqual([]);
    socket.sendRaw("{");
    expect((await socket.next("problem")).problem.code).toBe("malformed_json");
    socket.close();
  });

  test("can be brief: the leaders, a few matches, and the caller's own", async () => {
    const room = await newRoom();
    const players = await room.add(...Array.from({ length: 40 }, (_, index) => `P${index}`));
    const last = players.at(-1);
    const socket = await openSocketAt(`${room.path}/live?brief=true`);
    socket.send({ type: "hello", token: last.token });
    await room.act("start");
    const brief = await until(socket, ({ round }) => round === 1);
    expect(brief).toMatchObject({ memberCount: 40, playingCount: 20 });
    expect(brief.matches.length).toBeLessThanOrEqual(17);
    const own = brief.matches.find(({ members }) => members.includes(last.id));
    expect(brief.members.map(({ id }) => id)).toEqual(expect.arrayContaining(own.members));
    expect(await room.join(await newPlayer("P0"))).toMatchObject({ code: "name_taken" });
    socket.close();
  });
});
