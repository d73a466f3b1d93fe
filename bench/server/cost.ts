import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../../client/api.ts";
import { quickRandom } from "../../engine/quick-random.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import { boardRules } from "../../games/battleship/fleet.ts";
import { shotsOn } from "../../games/battleship/marks.ts";
import type { Battleship } from "../../games/battleship/types.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import { mean, printTable } from "./figures.ts";
import { must, sitDown } from "./players.ts";
import type { Counts } from "./workers/reports.ts";

const MATCHES = 10;
/** Time runs 30 times as fast: a 60 s clock, and a player who takes 6 s a shot. */
const TURN_SECONDS = 2;
const THINKING_MS = 200;
const LAST_LOG_MS = 3000;
const MESSAGES_A_REQUEST = 20;

/** As the page plays: create, read, then one socket. */
async function playMatch(origin: string, index: number): Promise<void> {
  const api = new Api<Battleship>(origin, "en");
  let { match, token } = must(
    await api.create("battleship", { turnSeconds: TURN_SECONDS }, { seed: `cost ${index}` }),
  );
  must(await api.read({ id: match.id, token }));
  const { socket, send, nextUpdate } = await sitDown(origin, { id: match.id, token });
  const player = createCpu({ rules: boardRules(match.options), level: "normal", random: quickRandom(index) });
  while (!match.result) {
    await sleep(THINKING_MS);
    send({
      type: "move",
      move: { type: "fire", cell: player.aim(shotsOn(match.view.boards[1])) },
      key: `${match.seq}`,
    });
    ({ match } = await nextUpdate());
  }
  socket.close();
}

export function cost(): Promise<void> {
  return withRuntime({ entry: "bench/server/workers/counting.ts" }, async ({ origin }) => {
    await Promise.all(Array.from({ length: MATCHES }, (_, index) => playMatch(origin, index)));
    await sleep(LAST_LOG_MS);
    const counts = (await (await fetch(`${origin}/counts`)).json()) as Counts;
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
      "A default match",
      ["Resource", "A match", "Free a day", "Matches a day"],
      billed.map(([name, used, free]) => [name, used / MATCHES, free, Math.floor((free / used) * MATCHES)]),
    );
    const kept: [string, number, number][] = [
      ["Its object", mean(counts.stored.map(({ objectBytes }) => objectBytes)), 5e9],
      ["KV", mean(counts.stored.map(({ kvBytes }) => kvBytes)), 1e9],
    ];
    printTable(
      "What it leaves",
      ["Where", "KB a match", "Free GB", "Matches"],
      kept.map(([name, bytes, free]) => [name, bytes / 1000, free / 1e9, Math.floor(free / bytes)]),
    );
  });
}
