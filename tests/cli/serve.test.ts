import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Api } from "../../client/api.ts";
import { useCli } from "./harness.ts";
import { alive, descendants } from "./processes.ts";
import { eventually, spawnSession } from "./session.ts";

const cli = useCli();

const MATCHES = "server/do/sobremesa-MatchObject";
const databases = (data: string) =>
  readdirSync(join(data, "server"), { recursive: true }).filter((name) => name.endsWith(".sqlite"));
const newMatch = async (origin: string) => (await new Api(origin, "en").create("battleship")).value.match.id;
const statusOf = async (origin: string, id: string) => (await fetch(`${origin}/api/matches/${id}`)).status;

async function serveApart(data = cli.folder()) {
  const session = cli.spawn(["serve", "--port", "0", "--data", data]);
  const [origin] = await session.see(/http:\S+/);
  const [supervisor, workerd] = descendants(session.pid);
  return { session, origin, supervisor, workerd };
}

async function stop(session) {
  session.signal();
  expect(await session.status).toBe(0);
}

test("unknown ids leave nothing, and old ones open after a restart", async () => {
  const data = cli.folder();
  const first = await cli.serve(data);
  const id = await newMatch(first.origin);
  await stop(first.session);
  const { origin } = await cli.serve(data);
  await eventually(async () => expect((await new Api(origin, "en").log()).value.text).toContain(id));
  expect(await statusOf(origin, id)).toBe(200);
  const { token } = await (await fetch(`${origin}/api/players`, { method: "POST", body: "{}" })).json();
  const strangersToken = token.replace(/.$/, (last) => (last === "0" ? "1" : "0"));
  const before = databases(data);
  for (const part of ["", "/log", "/record", "/review", "/hint"]) {
    expect(await statusOf(origin, `0123456789abcdef${part}`)).toBe(404);
  }
  const headers = { authorization: `Bearer ${strangersToken}` };
  expect((await fetch(`${origin}/api/players/me`, { headers })).status).toBe(401);
  expect((await fetch(`${origin}/api/rooms/K7M4QX`)).status).toBe(404);
  const socket = new WebSocket(`${origin}/api/matches/0123456789abcdef/live`);
  expect((await once(socket, "error"))[0].message).toContain("404");
  expect(databases(data)).toEqual(before);
});

test("under a low descriptor limit it says what fits, refuses the rest, and the old ones play on", async () => {
  const command = 'ulimit -Sn 64 && ulimit -Hn 256 && exec "$0" serve --port 0 --data "$1"';
  const session = spawnSession("sh", ["-c", command, join(cli.dist, "cli/main.js"), cli.folder()]);
  onTestFinished(() => stop(session));
  const [origin] = await session.see(/http:\S+/);
  await session.see("26 live matches");
  const api = new Api(origin, "en");
  expect((await api.log()).ok).toBe(true);
  const answers = [];
  while (answers.length < 90) answers.push(await api.create("battleship"));
  expect(answers.slice(26).map(({ problem }) => problem?.code)).toEqual(Array(64).fill("server_full"));
  for (const { value } of answers.slice(0, 26)) {
    const socket = new WebSocket(`${origin}/api/matches/${value.match.id}/live`).on("error", () => {});
    await once(socket, "open");
    expect(await statusOf(origin, value.match.id)).toBe(200);
  }
});

// Only Linux gives the whole of 127.0.0.0/8 to loopback.
test.runIf(process.platform === "linux")("one client cannot spend another's allowance", async () => {
  const path = join(cli.dist, "worker/settings.json");
  const built = readFileSync(path, "utf8");
  const settings = JSON.parse(built);
  settings.ratelimits.NEW_MATCHES.simple.limit = 2;
  writeFileSync(path, JSON.stringify(settings));
  const { origin } = await cli.serve().finally(() => writeFileSync(path, built));
  const create = async (localAddress: string, claimed: string) => {
    const options = { method: "POST", localAddress, headers: { "cf-connecting-ip": claimed } };
    const [answer] = await once(
      request(`${origin}/api/matches`, options).end('{"game":"enchant"}'),
      "response",
    );
    return answer.resume().statusCode;
  };
  const statuses = [];
  while (statuses.length < 6) statuses.push(await create("127.0.0.2", `127.0.0.${3 + statuses.length}`));
  expect(statuses).toContain(429);
  expect(await create("127.0.0.3", "127.0.0.2")).toBe(201);
});

