import { setTimeout as sleep } from "node:timers/promises";
import { PlayerApi } from "../../client/players.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import { mean, printTable } from "./figures.ts";
import { apiOf, must, playSeat } from "./players.ts";
import { playTournament } from "./tournament.ts";
import type { Counts } from "./workers/reports.ts";

const PLAYERS = 4;
const CLASS = 30;
/** Time runs 30 times as fast: a 60 s clock, and a player who takes 6 s a shot. */
const TURN_SECONDS = 2;
const THINKING_MS = 200;
const SHOTS_BEFORE_LEAVING = 20;
const MESSAGES_A_REQUEST = 20;

/** Long enough for three missed turns, and for the last entries to reach KV. */
const SETTLING_MS = (3 * TURN_SECONDS + 3) * 1000;

/**
 * A new player who looks at the home page before each of three matches, and walks away from the last. That one
 * would be abandoned a week later, so it is resigned at the end, which costs the same.
 */
async function visit(origin: string, visitor: number): Promise<void> {
  const api = await apiOf(origin, `Visitor ${visitor}`);
  for (const shots of [Infinity, Infinity, SHOTS_BEFORE_LEAVING]) {
    must(await new PlayerApi(origin, "en").matches(api.player as string));
    const { match, token } = must(
      await api.create("battleship", { turnSeconds: TURN_SECONDS }, { holdWhenAway: true }),
    );
    const ticket = { id: match.id, token };
    const left = await playSeat(origin, ticket, { seed: visitor, thinkingMs: THINKING_MS, shots });
    if (left.match.result) continue;
    await sleep(SETTLING_MS);
    must(await api.move(ticket, { move: { type: "resign" } }));
  }
}

function countCost(use: (origin: string) => Promise<unknown>): Promise<Counts> {
  return withRuntime({ entry: "bench/server/workers/counting.ts" }, async ({ origin }) => {
    await use(origin);
    await sleep(SETTLING_MS);
    return (await (await fetch(`${origin}/counts`)).json()) as Counts;
  });
}

function printCost(title: string, counts: Counts, times: number): void {
  const billed: [string, number, number][] = [
    ["KV writes", counts.kvWrites, 1000],
    ["Rows written", counts.rows, 100_000],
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
    billed.map(([name, used, free]) => [name, used / times, free, Math.floor((free / used) * times)]),
  );
}

export async function cost(): Promise<void> {
  const counts = await countCost((origin) =>
    Promise.all(Array.from({ length: PLAYERS }, (_, visitor) => visit(origin, visitor))),
  );
  printCost("A default match", counts, counts.stored.length);
  const kept: [string, number, number][] = [
    ["Its object", mean(counts.stored.map(({ objectBytes }) => objectBytes)), 5e9],
    ["KV", mean(counts.stored.map(({ kvBytes }) => kvBytes)), 1e9],
  ];
  printTable(
    "What it leaves",
    ["Where", "KB a match", "Free GB", "Matches"],
    kept.map(([name, bytes, free]) => [name, bytes / 1000, free / 1e9, Math.floor(free / bytes)]),
  );
  // A room's own 20 s clock and 15 s break, and 3 s a shot.
  const rules = { options: { turnSeconds: 1 }, breakSeconds: 0.75 };
  printCost(`A Swiss of ${CLASS}`, await countCost((origin) => playTournament(origin, CLASS, rules, 150)), 1);
}
