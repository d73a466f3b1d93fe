import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { sha256Hex } from "../../engine/chance.ts";
import { verifyRecord } from "../../games/verify.ts";
import { NameHolders } from "../../worker/player/name-holders.ts";
import { dump, expectAlarmsToEnd, injectFault, ME, newPlayer, ringNext } from "./people.ts";
import {
  call,
  connect,
  create,
  DAY,
  eventually,
  pass,
  rowsOf,
  SECOND,
  SHIPS,
  SMALL,
  seatAt,
  useStoppedClock,
  waitForAlarm,
} from "./support.ts";

useStoppedClock();

const FRIENDS = { ...SMALL, opponent: "friend", placement: "manual", turnSeconds: 0 };

async function duelOf(a, b) {
  const host = await a.create(FRIENDS);
  const guest = await b.join(host);
  // Out of the fleet's order, so that it is never the layout that chance would have dealt.
  for (const seat of [host, guest]) await seat.move({ type: "place", ships: SHIPS.toReversed() });
  return [host, guest];
}

const realMinute = () => Math.floor(vi.getRealSystemTime() / 60_000);
const played = (player, game) => eventually(async () => (await player.progress(game)).played);

describe("a player", () => {
  test("needs no body, and a key gets the same one again", async () => {
    expect(await call("/api/players", { method: "POST" })).toMatchObject({
      status: 201,
      player: { name: null },
    });
    const body = { name: "  Núria   P. ", key: crypto.randomUUID() };
    const first = await call("/api/players", { body });
    expect(first.player).toEqual({ name: "Núria P." });
    expect((await call("/api/players", { body })).json).toEqual(first.json);
    expect((await call(ME, { token: first.token })).json).toEqual({ player: first.player });
  });

  test.each([
    ["x".repeat(25), "at most 24 characters"],
    ["two\nlines", "Line breaks and control characters"],
    ["ends\n", "Line breaks and control characters"],
    ["\u001b[2J", "Line breaks and control characters"],
    [`e${"\u0301".repeat(500)}`, "at most 24 characters"],
  ])("cannot be named %j", async (name, why) => {
    const player = await newPlayer("Ada");
    for (const answer of [await call("/api/players", { body: { name } }), await player.rename(name)]) {
      expect(answer).toMatchObject({ status: 400, detail: expect.stringContaining(why) });
    }
  });

  test.each(["x".repeat(24), "😀".repeat(24), "<b>=1+1</b>"])("can be named %s", async (name) => {
    expect((await (await newPlayer()).rename(name)).player).toEqual({ name });
  });

  test("is not a seat, and nobody is one without a token", async () => {
    expect(await call(ME)).toMatchObject({ status: 401, code: "token_required" });
    for (const token of [(await create()).token, `p${"0".repeat(32)}`]) {
      expect(await call(ME, { token })).toMatchObject({ status: 401, code: "wrong_token" });
      const made = await call("/api/matches", { token, body: { game: "enchant" } });
      expect(made).toMatchObject({ status: 201, match: { players: [null, null] } });
    }
  });
});

describe("a new name", () => {
  test("is refused past 30 a minute, but not to the player's neighbour", async () => {
    // The local limiter counts by the minute on the clock, so a try that straddles two is made again.
    const lastAnswers = async () => {
      const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
      const spend = () => env.NEW_NAMES.limit({ key: sha256Hex(ada.token) });
      const headers = { "cf-connecting-ip": "203.0.113.1" };
      const rename = ({ token }) => call(ME, { token, headers, method: "PATCH", body: { name: "Cy" } });
      const began = realMinute();
      for (let time = 0; time < 29; time++) await spend();
      const answers = [await rename(ada), await rename(ada), await rename(bo)];
      return began === realMinute() ? answers : lastAnswers();
    };
    expect(await lastAnswers()).toMatchObject([
      { status: 200 },
      { status: 429, code: "too_many_names" },
      { status: 200 },
    ]);
  });

  test("goes to the open matches and the latest 20, found without reading the rest", async () => {
    const [targets, rowsRead] = await runInDurableObject(
      (await newPlayer()).stub(),
      (_, { storage: { sql } }) => {
        for (let id = 1000; id < 3000; id++)
          sql.exec("INSERT INTO matches VALUES (?1, ?1, 1, ?2, 0, NULL, '{}')", `${id}`, Number(id > 1000));
        const exec = vi.fn((...query) => sql.exec(...query));
        new NameHolders({ exec }, env).queueRename();
        return [
          sql.exec("SELECT target FROM notices ORDER BY target").raw().toArray().flat(),
          exec.mock.results.at(-1).value.rowsRead,
        ];
      },
    );
    expect(targets).toEqual(["1000", ...Array.from({ length: 20 }, (_, index) => `${2980 + index}`)]);
    expect(rowsRead).toBeLessThan(200);
  });
});

