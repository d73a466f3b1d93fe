import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { app } from "../../worker/api/app.ts";

export const ORIGIN = "https://table.test";
export const SECOND = 1000;
export const HOUR = 3600 * SECOND;
export const DAY = 24 * HOUR;

/** A boat at A1-B1 and a buoy at D4 on 4 × 4, for matches whose every answer is known. */
export const SHIPS = [
  { name: "boat", cells: ["A1", "B1"] },
  { name: "buoy", cells: ["D4"] },
];
export const SMALL = {
  size: 4,
  fleet: SHIPS.map(({ name, cells }) => ({ name, count: 1, size: cells.length })),
};

/**
 * Straight to the app, with the real bindings and any variables that an operator might set.
 * The assets are left out, since the last build may be older than the code.
 * The pool's wrapper around the entry point gets slower with every request.
 */
export function request(url, init, variables = {}) {
  return app.request(url, init, { ...env, ASSETS: undefined, ...variables });
}

/** Each call comes from an address of its own, so that only the rate limit's test meets the limit. The log is open to it. */
export async function call(
  path,
  { token, body, raw, headers, method, variables = { PUBLIC_LOG: "true" } } = {},
) {
  const payload = raw ?? (body === undefined ? undefined : JSON.stringify(body));
  const response = await request(
    ORIGIN + path,
    {
      method: method ?? (payload === undefined ? "GET" : "POST"),
      headers: {
        "cf-connecting-ip": crypto.randomUUID(),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: payload,
    },
    variables,
  );
  const text = await response.text();
  const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : {};
  return { ...json, status: response.status, headers: response.headers, text, json };
}

/** A seat at a match, or a spectator's place if there is no token. */
export function seatAt(id, token) {
  const path = `/api/matches/${id}`;
  const move = (move, extra) => call(`${path}/moves`, { token, body: { move, ...extra } });
  return {
    id,
    token,
    path,
    move,
    fire: (cell, extra) => move({ type: "fire", cell }, extra),
    resign: () => move({ type: "resign" }),
    read: (after = 0) => call(`${path}?after=${after}`, { token }),
    get: (part) => call(`${path}/${part}`, { token }),
    join: async (invite, key) => seated(await call(`${path}/join`, { body: { invite, key } })),
    rematch: async () => seated(await call(`${path}/rematch`, { token, method: "POST" })),
  };
}

function seated(answer) {
  return answer.match ? { ...answer, ...seatAt(answer.match.id, answer.token) } : answer;
}

export async function create(options, { game = "battleship", seed } = {}) {
  const answer = await call("/api/matches", { body: { game, options, seed } });
  expect(answer.status, answer.text).toBe(201);
  return seated(answer);
}

/** Two friends with `SHIPS` placed, the host to fire. */
export async function duel(options) {
  const host = await create({ ...SMALL, opponent: "friend", placement: "manual", ...options });
  const guest = await host.join(host.invite);
  for (const seat of [host, guest]) await seat.move({ type: "place", ships: SHIPS });
  return [host, guest];
}

export function typesOf({ events }) {
  return events.map(({ type }) => type);
}

/**
 * Wait for each answer before sending again: the pool's wrapper can hand the object two messages out of order.
 * `tests/server/order.test.ts` checks their order without it.
 */
export function openSocket(id, query = "") {
  return openSocketAt(`/api/matches/${id}/live${query}`);
}

export async function openSocketAt(path) {
  const response = await request(ORIGIN + path, {
    headers: { upgrade: "websocket" },
  });
  const socket = response.webSocket;
  const all = [];
  const taken = new Set();
  let wake = () => {};
  socket.accept();
  socket.addEventListener("message", ({ data }) => {
    all.push(data === "pong" ? { type: "pong" } : JSON.parse(data));
    wake();
  });
  return {
    all,
    closed: new Promise((resolve) => socket.addEventListener("close", resolve)),
    close: () => socket.close(1000),
    sendRaw: (data) => socket.send(data),
    send: (message) => socket.send(JSON.stringify(message)),
    /** The oldest message of one of these types that has not been taken yet. */
    async next(...types) {
      for (;;) {
        const message = all.find((one) => types.includes(one.type) && !taken.has(one));
        if (message) return taken.add(message) && message;
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
    },
  };
}

/** A socket that has said hello, with the update that answered it. */
export async function connect({ id, token }, after, query) {
  const socket = await openSocket(id, query);
  socket.send({ type: "hello", token, after });
  return { ...socket, first: await socket.next("update", "problem") };
}

/** Stops the clock far in the future, so that alarms ring only when a test rings them. */
export function useStoppedClock() {
  let year = 2100;
  beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(year++, 0) }));
  afterEach(() => void vi.useRealTimers());
}

export function pass(ms) {
  vi.setSystemTime(Date.now() + ms);
}

/** Vitest adds the interval to a stopped clock at every try, so with any but 0 the time would depend on the machine. */
export function eventually(look) {
  return expect.poll(look, { timeout: 60_000, interval: 0 });
}

export function inside(id, look) {
  return runInDurableObject(env.MATCHES.getByName(id), (instance, state) => look(state.storage, instance));
}

export function alarmOf(id) {
  return inside(id, (storage) => storage.getAlarm());
}

/** No answer waits for the log, so until then a new match's alarm may be for telling it again. */
export function untilLogged(id) {
  const notes = ({ sql }) => sql.exec("SELECT json FROM entries WHERE json ->> 'log'").toArray();
  return eventually(() => inside(id, notes)).toHaveLength(1);
}

export function ringAlarm(id) {
  return runDurableObjectAlarm(env.MATCHES.getByName(id));
}

/** Moves the clock to the match's alarm and rings it, as the platform would. */
export async function waitForAlarm(id) {
  vi.setSystemTime(Math.max(Date.now(), await alarmOf(id)));
  await ringAlarm(id);
}

/** The rows of a match, without the log's own progress, read without waking it. */
export function rowsOf(id) {
  return inside(id, ({ sql }) => {
    if (sql.exec("SELECT name FROM sqlite_master WHERE name = 'entries'").toArray().length === 0) return [];
    return sql
      .exec("SELECT json FROM entries WHERE id >= 0 ORDER BY id")
      .toArray()
      .map(({ json }) => json);
  });
}

export async function storedEvents(id) {
  return (await rowsOf(id)).slice(1).flatMap((row) => JSON.parse(row).events);
}

/** The all-matches log, every page of it. */
export async function wholeLog(path = "/api/log") {
  const { text, headers, status } = await call(path);
  expect(status).toBe(200);
  const next = /^<(.+)>; rel="next"$/.exec(headers.get("link"))?.[1];
  return next ? text + (await wholeLog(next)) : text;
}

export function linesOf(log, id) {
  return log.split("\n").filter((line) => line.split(" ")[1] === id);
}
