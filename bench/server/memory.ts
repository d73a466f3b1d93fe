import { execFileSync } from "node:child_process";
import { Api, matchPath } from "../../client/api.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import { printTable } from "./figures.ts";
import { must, patientGet } from "./players.ts";

const CONNECTIONS = 4;
const READS_A_STEP = 20_000;
const STEPS = 7;

/** The resident size of the runtime that this process started. */
export function workerdKibibytes(): number {
  const processes = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" });
  return Number(new RegExp(`^ *${process.pid} +(\\d+) .*workerd`, "m").exec(processes)?.[1]);
}

/** One match is read over and over, so whatever grows is garbage that the runtime has not collected. */
export function memory(): Promise<void> {
  return withRuntime({}, async ({ origin }) => {
    const { match } = must(await new Api(origin, "en").create("battleship", { turnSeconds: 0 }));
    const readOn = async (): Promise<void> => {
      for (let read = 0; read < READS_A_STEP / CONNECTIONS; read++)
        await patientGet(`${origin}${matchPath(match.id)}`);
    };
    const sizes = [workerdKibibytes()];
    for (let step = 0; step < STEPS; step++) {
      await Promise.all(Array.from({ length: CONNECTIONS }, readOn));
      sizes.push(workerdKibibytes());
    }
    printTable(
      "The runtime's resident size",
      ["Requests", ...sizes.map((_, step) => `${step * READS_A_STEP}`)],
      [["MiB", ...sizes.map((size) => Math.round(size / 1024))]],
    );
  });
}