describe("a player's seats", () => {
  test("show their names, and open with their token from anywhere", async () => {
    const [ada, bot] = [await newPlayer("Ada"), await newPlayer("Deep Sea", { bot: true })];
    const [host] = await duelOf(ada, bot);
    const spectator = await connect({ id: host.id });
    expect(spectator.first.match.players).toEqual([{ name: "Ada" }, { name: "Deep Sea", bot: true }]);
    expect((await ada.at(host.id).fire("A1")).match.seat).toBe(0);
    expect((await connect(bot.at(host.id))).first.match.seat).toBe(1);
    await spectator.next("update");
    await ada.rename("Ada L.");
    expect((await spectator.next("update")).match.players[0]).toEqual({ name: "Ada L." });
  });

  test("are theirs alone: elsewhere the token only watches", async () => {
    const [host] = await duelOf(await newPlayer("Ada"), await newPlayer("Bo"));
    const other = (await newPlayer("Cy")).at(host.id);
    expect((await other.read()).json).toEqual((await seatAt(host.id).read()).json);
    expect((await connect(other)).first.match.seat).toBeNull();
    for (const refused of [await other.fire("A1"), await other.get("hint"), await other.rematch()]) {
      expect(refused).toMatchObject({ status: 401, code: "token_required" });
    }
  });

  test("are one a match, and an invite used again by its taker gets theirs", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    const own = await ada.create(FRIENDS);
    expect((await ada.join(own)).match).toMatchObject({ seat: 1, players: [{ name: "Ada" }, null] });
    const [host] = await duelOf(ada, bo);
    expect((await bo.join(host)).match.seat).toBe(1);
    expect(await ada.join(host)).toMatchObject({ code: "seat_taken" });
  });

  test("go on in rematches, each with a token of its own", async () => {
    const ada = await newPlayer("Ada");
    const rematches = [];
    for (const first of [await ada.create(), await ada.create()]) {
      await first.resign();
      rematches.push(await ada.at(first.id).rematch());
      expect(await first.rematch()).toMatchObject({
        id: rematches.at(-1).id,
        match: { players: [{ name: "Ada" }, null] },
      });
    }
    expect(await seatAt(rematches[0].id, rematches[1].token).read()).toMatchObject({ code: "wrong_token" });
  });

  test("can be taken along from before there was a player, but not from another", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    const [ended, open, taken] = [await create(SMALL), await create(SMALL), await bo.create()];
    await ended.resign();
    const seats = [ended, open, taken, { id: open.id, token: "guess" }, { id: "?", token: "" }].map(
      ({ id, token }) => ({ id, token }),
    );
    for (let time = 0; time < 2; time++) {
      expect((await call(`${ME}/matches`, { token: ada.token, body: { seats } })).claimed).toEqual([
        ended.id,
        open.id,
      ]);
    }
    await played(ada).toBe(1);
    await eventually(() => ada.matches()).toHaveLength(2);
  });

  test("are to be asked for again when the server is too full to wake one", async () => {
    const [ada, { id, token }] = [await newPlayer("Ada"), await create(SMALL)];
    const claim = () => call(`${ME}/matches`, { token: ada.token, body: { seats: [{ id, token }] } });
    const fault = injectFault(env.MATCHES, "claim", "full");
    expect(await claim()).toMatchObject({ status: 503, code: "busy" });
    fault.restore();
    expect((await claim()).claimed).toEqual([id]);
  });
});

