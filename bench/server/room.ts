import { setTimeout as sleep } from "node:timers/promises";
import { openRelay } from "../../tests/support/relay.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import { median, printTable } from "./figures.ts";
import { playTournament } from "./tournament.ts";

const SIZES = [50, 200];
const RULES = { rounds: 3, breakSeconds: 3 };
/** About ten times as fast as people. */
const THINKING_MS = 300;
/** No match can be over by then. */
const SILENCE_AFTER_MS = 8000;
const SILENCE_MS = 60_000;

export async function room(): Promise<void> {
  await steadyRooms();
  await silentRooms();
}

export async function silentRooms(sizes = SIZES): Promise<void> {
  const rows: number[][] = [];
  for (const size of sizes) {
    const { resultsMs, turnsLost, forfeits } = await withRuntime({}, async ({ origin }) => {
      const relay = await openRelay(origin);
      const fail = async (): Promise<void> => {
        await sleep(SILENCE_AFTER_MS);
        relay.silence();
        await sleep(SILENCE_MS);
        relay.mend();
      };
      const line = { origin: relay.origin, fail };
      return playTournament(origin, size, { rounds: 1 }, THINKING_MS, { line }).finally(relay.close);
    });
    rows.push([size, resultsMs.length, turnsLost, forfeits]);
  }
  printTable(
    "A round in which every member's sockets are silent for a minute",
    ["Members", "Matches", "Turns lost", "Forfeits"],
    rows,
  );
}

async function steadyRooms(): Promise<void> {
  const rows: number[][] = [];
  for (const size of SIZES) {
    const { roundStartsMs, resultsMs, turnsLost, bytes } = await withRuntime({}, ({ origin }) =>
      playTournament(origin, size, RULES, THINKING_MS),
    );
    const kilobytes = bytes / 1000 / resultsMs.length;
    rows.push([
      size,
      resultsMs.length,
      turnsLost,
      Math.max(...roundStartsMs),
      median(resultsMs),
      Math.max(...resultsMs),
      kilobytes,
      kilobytes / size,
    ]);
  }
  printTable(
    "A Swiss of three rounds",
    [
      "Members",
      "Matches",
      "Turns lost",
      "Slowest start of a round, ms",
      "Result shown, p50 ms",
      "Most",
      "KB sent a result",
      "For each member",
    ],
    rows,
  );
}