test("a body past the limit is refused through the proxy, which goes on serving", async () => {
  const { origin } = await cli.serve();
  for (let sent = 0; sent < 30; sent++) {
    const answer = await fetch(`${origin}/api/matches`, { method: "POST", body: " ".repeat(200_000) });
    expect([answer.status, (await answer.json()).code]).toEqual([413, "too_large"]);
  }
  expect(await statusOf(origin, await newMatch(origin))).toBe(200);
});

describe("the runtime", () => {
  test("is waited for, by its owner and by others, however long it is busy", async () => {
    const data = cli.folder();
    const { session, origin, workerd } = await serveApart(data);
    const id = await newMatch(origin);
    process.kill(workerd, "SIGSTOP");
    // This one starts only if silence from a live runtime is no fault.
    const second = await cli.serve(data).finally(() => process.kill(workerd, "SIGCONT"));
    expect([await statusOf(origin, id), await statusOf(second.origin, id)]).toEqual([200, 200]);
    expect([alive([workerd]).length, session.err, second.session.err]).toEqual([1, "", ""]);
  });

  test("charges a sleep of a few seconds to no turn", async () => {
    const { origin, workerd } = await serveApart();
    const post = async (path, body) =>
      (await fetch(`${origin}/api/matches${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    const options = { opponent: "friend", first: 1, turnSeconds: 600 };
    const { match, invite } = await post("", { game: "battleship", options, holdWhenAway: true });
    const { token, match: before } = await post(`/${match.id}/join`, { invite });
    process.kill(workerd, "SIGSTOP");
    await sleep(4500);
    process.kill(workerd, "SIGCONT");
    const { match: after } = (await new Api(origin, "en").read({ id: match.id, token })).value;
    expect(Date.parse(after.deadline) - Date.parse(before.deadline)).toBeGreaterThan(4000);
  });

  test("is ended and replaced when its supervisor is killed", async () => {
    const { origin, supervisor, workerd } = await serveApart();
    const id = await newMatch(origin);
    process.kill(supervisor, "SIGKILL");
    await eventually(() => expect(alive([workerd])).toEqual([]));
    await eventually(async () => expect(await statusOf(origin, id)).toBe(200));
  });

  test("is ended by the next command when its supervisor and its command were both killed", async () => {
    const data = cli.folder();
    const { session, origin, supervisor, workerd } = await serveApart(data);
    const id = await newMatch(origin);
    session.signal("SIGSTOP");
    process.kill(supervisor, "SIGKILL");
    session.signal("SIGKILL");
    await session.status;
    expect(alive([workerd])).toHaveLength(1);
    const next = await cli.serve(data);
    expect([alive([workerd]), await statusOf(next.origin, id)]).toEqual([[], 200]);
  });
});

describe("a damaged database is named and left as it is", () => {
  async function folderWithMatch() {
    const data = cli.folder();
    const { session, origin } = await cli.serve(data);
    const id = await newMatch(origin);
    await stop(session);
    return { data, id };
  }

  function damage(path: string) {
    for (const file of [path, `${path}-wal`]) writeFileSync(file, "rubbish ".repeat(1024));
    return path;
  }

  test("when it stops the start, and the advice works", async () => {
    const { data, id } = await folderWithMatch();
    const file = damage(join(data, MATCHES, "metadata.sqlite"));
    const { status, err } = await cli.pipe(["serve", "--port", "0", "--data", data]);
    expect([status, err]).toEqual([1, expect.stringContaining(`Damaged: ${file}. Quit`)]);
    expect(readFileSync(file, "utf8")).toBe("rubbish ".repeat(1024));
    renameSync(file, join(cli.folder(), "aside"));
    expect(await statusOf((await cli.serve(data)).origin, id)).toBe(200);
  });

  test("when it is one match's, and the others play on", async () => {
    const { data, id } = await folderWithMatch();
    const name = readdirSync(join(data, MATCHES)).find((name) => /^\w{64}\.sqlite$/.test(name));
    const file = damage(join(data, MATCHES, name));
    const { session, origin } = await cli.serve(data);
    expect(await statusOf(origin, id)).toBe(500);
    await eventually(() => expect(session.err).toContain(`Damaged: ${file}. Quit`));
    expect(readFileSync(join(data, "server-errors.log"), "utf8")).toContain(
      `Object ${name.slice(0, 64)} failed`,
    );
    expect(await statusOf(origin, await newMatch(origin))).toBe(200);
  });
});
