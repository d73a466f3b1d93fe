import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { playSeries } from "../../bots/arena/series.ts";
import { verifyRecord } from "../../games/verify.ts";
import { isRunning } from "../support/processes.ts";
import { BOT, readPids, scratchFolder } from "./support.ts";

const HOUR_MS = 3_600_000;

const program = (...args: string[]) => ({ name: "bot", argv: [process.execPath, BOT, ...args] });
const level = (name: string) => ({ name, level: name });

async function play(entrants, settings = {}, signal = new AbortController().signal) {
  const plan = {
    entrants,
    options: { fleet: "classic" },
    matches: 2,
    seed: "test",
    moveMs: 60_000,
    startMs: 60_000,
    lang: "en",
    env: process.env,
    ...settings,
  };
  const played = [];
  const series = { sides: [...entrants.keys()], lifeless: {} };
  const sides = await playSeries(plan, series, (report) => void played.push(report), signal);
  return { played, sides, faults: played.map(({ fault }) => fault) };
}

/** From here on, a bot's time passes only when the test says so, and a little with each try of a poll. */
function stopClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
}

test("a bot is told the whole match, and the two take turns to start", async () => {
  const options = { size: 2, fleet: [{ name: "raft", count: 2, size: 2 }] };
  const { played } = await play([program("plain"), { ...program("plain"), name: "rival" }], {
    options,
    trace: true,
  });
  const lines = played.map(({ trace }) => trace.filter((line) => line.startsWith("bot ")).join("|"));
  expect(lines[0]).toMatch(
    /^bot > match 2 touching 2 2\|bot > place\|bot < random\|bot > fire 1\|bot < A1\|bot > shot A1 hit\|bot > enemy A1 hit\|.*\|bot > shot B2 sunk (A2|B1)-B2\|bot > end won$/,
  );
  expect(lines[1]).toMatch(/random\|bot > enemy A1 hit\|bot > fire 1\|.*\|bot > end lost$/);
});

test.each(["sloppy", "noisy"])("a %s bot plays on", async (mode) => {
  expect((await play([program(mode), level("easy")])).faults).toEqual([undefined, undefined]);
});

test.each([
  ["crash", { kind: "crash", asked: "fire 1", sent: null, stderr: "first\n\tlast words" }, "exit: 3"],
  ["flood", { kind: "flood", sent: "x".repeat(200) }, "64 KB"],
  ["blanks", { kind: "flood", sent: null }, "64 KB"],
  [
    "repeat",
    { kind: "illegal", sent: "A1", expected: expect.stringContaining("one cell") },
    "already fired at A1",
  ],
  ["off-board", { kind: "illegal", sent: "Z1" }, "off the board"],
  ["twice", { kind: "unasked", sent: "thinking" }, "not asked for"],
  ["chatty", { kind: "unreadable", asked: "place", sent: "Hello!" }, "standard error"],
  ["overlap", { kind: "illegal", expected: expect.stringContaining("A1-A5") }, "overlaps"],
  ["short", { kind: "illegal" }, "ships of 5 cells, not 5, 4, 3, 3, 2"],
])("a bot that fouls (%s) forfeits each match, and leaves nothing running", async (mode, fault, cause) => {
  const pids = join(scratchFolder(), "pids");
  const { played } = await play([program(mode, pids), level("easy")]);
  const forfeit = { winner: 1, fault: { ...fault, cause: expect.stringContaining(cause) } };
  expect(played).toMatchObject([forfeit, forfeit]);
  expect(readPids(pids)).toHaveLength(4);
  await expect.poll(() => readPids(pids).filter(isRunning)).toEqual([]);
});

test.each([
  ["hang", { asked: "fire 1", sent: null }, 60_000],
  ["deaf", { asked: "place" }, 0],
])("a bot that does not answer (%s) is told of flushing", async (mode, fault, startMs) => {
  const { faults } = await play([program(mode), level("easy")], { matches: 1, moveMs: 100, startMs });
  expect(faults).toMatchObject([{ ...fault, kind: "timeout", cause: expect.stringContaining("flush") }]);
});

