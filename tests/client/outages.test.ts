// The client's timing, on a faked clock and a network that is only a few switches.
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Api } from "../../client/api.ts";
import { LiveMatch } from "../../client/live.ts";
import { followRoom } from "../../client/live-room.ts";

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(() => {
  vi.useFakeTimers();
  return () => void vi.useRealTimers().restoreAllMocks();
});

/** What is sent into a silence is lost for good, and so is a socket that has lived through one. */
function network(switches = {}) {
  const net = { silent: false, sockets: "pass", lagMs: 0, seq: 1, heard: [], opened: [], ...switches };
  const hear = (what) => net.heard.push({ what, at: Date.now() });
  const update = (after) => ({
    match: { seq: net.seq, seat: 0, turn: 0, result: net.result },
    events: Array.from({ length: net.seq - after }, (_, index) => ({ seq: after + index + 1 })),
  });
  class WebSocket {
    static OPEN = 1;
    constructor() {
      if (net.silent || net.sockets === "hang") return;
      setTimeout(() => {
        if (net.sockets === "refuse") return this.onclose?.();
        this.readyState = 1;
        net.opened.push(this);
        this.onopen?.();
      }, net.lagMs);
    }
    send(data) {
      if (this.isDead || net.sockets === "mute") return;
      hear(data);
      const answer = data === "ping" ? "pong" : JSON.stringify({ type: "update", ...update(0) });
      setTimeout(() => this.isDead || this.onmessage?.({ data: answer }), net.lagMs);
    }
    close() {}
  }
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(
    ({ pathname, search, searchParams }, { signal }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", reject);
        if (net.silent) return;
        hear(pathname + search);
        const after = pathname.endsWith("/moves") ? net.seq++ : Number(searchParams.get("after"));
        const answer = Response.json({ ...update(after), room: { status: "playing" } });
        setTimeout(() => resolve(answer), net.lagMs);
      }),
  );
  return Object.assign(net, {
    WebSocket,
    underWay: () => fetch.mock.calls.filter(([, { signal }]) => !signal.aborted).length,
    requests: () => net.heard.map(({ what }) => what).filter((what) => what.startsWith("/")),
    silence() {
      net.silent = true;
      for (const socket of net.opened) socket.isDead = true;
    },
  });
}

function sit(net) {
  const seen = { seqs: [], online: [], updates: 0 };
  const listeners = {
    update({ events }) {
      seen.updates++;
      seen.seqs.push(...events.map(({ seq }) => seq));
    },
    connection: (online) => seen.online.push(online),
  };
  const ticket = { id: "id", token: "token" };
  const live = new LiveMatch(new Api("http://localhost", "en"), ticket, listeners, { ...net, after: 1 });
  onTestFinished(() => live.close());
  return { live, seen };
}

test("a socket pings before its hello, and while it answers there is no polling", async () => {
  const net = network();
  sit(net);
  await pass(60);
  expect(net.heard.slice(0, 2).map(({ what }) => what)).toEqual(["ping", expect.stringContaining("hello")]);
  expect(net.requests()).toEqual([]);
});

test.for(["pass", "refuse", "hang", "mute"])(
  "where sockets %s, the server hears of the seat every 12 s, even after an idle half hour",
  async (sockets) => {
    const net = network({ sockets });
    const { seen } = sit(net);
    await pass(1800);
    const times = [...net.heard.map(({ at }) => at), Date.now()];
    const gaps = times.slice(1).map((at, index) => at - times[index]);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(12_000);
    expect(gaps.at(-2)).toBeGreaterThanOrEqual(10_000);
    expect(seen).toMatchObject({ online: [true], updates: 1 });
  },
);

test.for([0, 0.5, 1.9, 3, 7.3, 24, 100, 100.7, 101.4])(
  "within 3 s of the end of a silence of %d s, the match has caught up",
  async (seconds) => {
    const net = network();
    const { seen } = sit(net);
    await pass(10.1);
    net.silence();
    net.seq = 3;
    await pass(seconds);
    expect(net.underWay()).toBeLessThanOrEqual(4);
    net.silent = false;
    await pass(3);
    expect(seen).toMatchObject({ seqs: [2, 3], online: seconds > 2 ? [true, false, true] : [true] });
    await pass(15);
    expect(net.opened).toHaveLength(2);
  },
);

test("a move over HTTP is answered after the events before it, each heard once", async () => {
  const net = network({ sockets: "refuse" });
  const { live, seen } = sit(net);
  await pass(1);
  net.seq = 3;
  const answered = live.move({ type: "resign" }).then(({ value }) => [value.events, [...seen.seqs]]);
  await pass(0.1);
  expect(await answered).toEqual([[{ seq: 4 }], [2, 3, 4]]);
});

test("polling stops once a socket gets through", async () => {
  const net = network({ sockets: "refuse" });
  sit(net);
  await pass(300);
  net.sockets = "pass";
  await pass(31);
  net.heard = [];
  await pass(60);
  expect([net.opened.length, net.requests()]).toEqual([1, []]);
});

test("a line that takes 5 s to answer keeps its one socket", async () => {
  const net = network({ lagMs: 5000 });
  const { seen } = sit(net);
  net.seq = 2;
  await pass(120);
  expect([net.opened.length, seen.seqs]).toEqual([1, [2]]);
});

test("closing in an outage leaves nothing under way", async () => {
  const net = network({ silent: true });
  const { live } = sit(net);
  await pass(20);
  live.close();
  expect([net.underWay(), vi.getTimerCount()]).toEqual([0, 0]);
});

test.for([
  [false, ["false", "true"]],
  [true, ["true", "true"]],
])("polls of a room, with passive %s, ask passively: %j", async ([passive, asked]) => {
  const net = network({ sockets: "refuse" });
  const room = vi.fn();
  const ticket = { code: "CODE", token: "token" };
  const feed = followRoom(new Api("http://localhost", "en"), ticket, { room }, { ...net, passive });
  await pass(3);
  feed.close();
  expect(net.requests().map((path) => path.split("passive=")[1])).toEqual(asked);
  expect(room).toHaveBeenCalledOnce();
});