describe("a player's history", () => {
  test("lists matches newest first, with an open one as it stands now", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    const old = await ada.create();
    await old.resign();
    pass(SECOND);
    const [host] = await duelOf(ada, bo);
    await host.fire("A1");
    await played(ada).toBe(1);
    const open = {
      id: host.id,
      seat: 0,
      status: "playing",
      turn: 1,
      score: [1, 0],
      opponent: { name: "Bo" },
    };
    await eventually(() => ada.matches()).toMatchObject([
      open,
      { id: old.id, result: { winner: 1, reason: "resigned" } },
    ]);
    expect(await ada.matches("?open=true")).toMatchObject([open]);

    await call(`${ME}/matches/${old.id}`, { token: ada.token, method: "DELETE" });
    expect(await ada.matches()).toMatchObject([open]);
    expect((await ada.progress()).played).toBe(1);
  });

  test("is paged, though matches began at the same moment", async () => {
    const ada = await newPlayer();
    const ids = [];
    while (ids.length < 21) ids.push((await ada.create({}, { game: "enchant" })).id);
    await eventually(async () => (await ada.get("matches")).headers.has("link")).toBe(true);
    const first = await ada.get("matches");
    const second = await call(/<(.+)>/.exec(first.headers.get("link"))[1], { token: ada.token });
    expect([...first.matches, ...second.matches].map(({ id }) => id).sort()).toEqual(ids.sort());
    expect(second.headers.has("link")).toBe(false);
  });

  test("adds up Battleship, but for practice and cancelled matches", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    await (await ada.create(SMALL, { seed: "practice" })).resign();
    await (await ada.create()).move({ type: "cancel" });
    await (await ada.create({ ...SMALL, level: "easy" })).resign();
    const [host, guest] = await duelOf(ada, bo);
    for (const [seat, cell] of [
      [host, "A1"],
      [guest, "C2"],
      [host, "B1"],
      [guest, "C3"],
      [host, "D4"],
    ])
      await seat.fire(cell);
    const at = new Date().toISOString();
    await played(ada).toBe(2);
    const heat = { matches: 1, cells: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1] };
    expect(await ada.progress()).toEqual({
      played: 2,
      won: 1,
      opponents: [{ name: "Bo", played: 1, won: 1 }],
      levels: { easy: { played: 1, won: 0 } },
      wins: [{ at, shots: 3, size: 4, touching: true, lengths: [2, 1] }],
      boards: [{ size: 4, hidden: heat, firstShots: heat }],
    });
  });

  test("adds up Set i mig and Enchant", async () => {
    const ada = await newPlayer();
    const cards = await ada.create({}, { game: "set-i-mig" });
    const best = (await cards.get("hint")).move.type;
    const { match } = await cards.move({ type: "stand" });
    const forge = await ada.create({}, { game: "enchant" });
    const [weapon] = (await forge.move({ type: "enchant" })).match.view.weapons;
    await forge.move({ type: "finish" });
    await eventually(() => ada.progress("set-i-mig")).toMatchObject({
      hands: 1,
      handsWon: match.view.score[0],
      decisions: 1,
      bestDecisions: Number(best === "stand"),
    });
    await eventually(() => ada.progress("enchant")).toMatchObject({ played: 1, casts: 1, weapons: [weapon] });
  });

  test("downloads as a CSV in which a name is no formula", async () => {
    const ada = await newPlayer("Ada");
    const [host, guest] = await duelOf(ada, await newPlayer('=1+"1";'));
    await guest.resign();
    await played(ada).toBe(1);
    const [head, line] = (await ada.get("matches.csv?lang=es")).text.split("\r\n");
    expect(head).toContain("Inicio (UTC);Juego;Reglas;Rival");
    expect(line).toContain(`;"'=1+""1"";";Has ganado (por rendición);1;0;0;0;/battleship/?match=${host.id}`);
  });
});

describe("a match that waits for a friend", () => {
  test("gives an invite to its maker's player, and to nobody else", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    const [host, other] = [await ada.create(FRIENDS), await ada.create(FRIENDS)];
    const { id } = host;
    const { invite } = await ada.at(id).read();
    expect((await ada.at(id).read()).invite).toBe(invite);
    for (const stranger of [seatAt(id), bo.at(id)])
      expect((await stranger.read()).json).not.toHaveProperty("invite");
    expect(JSON.stringify(await rowsOf(id))).not.toContain(invite);
    await ada.at(other.id).read();
    expect((await other.join(invite)).code).toBe("wrong_invite");
    expect((await other.join(other.invite)).match.seat).toBe(1);

    await abortAllDurableObjects();
    expect((await bo.join({ id, invite })).match).toMatchObject({ seat: 1, status: "playing" });
    expect((await host.join(host.invite)).code).toBe("seat_taken");
    for (const player of [ada, bo]) expect((await player.at(id).read()).json).not.toHaveProperty("invite");
  });

  test("is not in the CSV once cancelled, nor is a search, which has no invite", async () => {
    const ada = await newPlayer("Ada");
    const waiting = [await ada.create(FRIENDS), await ada.quick()];
    expect((await ada.at(waiting[1].id).read()).json).not.toHaveProperty("invite");
    for (const seat of waiting) await seat.move({ type: "cancel" });
    const { id } = await ada.create();
    const ids = async () => (await ada.get("matches.csv")).text.match(/(?<=match=)\w+/g);
    await eventually(ids).toEqual([id]);
  });
});

