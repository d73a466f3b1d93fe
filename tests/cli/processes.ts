import { execFileSync } from "node:child_process";

function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export function descendants(ancestor: number, all = processes()) {
  return all
    .filter(({ parent }) => parent === ancestor)
    .flatMap(({ pid }) => [pid, ...descendants(pid, all)]);
}

export const alive = (pids: number[]) => processes().filter(({ pid }) => pids.includes(pid));
