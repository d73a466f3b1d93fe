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
  const net = {
    silent: false,
    sockets: "pass",
    lagMs: 0,
    seq: 1,
    heard: [],
    opened: [],
    attempts: 0,
    ...switches,
  };
  const hear = (what) => net.heard.push({ what, at: Date.now() });
  const update = (after) => ({
    match: { seq: net.seq, seat: 0, turn: 0, result: net.result },
    events: Array.from({ length: net.seq - after }, (_, index) => ({ seq: after + index + 1 })),
  });
  class WebSocket {
    static OPEN = 1;
    constructor() {
      net.attempts++;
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
      const reply = net.problem
        ? { type: "problem", problem: net.problem() }
        : { type: "update", ...update(0) };
      const answer = data === "ping" ? "pong" : JSON.stringify(reply);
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
        const headers = { "content-type": "application/problem+json" };
        if (net.problem) return resolve(Response.json(net.problem(), { status: 503, headers }));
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
    connection(online, shortage) {
      seen.online.push(online);
      seen.shortage = shortage;
    },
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

function spendUntil(net, until) {
  const retryAfter = () => Math.ceil((until - Date.now()) / 1000);
  net.problem = () => ({ status: 503, allowance: "rows_written", retryAfter: retryAfter() });
}

test.for(["pass", "refuse"])(
  "where sockets %s, a move waits out a spent allowance on a few requests an hour, and is made as it returns",
  async (sockets) => {
    const net = network({ sockets });
    const { live, seen } = sit(net);
    await pass(5);
    const [before, answered] = [net.requests().length + net.attempts, vi.fn()];
    spendUntil(net, Date.now() + (6 * 3600 + 100) * 1000);
    live.move({ type: "fire" }).then(answered);
    await pass(6 * 3600 + 99);
    expect(net.requests().length + net.attempts - before).toBeLessThan(45);
    expect(seen.shortage.allowance).toBe("rows_written");
    expect(answered).not.toHaveBeenCalled();

    Object.assign(net, { problem: undefined, sockets: "pass", opened: [] });
    await pass(3);
    expect(answered).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ ok: true }));
    expect([seen.seqs, seen.online.at(-1), seen.shortage, net.opened.length]).toEqual([
      [2],
      true,
      undefined,
      1,
    ]);
  },
);

test("a room whose hello meets a shortage is followed again afterwards", async () => {
  const net = network();
  spendUntil(net, Date.now() + 60_000);
  const listeners = { room: vi.fn(), connection: vi.fn(), dismissed: vi.fn() };
  const feed = followRoom(new Api("http://localhost", "en"), { code: "A", token: "token" }, listeners, net);
  onTestFinished(() => feed.close());
  await pass(59);
  expect(listeners.connection).toHaveBeenLastCalledWith(false, expect.objectContaining({ status: 503 }));
  net.problem = undefined;
  await pass(3);
  expect(listeners.room).toHaveBeenCalledOnce();
  expect(listeners.dismissed).not.toHaveBeenCalled();
  expect(net.heard.filter(({ what }) => what.includes("hello"))).toHaveLength(2);
});
