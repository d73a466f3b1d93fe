import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { Api } from "../../client/api.ts";
import { LiveMatch } from "../../client/live.ts";
import { cellAtIndex } from "../../games/battleship/model/cells.ts";
import { verifyRecord } from "../../games/verify.ts";
import { scratchFolder, startRuntime } from "../support/runtime.ts";
import { startKillable } from "./killable.ts";

const PATIENT = { timeout: 90_000, interval: 100 };
const SIZE = 26;

/** Fires along the board until told to stop, then resigns. Gives all that the server ever told it. */
async function keepFiring(api, ticket, overSocket, progress) {
  const heard = [];
  const listeners = { update: ({ events }) => heard.push(...events) };
  const live = overSocket && new LiveMatch(api, ticket, listeners, { after: 0, WebSocket });
  const overHttp = async (move, key) => {
    const answer = await api.move(ticket, { move, key });
    if (answer.problem?.code === "unreachable") return sleep(100).then(() => overHttp(move, key));
    heard.push(...(answer.value?.events ?? []));
    return answer;
  };
  const send = live ? (move) => live.move(move) : overHttp;

  const fired = [];
  while (!progress.enough && fired.length < 150) {
    const cell = cellAtIndex(fired.length, SIZE);
    expect(await send({ type: "fire", cell }, cell)).toMatchObject({ ok: true });
    fired.push(cell);
    progress.moves++;
  }
  await send({ type: "resign" }, "resign");
  if (live) live.close();
  return { id: ticket.id, fired, heard };
}

/** Counted in the storage's files, since a request would wake the match and set its alarm again. */
function timeoutsOnDisk(folder: string, id: string, since: number) {
  const stored = globSync("**/*-MatchObject/*.sqlite-wal", { cwd: folder, absolute: true })
    .map((log) => readFileSync(log.replace(/-wal$/, ""), "latin1") + readFileSync(log, "latin1"))
    .find((text) => text.includes(id));
  const times = (stored?.match(/\{[^{}]*"type":"timeout"[^{}]*\}/g) ?? []).map(
    (event) => /"at":"([^"]+)"/.exec(event)?.[1],
  );
  return new Set(times.filter((at) => Date.parse(at) > since)).size;
}

test("three SIGKILLs in mid-play lose no move, stop no clock and leave no log unfinished", {
  timeout: 300_000,
}, async () => {
  const folder = scratchFolder();
  let server = await startKillable(folder.path);
  onTestFinished(async () => {
    await server?.kill();
    folder.remove();
  });
  const api = new Api(server.origin, "en");
  const create = async (options) => {
    const { match, token } = (await api.create("battleship", { size: SIZE, level: "easy", ...options }))
      .value;
    return { id: match.id, token };
  };
  const many = (count, options) => Promise.all(Array.from({ length: count }, () => create(options)));
  const played = await many(24, { turnSeconds: 0 });
  const unattended = await many(4, { turnSeconds: 1 });

  const progress = { moves: 0, enough: false };
  const playing = Promise.all(
    played.map((ticket, index) => keepFiring(api, ticket, index % 2 === 0, progress)),
  );
  const playOn = async () => {
    const target = progress.moves + 150;
    await expect.poll(() => progress.moves, { ...PATIENT, interval: 5 }).toBeGreaterThan(target);
  };
  for (let kill = 0; kill < 3; kill++) {
    await playOn();
    await server.kill();
    server = await startKillable(folder.path, server.port);
  }
  const restartedAt = Date.now();
  await playOn();
  progress.enough = true;

  const records = [];
  for (const { id, fired, heard } of await playing) {
    const record = (await api.record(id)).value;
    expect(verifyRecord(JSON.stringify(record), { events: heard })).toMatchObject({ ok: true });
    expect(
      record.events.filter(({ type, seat }) => type === "shot" && seat === 0).map(({ cell }) => cell),
    ).toEqual(fired);
    expect(heard.map(({ seq }) => seq)).toEqual(record.events.slice(-heard.length).map(({ seq }) => seq));
    records.push(record);
  }

  // A request applies one timeout at most, so a second one can only have come from the alarm.
  for (const ticket of unattended) {
    await expect.poll(() => timeoutsOnDisk(folder.path, ticket.id, restartedAt), PATIENT).toBeGreaterThan(1);
    await api.move(ticket, { move: { type: "resign" } });
    const record = (await api.record(ticket.id)).value;
    const since = record.events.filter(({ type, at }) => type === "timeout" && Date.parse(at) > restartedAt);
    expect(since.length).toBeGreaterThan(1);
    records.push(record);
  }

  // Killed once more, so that the last logs are still owed and only their alarms can deliver them.
  await server.kill();
  server = undefined;
  const { miniflare } = await startRuntime(folder.path);
  try {
    const kv = await miniflare.getKVNamespace("LOG");
    const stored = async () => {
      const entries = await Promise.all((await kv.list()).keys.map(({ name }) => kv.get(name, "json")));
      return Object.fromEntries(entries.map(({ id, events }) => [id, events]));
    };
    await expect
      .poll(stored, PATIENT)
      .toEqual(Object.fromEntries(records.map(({ id, events }) => [id, events])));
  } finally {
    await miniflare.dispose();
  }
});
