import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { Api } from "../../client/api.ts";
import { makeMatchLink, parseMatchLink } from "../../client/links.ts";
import { LiveMatch } from "../../client/live.ts";
import { relay as startRelay } from "../support/relay.ts";
import { scratchFolder, startRuntime } from "../support/runtime.ts";
import { stranger } from "../support/stranger.ts";

const PATIENT = { timeout: 60_000 };
const folder = scratchFolder();
let runtime = null;
beforeAll(async () => {
  runtime = await startRuntime(folder.path);
});
afterAll(async () => {
  await runtime.miniflare.dispose();
  folder.remove();
});

async function sitThroughRelay(wrongToken) {
  const api = new Api(runtime.origin, "en");
  const { match, token } = (await api.create("battleship", { turnSeconds: 0 })).value;
  const ticket = { id: match.id, token: wrongToken ?? token };
  const relay = await startRelay(runtime.origin);
  const seen = { seqs: [], dismissed: [] };
  const listeners = {
    update: ({ events }) => seen.seqs.push(...events.map(({ seq }) => seq)),
    dismissed: ({ code }) => seen.dismissed.push(code),
  };
  const live = new LiveMatch(new Api(relay.origin, "en"), ticket, listeners, { after: 1, WebSocket });
  onTestFinished(() => {
    live.close();
  });
  return { api, ticket, relay, live, seen };
}

test("a move whose answer is lost is resent, applied once and heard once", async () => {
  const { api, ticket, relay, live, seen } = await sitThroughRelay();
  await live.move({ type: "fire", cell: "A1" });
  relay.swallow();
  const answer = live.move({ type: "fire", cell: "A2" });
  await expect.poll(async () => (await api.read(ticket)).value.match.seq, PATIENT).toBe(7);
  relay.cut();
  relay.mend();
  expect((await answer).value.events).toMatchObject([{ seq: 6, cell: "A2" }, { seq: 7 }]);
  expect(seen.seqs).toEqual([2, 3, 4, 5, 6, 7]);
  expect((await live.move({ type: "fire", cell: "A2" })).problem.code).toBe("already_fired");
});

test("a brief socket gives the whole match, across a reconnection and whatever its user does to it", async () => {
  const api = new Api(runtime.origin, "en");
  const { match, token } = (await api.create("battleship", { turnSeconds: 0 })).value;
  const ticket = { id: match.id, token };
  const types = [];
  class Tapped extends WebSocket {
    constructor(url) {
      super(url).on("message", (data) => types.push(/"type":"(\w+)"/.exec(data)?.[1]));
    }
  }
  const live = new LiveMatch(api, ticket, { update() {} }, { after: 0, brief: true, WebSocket: Tapped });
  onTestFinished(() => live.close());
  for (const cell of ["A1", "A2", "A3", "A4"]) {
    if (cell === "A3") live.feed.socket.reconnect();
    const { match } = (await live.move({ type: "fire", cell })).value;
    expect(match).toStrictEqual((await api.read(ticket)).value.match);
    match.view.boards[0].ships.length = 0;
  }
  // A poll may have carried those moves, if the socket was slow to open.
  const patched = async () => {
    await api.move(ticket, { move: { type: "resign" }, key: "once" });
    await live.move({ type: "resign" }, undefined, "once");
    return types;
  };
  await expect.poll(patched, { ...PATIENT, interval: 1000 }).toContain("patch");
});

test("a socket that is turned away answers its moves with the reason", async () => {
  const { live, seen } = await sitThroughRelay("wrong");
  expect((await live.move({ type: "resign" })).problem.code).toBe("wrong_token");
  expect((await live.move({ type: "resign" })).problem.code).toBe("wrong_token");
  expect(seen.dismissed).toEqual(["wrong_token"]);
});

test("refusals come in the client's language", async () => {
  const { problem } = await new Api(runtime.origin, "ca").read({ id: "../log" });
  expect(problem.detail).toBe("No hi ha cap partida amb aquest identificador.");
});

test.each([
  [200, "<html>"],
  [200, "{}"],
  [404, "null"],
  [502, '{"error":"bad gateway"}'],
])("a stranger that answers %i %s counts as unreachable", async (status, body) => {
  const api = new Api(await stranger((_, response) => response.writeHead(status).end(body)), "en");
  for (const answer of [await api.create("battleship"), await api.log()])
    expect(answer.problem.code).toBe("unreachable");
});

test("the log comes as data, in the client's language", async () => {
  const api = new Api(runtime.origin, "es");
  const { id } = (await api.create("enchant")).value.match;
  const logged = async () => (await api.logJson()).value.matches.find((match) => match.id === id);
  await expect.poll(logged, PATIENT).toMatchObject({ game: "enchant", status: "playing", result: null });
  expect((await logged()).events[0].text).toMatch(/^START .* compromiso /);
});

test("a link keeps its invite in the fragment, and reads back", () => {
  const link = { origin: "https://table.test", game: "battleship", id: "abc", invite: "xyz" };
  expect(makeMatchLink(link)).toBe("https://table.test/battleship/?match=abc#invite=xyz");
  expect(parseMatchLink(` ${makeMatchLink(link)}\n`)).toEqual(link);
  expect(["abc", "https://table.test/battleship/"].map(parseMatchLink)).toEqual([undefined, undefined]);
});
