// Players and rooms, for tests.
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, vi } from "vitest";
import { sha256Hex } from "../../engine/chance.ts";
import { alarmOf, call, eventually, SMALL, seatAt, waitForAlarm } from "./support.ts";

export const ME = "/api/players/me";

/** Rings an ended match's alarms until it has none, by when all that it owed has been delivered. */
export function expectAlarmsToEnd(id) {
  return eventually(async () => {
    await waitForAlarm(id);
    return alarmOf(id);
  }).toBeNull();
}

export async function newPlayer(name, extra) {
  const made = await call("/api/players", { body: { name, ...extra } });
  expect(made.status, made.text).toBe(201);
  const { token } = made;
  const seated = async (path, body) => {
    const answer = await call(path, { token, body });
    return answer.match ? { ...answer, ...seatAt(answer.match.id, answer.token) } : answer;
  };
  return {
    name,
    token,
    stub: () => env.PLAYERS.getByName(sha256Hex(token)),
    /** The match as this player's token opens it. */
    at: (id) => seatAt(id, token),
    create: (options = SMALL, rest) => seated("/api/matches", { game: "battleship", options, ...rest }),
    join: ({ id, invite }, key) => seated(`/api/matches/${id}/join`, { invite, key }),
    quick: (key) => seated("/api/quick-match", { key }),
    get: (part) => call(`${ME}/${part}`, { token }),
    matches: async (query = "") => (await call(`${ME}/matches${query}`, { token })).matches,
    progress: async (game = "battleship") => (await call(`${ME}/progress`, { token })).games[game],
    rename: (name) => call(ME, { token, method: "PATCH", body: { name } }),
    erase: () => call(ME, { token, method: "DELETE" }),
  };
}

export async function newRoom(body = {}) {
  const made = await call("/api/rooms", {
    body: { options: { ...SMALL, turnSeconds: 0 }, breakSeconds: 0, ...body },
  });
  expect(made.status, made.text).toBe(201);
  const { code } = made.room;
  const path = `/api/rooms/${code}`;
  const players = new Map();
  const room = {
    code,
    path,
    players,
    token: made.token,
    stub: () => env.ROOMS.getByName(code),
    read: async (token, query = "") => (await call(path + query, { token })).room,
    join: ({ token }) => call(`${path}/join`, { token, method: "POST" }),
    act: (action, token = made.token) => call(`${path}/${action}`, { token, method: "POST" }),
    remove: (id, token = made.token) => call(`${path}/members/${id}`, { token, method: "DELETE" }),
    inPlay: async () => (await room.read()).matches.filter(({ status }) => status === "playing"),
    async add(...names) {
      const added = [];
      for (const name of names) {
        const player = await newPlayer(name);
        const { you } = (await room.join(player)).room;
        players.set(you, { ...player, id: you });
        added.push(players.get(you));
      }
      return added;
    },
    /** The seat resigns, and the room has heard. */
    async lose({ id, members }, seat = 1) {
      await players.get(members[seat]).at(id).resign();
      await eventually(async () => (await room.read()).matches.find((match) => match.id === id).status).toBe(
        "ended",
      );
    },
    async round(number) {
      await eventually(async () => (await room.inPlay()).some(({ round }) => round === number)).toBe(true);
      return room.inPlay();
    },
  };
  return room;
}

export async function ringNext(stub) {
  vi.setSystemTime(
    Math.max(Date.now(), await runInDurableObject(stub, (_, { storage }) => storage.getAlarm())),
  );
  await runDurableObjectAlarm(stub);
}

/**
 * Lets time pass on a server that is up, so the alarms of these matches and rooms ring when they are due.
 * `meanwhile` runs every 10 s, and at the end.
 */
export async function elapse(ms, objects, meanwhile) {
  const alarmIn = async (stub) =>
    (await runInDurableObject(stub, (_, { storage }) => storage.getAlarm())) ?? Infinity;
  const end = Date.now() + ms;
  for (let visitAt = meanwhile ? Date.now() : Infinity; Date.now() < end; ) {
    const stubs = objects.map((one) => one.stub?.() ?? env.MATCHES.getByName(one.id));
    const alarms = await Promise.all(stubs.map(alarmIn));
    vi.setSystemTime(Math.max(Date.now(), Math.min(end, visitAt, ...alarms)));
    for (const [index, stub] of stubs.entries())
      if (alarms[index] <= Date.now()) await runDurableObjectAlarm(stub);
    if (Date.now() < Math.min(visitAt, end)) continue;
    await meanwhile?.();
    visitAt += 10_000;
  }
}

/** Every value in an object's tables, as one text. */
export function dump(stub) {
  return runInDurableObject(stub, (_, { storage: { sql } }) => {
    const tables = sql
      .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
      .toArray();
    return tables.map(({ name }) => JSON.stringify(sql.exec(`SELECT * FROM ${name}`).toArray())).join("");
  });
}

/**
 * Breaks the calls of one method of a namespace's objects, for as long as `fault.when` says so.
 * "before" loses the call, and "after" loses its answer. "full" refuses it as a full server does.
 */
export function injectFault(namespace, method, when) {
  const fault = { when, calls: 0 };
  const prototype = Object.getPrototypeOf(namespace);
  const real = prototype.getByName;
  const kind = namespace.idFromName("kind").toString();
  const spy = vi.spyOn(prototype, "getByName").mockImplementation(function (name) {
    const stub = real.call(this, name);
    if (this.idFromName("kind").toString() !== kind) return stub;
    const broken = async (...values) => {
      const moment = typeof fault.when === "function" ? fault.when(fault.calls) : fault.when;
      fault.calls++;
      if (moment === "never answers") await new Promise(() => {});
      if (moment === "full") return { ok: false, refusal: { status: 503, code: "server_full", detail: {} } };
      if (moment === "before") throw new Error("The call was lost");
      const answer = await stub[method](...values);
      if (moment === "after") throw new Error("The answer was lost");
      return answer;
    };
    return new Proxy(
      {},
      { get: (_, key) => (key === method ? broken : (...values) => stub[key](...values)) },
    );
  });
  const quiet = vi.spyOn(console, "warn").mockImplementation(() => {});
  const restore = () => {
    for (const mock of [spy, quiet]) mock.mockRestore();
  };
  onTestFinished(restore);
  return Object.assign(fault, { restore });
}

/** As an operator would, but for the objects that are already in memory too. */
export async function setRetention(stub, days) {
  const variables = await runInDurableObject(stub, (object) => ({
    set: (value) => Object.assign(object.env, { RETENTION_DAYS: value }),
  }));
  variables.set(days);
  onTestFinished(() => variables.set(undefined));
}
