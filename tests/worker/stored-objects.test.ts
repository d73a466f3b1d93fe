import { abortAllDurableObjects, reset, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { sha256Hex } from "../../engine/chance.ts";
import { standInForKv } from "./kv-stand-in.ts";
import { dump, ME } from "./people.ts";
import { call, connect, eventually, HOUR, pass, rowsOf, seatAt, useStoppedClock } from "./support.ts";

// Players and rooms, with their matches, as released versions stored them and answered. These files never change.
const fixtures = import.meta.glob("../fixtures/format-*/room.json", { eager: true, import: "default" });
const rooms = import.meta.glob("../fixtures/format-*/rooms/*.json", { eager: true, import: "default" });
const players = import.meta.glob("../fixtures/format-*/player.json", { eager: true, import: "default" });
const passes = import.meta.glob("../fixtures/format-*/passes.json", { eager: true, import: "default" });
const logs = import.meta.glob("../fixtures/format-*/log.json", { eager: true, import: "default" });
// Saved while a recipient was down. `delivered` is what that version answered an hour after it came back.
const undelivered = import.meta.glob("../fixtures/format-*/undelivered/*.json", {
  eager: true,
  import: "default",
});

useStoppedClock();

async function restore({ at, objects }) {
  await reset();
  vi.setSystemTime(at);
  for (const { binding, name, schema, tables, alarm } of objects) {
    await runInDurableObject(env[binding].getByName(name), async (_, { storage }) => {
      const { sql } = storage;
      // A reset passes over an object that is not in memory.
      await storage.deleteAll();
      if (alarm) await storage.setAlarm(alarm);
      for (const statement of schema) sql.exec(statement);
      for (const [table, rows] of Object.entries(tables)) {
        for (const row of rows) sql.exec(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`, ...row);
      }
    });
  }
  await abortAllDurableObjects();
}

test.each(Object.entries(fixtures))("%s opens whole, and plays on to its end", async (_, fixture) => {
  await restore(fixture);
  const { room, hostToken, players: members } = fixture;
  const read = async () => (await call(`/api/rooms/${room.code}`, { token: hostToken })).room;
  const ask = async (token, part) => (await call(`${ME}/${part}`, { token })).json;
  expect(await read()).toMatchObject(room);
  for (const { token, answers } of Object.values(members)) {
    for (const [part, answer] of Object.entries(answers))
      expect(await ask(token, part)).toMatchObject(answer);
  }

  const match = room.matches.find(({ status }) => status === "playing");
  const [loser, winner] = match.members.map((member) => members[member]);
  await seatAt(match.id, loser.token).resign();
  await eventually(async () => (await read()).status).toBe("ended");
  const { won } = winner.answers.progress.games.battleship;
  await eventually(async () => (await ask(winner.token, "progress")).games.battleship.won).toBe(won + 1);
});

describe("a token that a link of release 1.1.0 held", () => {
  const fixture = fixtures["../fixtures/format-2/room.json"];
  const roomPath = `/api/rooms/${fixture.room.code}`;
  const renew = (path, token) => call(`${path}/recovery-code`, { token, method: "POST" });
  const statusOf = async (path, token, method) => (await call(path, { token, method })).status;

  test("opens nothing of a player once the next token has made a recovery code", async () => {
    await restore(fixture);
    const { id, members } = fixture.room.matches.find(({ status }) => status === "playing");
    const { token: old, answers } = fixture.players[members[0]];
    const opened = async (token) => ({
      player: await statusOf(ME, token),
      seat: (await seatAt(id, token).read()).match?.seat,
      member: (await call(roomPath, { token })).room.you,
      maker: (await call("/api/matches", { token, body: { game: "enchant" } })).match.players[0] !== null,
    });
    const everything = { player: 200, seat: 0, member: members[0], maker: true };
    const { nextToken } = await renew(ME, old);
    expect([await opened(old), await opened(nextToken)]).toEqual([everything, everything]);

    const socket = await connect({ id, token: old });
    const { recoveryCode, json } = await renew(ME, nextToken);
    expect(json).toEqual({ recoveryCode });
    expect((await socket.next("problem")).problem.code).toBe("wrong_token");
    await abortAllDurableObjects();
    for (const token of [old, `${old}.${"0".repeat(32)}`]) {
      expect(await opened(token)).toEqual({ player: 401, seat: undefined, member: null, maker: false });
      expect(await statusOf(`${roomPath}/join`, token, "POST")).toBe(401);
      expect((await renew(ME, token)).status).toBe(401);
    }
    expect(await opened(nextToken)).toEqual(everything);
    expect((await call(`${ME}/progress`, { token: nextToken })).json).toMatchObject(answers.progress);
    expect((await call("/api/players/open", { body: { secret: recoveryCode } })).token).toBe(nextToken);
  });

  test("opens no match that a room makes after that", async () => {
    const stored = Object.values(rooms).find(({ answers }) => answers[0].json.room.status === "open");
    await restore(stored);
    const { code, hostToken, tokens } = stored;
    const next = {};
    for (const [member, token] of Object.entries(tokens)) {
      next[member] = (await renew(ME, token)).nextToken;
      await renew(ME, next[member]);
    }
    const { room } = await call(`/api/rooms/${code}/start`, { token: hostToken, method: "POST" });
    const [{ id, members }] = room.matches;
    expect((await seatAt(id, tokens[members[0]]).read()).status).toBe(401);
    expect((await seatAt(id, next[members[0]]).read()).match.seat).toBe(0);
  });

  test("opens no room's controls once the next token has made a recovery code", async () => {
    await restore(fixture);
    const old = fixture.hostToken;
    const { nextToken } = await renew(roomPath, old);
    const pauses = async () => [
      await statusOf(`${roomPath}/pause`, old, "POST"),
      await statusOf(`${roomPath}/pause`, nextToken, "POST"),
    ];
    expect(await pauses()).toEqual([200, 200]);
    const { recoveryCode, json } = await renew(roomPath, nextToken);
    expect([json, await pauses()]).toEqual([{ recoveryCode }, [401, 200]]);
    expect((await call(`${roomPath}/open`, { body: { secret: recoveryCode } })).token).toBe(nextToken);
  });
});

test("a room that release 1.1.0 erased leaves no name in a member's history", async () => {
  const fixture = rooms["../fixtures/format-2/rooms/arena-ended.json"];
  const erased = (object) =>
    object.binding === "ROOMS" ? { ...object, alarm: null, schema: [], tables: {} } : object;
  await restore({ ...fixture, objects: fixture.objects.map(erased) });
  for (const [member, token] of Object.entries(fixture.tokens)) {
    const shown = (await call(`${ME}/matches`, { token })).text;
    const kept = await dump(env.PLAYERS.getByName(sha256Hex(token)));
    for (const { name } of fixture.answers[0].json.room.members.filter(({ id }) => id !== member))
      expect(shown + kept).not.toContain(name);
  }
});

function answersTo(asked) {
  return Promise.all(
    asked.map(async ({ path, token }) => {
      const { status, json } = await call(path, { token });
      return { path, token, status, json };
    }),
  );
}

test.each(Object.entries(rooms))("%s opens whole, and plays on", async (_, fixture) => {
  await restore(fixture);
  const { code, hostToken, tokens, answers } = fixture;
  expect(await answersTo(answers)).toMatchObject(answers);

  const act = (action) => call(`/api/rooms/${code}/${action}`, { token: hostToken, method: "POST" });
  if (answers[0].json.room.paused) await act("resume");
  const started = await act("start");
  if (answers[0].json.room.status === "ended") return expect(started.code).toBe("room_ended");
  const { id, members, round } = started.room.matches.find(({ status }) => status === "playing");
  await seatAt(id, tokens[members[0]]).resign();
  await eventually(async () => (await call(`/api/rooms/${code}`)).room.round).toBe(round + 1);
  const { room } = await act("end");
  expect(room.status).toBe("ended");
  expect(room.matches.find((match) => match.id === id).winner).toBe(members[1]);
});

test.each(Object.entries(players))(
  "%s opens whole, and adds to its totals and habits",
  async (_, fixture) => {
    await restore(fixture);
    const { tokens, answers, openMatch } = fixture;
    expect(await answersTo(answers)).toMatchObject(answers);

    const ask = async (part) => (await call(`${ME}/${part}`, { token: tokens[0] })).games.battleship;
    await seatAt(openMatch, tokens[1]).resign();
    await eventually(() => ask("progress")).toMatchObject({
      played: 5,
      won: 2,
      opponents: [{ name: "Deep Sea", bot: true, played: 2, won: 2 }],
    });
    const body = { game: "battleship", options: (await ask("habits"))[0].options };
    const { match } = await call("/api/matches", { token: tokens[0], body });
    expect(JSON.parse((await rowsOf(match.id))[0]).memory).toHaveLength(3);
  },
);

test.each(Object.entries(passes))("%s: a link opens once, and a recovery code again", async (_, fixture) => {
  await restore(fixture);
  for (const { open, token, spent, pass, recoveryCode } of fixture.keepers) {
    const opened = [];
    for (const secret of [spent, pass, pass, recoveryCode, recoveryCode])
      opened.push((await call(open, { body: { secret } })).token);
    expect(opened).toEqual([undefined, token, undefined, token, token]);
  }
});

test.each(Object.entries(logs))("%s lists its matches, and writes the one that waits", async (_, fixture) => {
  const kv = standInForKv();
  await restore(fixture);
  expect(await answersTo(fixture.answers)).toMatchObject(fixture.answers);
  pass(HOUR);
  await runDurableObjectAlarm(env.LOG_READER.getByName("log"));
  expect(kv.writes.map(({ value }) => JSON.parse(value).id)).toEqual([fixture.waiting]);
});

test.each(Object.entries(undelivered))("%s is delivered by the alarms alone", async (file, fixture) => {
  // That release left an erased room's names in its members' histories.
  const unname = (key, value) => {
    if (!file.includes("erased-room") || !key.startsWith("opponent")) return value;
    return Array.isArray(value) ? value.map((met) => ({ ...met, name: null })) : { ...value, name: null };
  };
  const delivered = JSON.parse(JSON.stringify(fixture.delivered), (key, value) =>
    typeof value === "object" ? unname(key, value) : value,
  );
  await restore(fixture);
  pass(HOUR);
  for (const { binding, name } of fixture.objects) await runDurableObjectAlarm(env[binding].getByName(name));
  await eventually(() => answersTo(delivered)).toMatchObject(delivered);
  if (fixture.match)
    expect((await seatAt(fixture.match).read()).match.players).toEqual([{ name: null }, { name: null }]);
});
