import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Outbox } from "../../worker/durable/outbox.ts";
import { HOUR, pass, SECOND, useStoppedClock } from "./support.ts";

useStoppedClock();
beforeEach(() => {
  const quiet = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
});

/** An object that owes messages, and whose recipients can be down. */
function sender() {
  const stored = new Map();
  const kv = {
    get: (key) => stored.get(key),
    put: vi.fn((key, value) => stored.set(key, value)),
    delete: (key) => stored.delete(key),
  };
  const owed = new Set();
  const self = {
    stored,
    kv,
    down: new Set(),
    tries: [],
    owe(to, key) {
      const send = async () => {
        self.tries.push(key);
        if (self.down.has(to)) throw new Error("Down");
        owed.delete(message);
      };
      const message = { to, key, send };
      owed.add(message);
    },
    evict() {
      self.outbox = new Outbox(
        { kv },
        () => [...owed],
        () => self.outbox.send(),
      );
    },
    /** Gives how long the alarm should wait. */
    async wake() {
      self.outbox.send();
      await self.outbox.answered();
      return self.outbox.send() - Date.now();
    },
  };
  self.evict();
  return self;
}

test("retries write one row, however many messages wait and however long", async () => {
  const object = sender();
  object.down.add("match");
  for (let key = 0; key < 80; key++) object.owe("match", key);
  let wait = 0;
  for (let retry = 0; retry < 32; retry++) {
    wait = await object.wake();
    pass(wait);
    object.evict();
  }
  expect([object.tries.length, wait, object.kv.put.mock.calls.length]).toEqual([32 * 80, HOUR, 1]);
  object.down.clear();
  expect([await object.wake(), object.stored.size]).toEqual([Infinity, 0]);
});

test("a recipient that has long been down slows no other's retry", async () => {
  const object = sender();
  object.down = new Set(["log", "room"]);
  object.owe("log", "log");
  await object.wake();
  pass(HOUR);
  expect(await object.wake()).toBe(HOUR);
  object.owe("room", "room");
  expect(await object.wake()).toBe(5 * SECOND);
});

test("no answer waits for a message to the log", () => {
  const object = sender();
  object.owe("log", "log");
  object.outbox.send();
  expect([object.tries, object.outbox.isSending()]).toEqual([["log"], false]);
});

test("a long backlog goes a hundred at a time, and holds up nothing new", async () => {
  const object = sender();
  for (let key = 0; key < 250; key++) object.owe("match", key);
  expect([await object.wake(), object.tries.length]).toEqual([5 * SECOND, 100]);
  object.owe("match", "new");
  pass(await object.wake());
  expect(object.tries.at(-1)).toBe("new");
  pass(await object.wake());
  expect([await object.wake(), object.tries.length]).toEqual([Infinity, 251]);
});

test("what failed waits its turn, unless someone is asking", async () => {
  const object = sender();
  object.down.add("match");
  object.owe("match", "a");
  await object.wake();
  await object.wake();
  expect(object.tries).toEqual(["a"]);
  object.outbox.hurry();
  await object.wake();
  expect(object.tries).toEqual(["a", "a"]);
});