describe("a result", () => {
  test("against someone who has deleted their player is in one row with the earlier ones", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    await (await duelOf(ada, bo))[1].resign();
    await played(ada).toBe(1);
    const [host] = await duelOf(ada, bo);
    await bo.erase();
    await host.resign();
    await played(ada).toBe(2);
    expect((await ada.progress()).opponents).toEqual([{ name: null, played: 2, won: 1 }]);
  });

  test.each(["before", "after", "never answers"])(
    "counts once though calls fail (%s) and objects are evicted",
    async (when) => {
      const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
      const fault = injectFault(env.PLAYERS, "report", when);
      const [host, guest] = await duelOf(ada, bo);
      expect((await guest.resign()).match.result.winner).toBe(0);
      for (let retry = 0; retry < 4; retry++) {
        await waitForAlarm(host.id);
        await abortAllDurableObjects();
      }
      expect(fault.calls).toBeGreaterThan(3);
      fault.when = undefined;
      await expectAlarmsToEnd(host.id);
      await ada.rename("Ada L.");
      await eventually(() => bo.progress()).toMatchObject({
        played: 1,
        won: 0,
        opponents: [{ name: "Ada L.", played: 1 }],
      });
      expect(await ada.progress()).toMatchObject({ played: 1, won: 1 });
    },
  );
});

describe("the admiral", () => {
  const ADMIRAL = { fleet: "classic", level: "admiral", placement: "manual" };
  const ALONG_THE_TOP = [
    ["carrier", "A1 B1 C1 D1 E1"],
    ["battleship", "G1 H1 I1 J1"],
    ["cruiser", "A2 B2 C2"],
    ["submarine", "E2 F2 G2"],
    ["destroyer", "I2 J2"],
  ].map(([name, cells]) => ({ name, cells: cells.split(" ") }));
  const remembered = async ({ id }) => JSON.parse((await rowsOf(id))[0]).memory?.length ?? 0;

  test("remembers a player from day to day, says what it noticed, and forgets on request", async () => {
    const ada = await newPlayer();
    const seats = [];
    for (let day = 0; day < 3; day++) {
      const seat = await ada.create(ADMIRAL);
      seats.push(seat);
      expect(await remembered(seat)).toBe(day);
      await seat.move({ type: "place", ships: ALONG_THE_TOP });
      await seat.resign();
      await played(ada).toBe(day + 1);
      pass(DAY);
    }
    const record = await seats[2].get("record");
    expect(verifyRecord(record.text).ok).toBe(true);
    expect(record.text).not.toContain("memory");
    const [{ noticed }] = (await ada.get("habits")).games.battleship;
    expect(noticed.matches).toBe(3);
    expect(noticed.habits.map(({ kind }) => kind)).toContain("repeats");
    for (const other of [
      await ada.create({ ...ADMIRAL, size: 9 }),
      await ada.create(ADMIRAL, { seed: "s" }),
      await create(ADMIRAL),
    ]) {
      expect(await remembered(other)).toBe(0);
    }

    await call(`${ME}/habits`, { token: ada.token, method: "DELETE" });
    expect((await ada.get("habits")).games.battleship).toEqual([]);
    expect(await remembered(await seats[2].rematch())).toBe(0);
  });
});

