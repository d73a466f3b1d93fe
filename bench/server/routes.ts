import { execFileSync } from "node:child_process";
import { ROOT, scratchFolder, withRuntime } from "../../tests/support/runtime.ts";
import { mean, printTable } from "./figures.ts";
import { planTour, type Scale } from "./tour.ts";
import type { Timings } from "./workers/reports.ts";

/** The runtime's clock counts whole milliseconds, so it takes a mean to see less. */
const TOURS = 20;
const SCALES: Scale[] = [
  { board: 10, members: 30 },
  { board: 26, members: 200 },
];

/** The Worker's own time on each route, of which the free plan allows 10 ms. */
export async function routes(tours = TOURS, scales = SCALES): Promise<void> {
  const site = scratchFolder();
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build-openapi.ts", site.path], { cwd: ROOT });
  const columns: Timings[] = [];
  for (const scale of scales) columns.push(await timeRoutes(site.path, scale, tours));
  site.remove();

  const names = Object.keys(columns[0] ?? {});
  printTable(
    "The Worker's own CPU, in ms",
    [
      "Route",
      ...scales.flatMap(({ board, members }) => [`${board} × ${board}, room of ${members}: first`, "Mean"]),
    ],
    names.map((name) => [
      name,
      ...columns.flatMap(({ [name]: times = [] }) => [times[0] ?? "", times.length > 0 ? mean(times) : ""]),
    ]),
  );
  const missed = names.filter((name) => columns.some((timings) => timings[name]?.length === 0));
  if (missed.length > 0) throw new Error(`bench/server/tour.ts does not reach ${missed.join(", ")}`);
}

function timeRoutes(site: string, scale: Scale, tours: number): Promise<Timings> {
  return withRuntime({ entry: "bench/server/workers/timing.ts", site }, async ({ origin }) => {
    const tour = await planTour(origin, scale);
    for (let count = 0; count < tours; count++) await tour();
    return (await (await fetch(`${origin}/timings`)).json()) as Timings;
  });
}
