import { setTimeout as sleep } from "node:timers/promises";
import { PlayerApi } from "../../client/players.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import type { Room } from "../../worker/api/contract.ts";
import { mean, printTable, sum } from "./figures.ts";
import { apiOf, must, playSeat, sitDown } from "./players.ts";
import { playTournament } from "./tournament.ts";
import type { Counts } from "./workers/reports.ts";

const PLAYERS = 12;
const CLASS = 30;
const SHOTS_BEFORE_LEAVING = 20;
const MESSAGES_A_REQUEST = 20;

/** How many times as fast the Worker's time runs. Every setting is the default. */
const SPEED = 20;
/** One of its seconds, in real milliseconds. */
const SECOND = 1000 / SPEED;
const THINKING_ALONE_MS = 6 * SECOND;
const THINKING_IN_CLASS_MS = 3 * SECOND;
/** Three missed turns, and a little. */
const AWAY_MS = 200 * SECOND;
/** Long enough for the log to drop its last rows. */
const SETTLING_MS = 14 * 60 * SECOND;

/**
 * A new player who looks at the home page before each of three matches, and walks away from the last. That one
 * would be abandoned a week later, so it is resigned at the end, which costs the same.
 */
async function visit(origin: string, visitor: number): Promise<void> {
  const api = await apiOf(origin, `Visitor ${visitor}`);
  for (const shots of [Infinity, Infinity, SHOTS_BEFORE_LEAVING]) {
    must(await new PlayerApi(origin, "en").matches(api.player as string));
    const { match, token } = must(await api.create("battleship", {}, { holdWhenAway: true }));
    const ticket = { id: match.id, token };
    const left = await playSeat(origin, ticket, { seed: visitor, thinkingMs: THINKING_ALONE_MS, shots });
    if (left.match.result) continue;
    await sleep(AWAY_MS);
    must(await api.move(ticket, { move: { type: "resign" } }));
  }
}

/** A default Swiss, with the projector watching every match. */
async function playClass(origin: string): Promise<void> {
  const watched = new Map<string, Promise<void>>();
  const watch = async (id: string): Promise<void> => {
    const { socket, first, nextUpdate } = await sitDown(origin, { id });
    for (let heard = first; !heard.match.result; ) heard = await nextUpdate();
    socket.close();
  };
  const project = ({ matches }: Room): void => {
    for (const { id } of matches) if (!watched.has(id)) watched.set(id, watch(id));
  };
  await playTournament(origin, CLASS, {}, THINKING_IN_CLASS_MS, { project });
  await Promise.all(watched.values());
}

function countCost(use: (origin: string) => Promise<unknown>): Promise<Counts> {
  const variables = { SPEED: `${SPEED}`, START: `${Date.now()}` };
  return withRuntime({ entry: "bench/server/workers/counting.ts", variables }, async ({ origin }) => {
    await use(origin);
    await sleep(SETTLING_MS);
    return (await (await fetch(`${origin}/counts`)).json()) as Counts;
  });
}

function printCost(title: string, counts: Counts, times: number): void {
  const billed: [string, number, number][] = [
    ["KV writes", counts.kvWrites, 1000],
    ["Rows written", sum(Object.values(counts.rows)), 100_000],
    [
      "Durable Object requests",
      counts.objectCalls + counts.alarms + counts.messages / MESSAGES_A_REQUEST,
      100_000,
    ],
    ["Worker requests", counts.workerRequests, 100_000],
  ];
  printTable(
    title,
    ["Resource", "Used", "Free a day", "Times a day"],
    billed.map(([name, used, free]) => [name, used / times, free, Math.floor((free * times) / used)]),
  );
}

function printCauses(runs: Counts[]): void {
  const causes = [...new Set(runs.flatMap(({ rows }) => Object.keys(rows)))].sort();
  printTable(
    "Rows for each match, by cause",
    ["Cause", "A default match", "In the Swiss"],
    causes.map((cause) => [cause, ...runs.map(({ rows, kvBytes }) => (rows[cause] ?? 0) / kvBytes.length)]),
  );
}

export async function cost(): Promise<void> {
  const [alone, inClass] = await Promise.all([
    countCost((origin) =>
      Promise.all(Array.from({ length: PLAYERS }, (_, visitor) => visit(origin, visitor))),
    ),
    countCost(playClass),
  ]);
  printCost("A default match", alone, alone.kvBytes.length);
  const kept: [string, number, number][] = [
    ["Its object", mean(alone.objectBytes), 5e9],
    ["KV", mean(alone.kvBytes), 1e9],
  ];
  printTable(
    "What it leaves",
    ["Where", "KB a match", "Free GB", "Matches"],
    kept.map(([name, bytes, free]) => [name, bytes / 1000, free / 1e9, Math.floor(free / bytes)]),
  );
  printCost(`A Swiss of ${CLASS}`, inClass, 1);
  printCauses([alone, inClass]);
}