describe("erasure", () => {
  test("takes the name from every match and every opponent, and stops the token", async () => {
    const [ada, bo] = [await newPlayer("Adalberta"), await newPlayer("Bo")];
    const [ended] = await duelOf(ada, bo);
    await ended.resign();
    const [open] = await duelOf(ada, bo);
    await played(bo).toBe(1);
    await eventually(() => ada.matches()).toHaveLength(2);
    const socket = await connect(ada.at(open.id));
    expect(await dump(bo.stub())).toContain("Adalberta");

    expect((await ada.erase()).status).toBe(204);
    expect((await socket.next("problem")).problem.code).toBe("wrong_token");
    for (const refused of [await ada.get("progress"), await ada.at(open.id).fire("A1")])
      expect(refused.status).toBe(401);
    expect((await open.fire("A1")).match.players).toEqual([null, { name: "Bo" }]);
    for (const stub of [bo.stub(), ...[ended, open].map(({ id }) => env.MATCHES.getByName(id))]) {
      expect(await dump(stub)).not.toContain("Adalberta");
    }
    const left = JSON.stringify({ id: sha256Hex(ada.token), format: 2, name: null, erased: true });
    expect(await dump(ada.stub())).toBe(JSON.stringify([{ id: 0, json: left }]));
    expect(await bo.progress()).toMatchObject({ opponents: [{ name: null, played: 1, won: 1 }] });
  });

  test("is for good, though the player's key is sent again", async () => {
    const body = { name: "Ada", key: crypto.randomUUID() };
    const ada = await newPlayer(body.name, body);
    await ada.erase();
    await abortAllDurableObjects();
    await runInDurableObject(ada.stub(), (player) => player.alarm());
    expect(await call("/api/players", { body })).toMatchObject({
      status: 409,
      code: "key_reused",
      detail: expect.stringContaining("deleted"),
    });
    expect(await call(ME, { token: ada.token })).toMatchObject({ status: 401 });
  });

  test("reaches a match that was down, and one that the player had not heard of", async () => {
    const ada = await newPlayer("Ada");
    const known = await ada.create();
    await eventually(() => ada.matches()).toHaveLength(1);
    const lost = injectFault(env.PLAYERS, "report", "before");
    const unknown = await ada.create();
    lost.restore();
    const down = injectFault(env.MATCHES, "takeName", "before");
    await ada.erase();
    expect((await ada.get("progress")).status).toBe(401);
    down.when = undefined;
    await abortAllDurableObjects();
    await ringNext(ada.stub());
    for (const seat of [known, unknown])
      await eventually(async () => (await seat.read()).match.players).toEqual([null, null]);
  });
});

describe("quick match", () => {
  const quick = (body) => call("/api/quick-match", { method: "POST", body });

  test("pairs strangers two by two, however they race", async () => {
    const answers = await Promise.all(Array.from({ length: 6 }, () => quick()));
    const seats = answers.map(({ match }) => `${match.id} ${match.seat}`);
    expect(new Set(seats).size).toBe(6);
    expect(new Set(answers.map(({ match }) => match.id)).size).toBe(3);
    expect(answers.find(({ match }) => match.seat === 1).match).toMatchObject({
      status: "playing",
      options: { fleet: "classic", turnSeconds: 30, placement: "random", opponent: "friend" },
    });
  });

  test("pairs nobody with themselves, and a key gets its seat again", async () => {
    const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
    const keys = [crypto.randomUUID(), crypto.randomUUID()];
    const first = await ada.quick(keys[0]);
    expect((await ada.quick()).match).toMatchObject({ id: first.id, seat: 0, status: "waiting" });
    const second = await bo.quick(keys[1]);
    expect(second.match).toMatchObject({ id: first.id, seat: 1, players: [{ name: "Ada" }, { name: "Bo" }] });
    await abortAllDurableObjects();
    expect(await ada.quick(keys[0])).toMatchObject({ id: first.id, token: first.token });
    expect(await bo.quick(keys[1])).toMatchObject({ id: first.id, token: second.token });
  });

  test("is listed and logged as one", async () => {
    const ada = await newPlayer("Ada");
    const seat = await ada.quick();
    expect((await quick()).match).toMatchObject({ id: seat.id, pairedBy: "quick-match" });
    await eventually(async () => (await ada.get("matches.csv")).text).toContain("classic, quick match, 30 s");
    expect((await seat.get("log")).text).toContain("classic, quick match, 30 s");
    expect((await ada.create(FRIENDS)).match).not.toHaveProperty("pairedBy");
  });

  test("passes over someone who has been gone for 25 s, but not someone on a socket", async () => {
    const gone = await quick();
    pass(25 * SECOND);
    const waiting = await quick();
    expect(waiting.match.id).not.toBe(gone.match.id);
    const socket = await connect({ id: waiting.match.id, token: waiting.token });
    pass(600 * SECOND);
    expect((await quick()).match).toMatchObject({ id: waiting.match.id, status: "playing" });
    socket.close();
  });
});
