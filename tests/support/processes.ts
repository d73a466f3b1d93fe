import { spawnSync } from "node:child_process";

/** A zombie has ended, though a container's first process may never collect it. */
export function isRunning(pid: number): boolean {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).stdout);
}