test("an answer with no newline is quoted when its time runs out", async () => {
  const env = { WRITTEN: join(scratchFolder(), "written") };
  stopClock();
  const playing = play([program("no-newline"), level("easy")], { matches: 1, moveMs: HOUR_MS, env });
  await expect.poll(() => existsSync(env.WRITTEN)).toBe(true);
  vi.advanceTimersByTime(HOUR_MS).useRealTimers();
  expect((await playing).faults).toMatchObject([
    { kind: "timeout", asked: "fire 1", sent: "A1", cause: expect.stringContaining("flush") },
  ]);
});

test("one process plays on until it fouls, and then a fresh one does", async () => {
  const { faults } = await play([level("easy"), program("second-match")], { matches: 4 });
  expect(faults.map((fault) => fault?.kind)).toEqual([undefined, "crash", undefined, "crash"]);
});

test("a slow start is charged to no move", async () => {
  stopClock();
  const playing = play([program("plain")], { matches: 1, moveMs: 1000, startMs: 10_000 });
  // The first question has been asked, and the process has yet to start.
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(10_999);
  const { played, sides } = await playing;
  expect(played[0].fault).toBeUndefined();
  expect(sides[0].moves).toBe(played[0].shots);
});

test("a program that never answers is started three times, and forfeits every match", async () => {
  const pids = join(scratchFolder(), "pids");
  const { faults, sides } = await play([program("broken", pids), level("easy")], { matches: 20 });
  expect(faults.filter((fault) => fault.stderr.includes("does not compile"))).toHaveLength(20);
  expect(readPids(pids)).toHaveLength(6);
  expect(sides).toMatchObject([{ hasAnswered: false, lifeless: { kind: "crash" } }, { lifeless: undefined }]);
});

test("stopping ends a bot that hangs, and a child that left its group", async () => {
  const pids = join(scratchFolder(), "pids");
  const stopping = new AbortController();
  const playing = play([program("hang", pids), level("easy")], {}, stopping.signal);
  await expect.poll(() => readPids(pids)).toHaveLength(2);
  stopping.abort();
  expect((await playing).played).toEqual([]);
  await expect.poll(() => readPids(pids).filter(isRunning)).toEqual([]);
});

test("every bot's run is at the same fleets", async () => {
  const shots = async (mode: string) =>
    (await play([program(mode)], { matches: 5 })).played.map((p) => p.shots);
  const plain = await shots("plain");
  expect(await shots("sloppy")).toEqual(plain);
  expect(new Set(plain).size).toBeGreaterThan(1);
});

test.each([
  ["levels", [level("admiral"), level("density")], { shootAgain: true, touching: false }, "fleet_sunk"],
  ["salvos", [program("plain"), level("hard")], { salvo: true }, "fleet_sunk"],
  ["dealt fleets", [program("overlap"), level("normal")], { placement: "random" }, "fleet_sunk"],
  ["a forfeit before any fleet", [program("short"), level("hard")], {}, "resigned"],
])("the saved matches of %s verify", async (_, entrants, options, reason) => {
  const save = scratchFolder();
  await play(entrants, { save, options, seed: "an earlier run" });
  const { played } = await play(entrants, { save, options });
  const files = readdirSync(save);
  expect(files.map((file) => file.split("_").slice(2))).toEqual(
    played.map(({ match, winner }) => [`${match + 1}`, winner === 0 ? "won.json" : "lost.json"]),
  );
  for (const [match, file] of files.entries()) {
    expect(verifyRecord(readFileSync(join(save, file), "utf8"))).toMatchObject({
      ok: true,
      value: { format: options.salvo ? 2 : 1, result: { winner: played[match].winner, reason } },
    });
  }
});
