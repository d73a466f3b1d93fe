import { abortAllDurableObjects, reset, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { eventually, ME } from "./people.ts";
import { call, seatAt, useStoppedClock } from "./support.ts";

// A room in mid-tournament, with its matches and players, as released versions stored them. These files never change.
const fixtures = import.meta.glob("../fixtures/format-*/room.json", { eager: true, import: "default" });

useStoppedClock();

async function restore({ at, objects }) {
  await reset();
  vi.setSystemTime(at);
  for (const { binding, name, schema, tables } of objects) {
    await runInDurableObject(env[binding].getByName(name), (_, { storage: { sql } }) => {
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
  const { room, hostToken, players } = fixture;
  const read = async () => (await call(`/api/rooms/${room.code}`, { token: hostToken })).room;
  const ask = async (token, part) => (await call(`${ME}/${part}`, { token })).json;
  expect(await read()).toMatchObject(room);
  for (const { token, answers } of Object.values(players)) {
    for (const [part, answer] of Object.entries(answers))
      expect(await ask(token, part)).toMatchObject(answer);
  }

  const { id, members } = room.matches.find(({ status }) => status === "playing");
  const [loser, winner] = members.map((member) => players[member]);
  await seatAt(id, loser.token).resign();
  await eventually(async () => (await read()).status).toBe("ended");
  const { won } = winner.answers.progress.games.battleship;
  await eventually(async () => (await ask(winner.token, "progress")).games.battleship.won).toBe(won + 1);
});
