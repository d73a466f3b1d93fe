import { withRuntime } from "../../tests/support/runtime.ts";
import { median, printTable } from "./figures.ts";
import { playTournament } from "./tournament.ts";

const SIZES = [50, 200];
const RULES = { rounds: 3, breakSeconds: 3 };
/** About ten times as fast as people. */
const THINKING_MS = 300;

export async function room(): Promise<void> {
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
