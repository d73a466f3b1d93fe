import { abortAllDurableObjects, reset, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { eventually, ME } from "./people.ts";
import { call, HOUR, pass, rowsOf, seatAt, useStoppedClock } from "./support.ts";

// Players and rooms, with their matches, as released versions stored them and answered. These files never change.
const fixtures = import.meta.glob("../fixtures/format-*/room.json", { eager: true, import: "default" });
const rooms = import.meta.glob("../fixtures/format-*/rooms/*.json", { eager: true, import: "default" });
const players = import.meta.glob("../fixtures/format-*/player.json", { eager: true, import: "default" });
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
