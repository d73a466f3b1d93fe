import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Api } from "../../client/api.ts";
import { PlayerApi } from "../../client/players.ts";
import { RoomApi } from "../../client/rooms.ts";
import { scratchFolder } from "../support/runtime.ts";
import { startKillable } from "./killable.ts";

const PATIENT = { timeout: 120_000, interval: 100 };
const MEMBERS = 20;

test("a room killed as it pairs and as results come in pairs nobody twice, and counts each once", {
  timeout: 300_000,
}, async () => {
  const folder = scratchFolder();
  let server = await startKillable(folder.path);
  onTestFinished(async () => {
    await server.kill();
    folder.remove();
  });
  const restart = async () => {
    await server.kill();
    server = await startKillable(folder.path, server.port);
  };
  const [api, players, rooms] = [Api, PlayerApi, RoomApi].map((Client) => new Client(server.origin, "en"));
  const made = (await rooms.create({ rounds: 2, breakSeconds: 0, options: { turnSeconds: 0 } })).value;
  const host = { code: made.room.code, token: made.token };
  const tokens = new Map();
  while (tokens.size < MEMBERS) {
    const { token } = (await players.create({ name: `P${tokens.size}` })).value;
    tokens.set((await rooms.join({ ...host, token })).value.room.you, token);
  }

  // The first match to reach a player shows that pairing is under way.
  void rooms.act(host, "start");
  const [first] = tokens.values();
  // As a member, since a room waits while none is present.
  const read = async () => (await rooms.read({ ...host, token: first })).value.room;
  while ((await players.matches(first)).value.matches.length === 0) await sleep(1);
  await restart();

  for (const round of [1, 2]) {
    await expect.poll(read, PATIENT).toMatchObject({ round, playingCount: MEMBERS / 2 });
    const matches = (await read()).matches.filter((match) => match.round === round);
    expect(matches.flatMap(({ members }) => members).sort()).toEqual([...tokens.keys()].sort());
    await Promise.all(
      matches.map(({ id, members }) =>
        api.move({ id, token: tokens.get(members[1]) }, { move: { type: "resign" } }),
      ),
    );
    await restart();
  }

  await expect.poll(read, PATIENT).toMatchObject({ status: "ended" });
  const { members, matches } = await read();
  expect([matches.length, members.reduce((sum, { points }) => sum + points, 0)]).toEqual([MEMBERS, MEMBERS]);
  for (const { id, wins } of members) {
    const progress = async () => (await players.progress(tokens.get(id))).value.games.battleship;
    await expect.poll(progress, PATIENT).toMatchObject({ played: 2, won: wins });
  }
});
