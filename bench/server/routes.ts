import { execFileSync } from "node:child_process";
import { ROOT, scratchFolder, withRuntime } from "../../tests/support/runtime.ts";
import { mean, printTable } from "./figures.ts";
import { playedOut } from "./players.ts";
import { tour } from "./tour.ts";
import type { Timings } from "./workers/reports.ts";

/** The runtime's clock counts whole milliseconds, so it takes a mean to see less. */
const TOURS = 20;
const BOARDS = [10, 26];

/** The Worker's own time on each route, of which the free plan allows 10 ms. */
export async function routes(tours = TOURS, boards = BOARDS): Promise<void> {
  const site = scratchFolder();
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build-openapi.ts", site.path], { cwd: ROOT });
  const columns: Timings[] = [];
  for (const size of boards) columns.push(await timeRoutes(site.path, size, tours));
  site.remove();

  const names = Object.keys(columns[0] ?? {});
  printTable(
    "The Worker's own CPU, in ms",
    ["Route", ...boards.flatMap((size) => [`${size} × ${size}, first`, "Mean"])],
    names.map((name) => [
      name,
      ...columns.flatMap(({ [name]: times = [] }) => [times[0] ?? "", times.length > 0 ? mean(times) : ""]),
    ]),
  );
  const missed = names.filter((name) => columns.some((timings) => timings[name]?.length === 0));
  if (missed.length > 0) throw new Error(`bench/server/tour.ts does not reach ${missed.join(", ")}`);
}

function timeRoutes(site: string, size: number, tours: number): Promise<Timings> {
  return withRuntime({ entry: "bench/server/workers/timing.ts", site }, async ({ origin }) => {
    const longMatch = await playedOut(origin, size);
    for (let count = 0; count < tours; count++) await tour(origin, size, longMatch);
    return (await (await fetch(`${origin}/timings`)).json()) as Timings;
  });
}
