// npm run bench [-- PART...]: the server's speed and cost, on Miniflare on loopback.
import { cpus } from "node:os";
import { classroom } from "./class.ts";
import { clocks } from "./clocks.ts";
import { cost } from "./cost.ts";
import { fleets } from "./fleets.ts";
import { growth } from "./growth.ts";
import { memory } from "./memory.ts";
import { room } from "./room.ts";
import { routes } from "./routes.ts";
import { start } from "./start.ts";
import { throughput } from "./throughput.ts";

const PARTS: Record<string, () => unknown> = {
  throughput,
  clocks,
  growth,
  cost,
  class: classroom,
  room,
  routes,
  fleets,
  memory,
  start,
};
const asked = process.argv.slice(2);

if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.();
