import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ReconnectingSocket, retryDelay } from "../../client/socket.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function connect() {
  const attempts = [];
  const heard = [];
  class FakeSocket {
    static OPEN = 1;
    readyState = 0;
    constructor() {
      attempts.push(this);
    }
    open() {
      this.readyState = 1;
      this.onopen();
    }
    send() {
      this.onmessage({ data: "pong" });
    }
    close() {}
  }
  const listeners = {
    opened: () => heard.push("opened"),
    received: (data) => heard.push(data),
    answered() {},
    doubted: () => heard.push("doubted"),
    pingInterval: () => 10_000,
  };
  const socket = new ReconnectingSocket("http://127.0.0.1/live", listeners, FakeSocket);
  onTestFinished(() => socket.close());
  /** Drops the latest attempt, and gives the time until the next. */
  const drop = () => {
    const start = Date.now();
    const count = attempts.length;
    attempts.at(-1).onclose();
    while (attempts.length === count) vi.advanceTimersToNextTimer();
    return Date.now() - start;
  };
  return { socket, attempts, heard, drop };
}

test("the wait grows to half a minute, and up to half of it is chance", () => {
  expect([0, 1, 2000].map((failures) => retryDelay(failures, () => 1))).toEqual([300, 450, 30_000]);
  expect(retryDelay(2000, () => 0)).toBe(15_000);
});

test("it backs off from a server that drops it at once, until a connection lasts", () => {
  const { attempts, heard, drop } = connect();
  const waits = Array.from({ length: 20 }, () => {
    attempts.at(-1).open();
    return drop();
  });
  expect(Math.min(...waits.slice(12))).toBeGreaterThanOrEqual(15_000);
  expect(new Set(waits.slice(12)).size).toBeGreaterThan(1);
  attempts.at(-1).open();
  vi.advanceTimersByTime(60_000);
  expect(heard.at(-1)).toBe("opened");
  expect(drop()).toBeLessThanOrEqual(300);
});

test("retrying now cuts a wait short, but leaves an attempt alone and a closed socket closed", () => {
  const { socket, attempts } = connect();
  socket.retryNow();
  expect(attempts).toHaveLength(1);
  attempts[0].onclose();
  socket.retryNow();
  expect(attempts).toHaveLength(2);
  socket.close();
  socket.retryNow();
  vi.advanceTimersByTime(60_000);
  expect(attempts).toHaveLength(2);
});

test("an attempt that hangs is given up for another", () => {
  const { attempts, heard } = connect();
  vi.advanceTimersByTime(11_300);
  expect([attempts.length, heard]).toEqual([2, ["doubted", "doubted"]]);
});
