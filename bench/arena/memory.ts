import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pidtree from "pidtree";
import { sum } from "../../games/battleship/inference/numbers.ts";

const SAMPLE_MS = 500;

/** The most that a process and its descendants hold together until the work ends, from /proc. */
export async function peakMiB(pid: number, work: Promise<unknown>): Promise<number> {
  const ended = work.then(() => false);
  let peak = 0;
  while (await Promise.race([ended, sleep(SAMPLE_MS, true)])) {
    const tree = await pidtree(pid, { root: true }).catch(() => []);
    peak = Math.max(peak, sum(tree.map(residentMiB)));
  }
  return peak;
}

function residentMiB(pid: number): number {
  try {
    return Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}
