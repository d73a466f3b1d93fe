import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Runtime, scratchFolder, startRuntime } from "../support/runtime.ts";

const MIB = 1024 * 1024;
const CHUNKED = { "transfer-encoding": "chunked" };
const folder = scratchFolder();
let runtime: Runtime;

// With a site, requests come through the assets' router, as they do wherever the pages are served.
beforeAll(async () => {
  runtime = await startRuntime(folder.path, { site: import.meta.dirname });
});
afterAll(async () => {
  await runtime.miniflare.dispose();
  folder.remove();
});

test.each([
  ["an unknown route", "POST /api/nothing", 2, {}, "no_such_route"],
  ["another site's page", "POST /api/matches", 2, { origin: "https://other.example" }, "origin_not_allowed"],
  ["a route that takes no body", "DELETE /api/players/me", 2, {}, "token_required"],
  ["a GET", "GET /api/nothing", 2, CHUNKED, "no_such_route"],
  ["a long body", "POST /api/matches", MIB, {}, "too_large"],
  ["a long body of no stated length", "POST /api/matches", MIB, CHUNKED, "too_large"],
])("a connection serves on after the refusal of %s", async (_, line, bytes, extra, code) => {
  const [method, path] = line.split(" ");
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = extra === CHUNKED ? extra : { "content-length": bytes, ...extra };
  const connections = new Set();
  for (let sent = 0; sent < 5; sent++) {
    const asking = request(runtime.origin + path, { method, headers, agent }).end("{}".padEnd(bytes));
    const [answer] = await once(asking, "response");
    connections.add(answer.socket);
    expect((await json(answer)).code).toBe(code);
  }
  expect(connections.size).toBe(1);
});

test("a body that is announced as over 1 MiB is refused before it is sent", async () => {
  const visitor = connect(Number(new URL(runtime.origin).port), "127.0.0.1");
  onTestFinished(() => visitor.destroy());
  visitor.write(`POST /api/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${MIB + 1}\r\n\r\n`);
  expect(`${(await once(visitor, "data"))[0]}`).toMatch(/^HTTP\/1.1 413/);
});
