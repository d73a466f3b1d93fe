import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { MatchReport, Plan, PlannedSeries, SideReport } from "./series.ts";

export interface LaneOrder {
  plan: Plan;
  series: PlannedSeries;
}

export type LaneMessage = { played: MatchReport } | { sides: SideReport[] } | { error: string };

/** Whoever hands out the series and takes their results. */
export interface Organiser {
  next(): PlannedSeries | undefined;
  played(series: PlannedSeries, report: MatchReport): void;
  finished(series: PlannedSeries, sides: SideReport[]): void;
}

/**
 * Plays every series, so many at once. Each lane is a process, so that levels use every core and a level's
 * thinking is never counted in another series' clock. All have ended by the time that this settles.
 */
export async function runLanes(
  plan: Plan,
  organiser: Organiser,
  { count, dist, signal }: { count: number; dist: string; signal: AbortSignal },
): Promise<void> {
  signal.throwIfAborted();
  const lanes = Array.from({ length: count }, () =>
    fork(join(dist, "cli/lane-process.js"), {
      // Out of reach of a signal to the command's group, which would leave it no time to end its bots.
      detached: process.platform !== "win32",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      // A lane keeps next to nothing, and V8 would let its garbage grow with the length of the run.
      execArgv: ["--max-semi-space-size=4"],
      env: plan.env,
    }),
  );
  const exits = Promise.allSettled(lanes.map((lane) => once(lane, "exit")));
  const dismiss = (): void => {
    for (const lane of lanes) if (lane.connected) lane.disconnect();
  };
  signal.addEventListener("abort", dismiss);
  try {
    await Promise.all(lanes.map((lane) => keepBusy(lane, plan, organiser)));
  } finally {
    signal.removeEventListener("abort", dismiss);
    dismiss();
    await exits;
  }
}

function keepBusy(lane: ChildProcess, plan: Plan, organiser: Organiser): Promise<void> {
  return new Promise((resolve, reject) => {
    let series: PlannedSeries | undefined;
    const order = (): void => {
      series = organiser.next();
      if (series) lane.send({ plan, series } satisfies LaneOrder);
      else resolve();
    };
    lane.on("message", (message: LaneMessage) => {
      if ("error" in message) return reject(new Error(message.error));
      if ("played" in message) return organiser.played(series as PlannedSeries, message.played);
      organiser.finished(series as PlannedSeries, message.sides);
      order();
    });
    lane.on("error", reject);
    lane.on("exit", (status, signal) => reject(new Error(`lane-process: ${signal ?? status}`)));
    order();
  });
}
