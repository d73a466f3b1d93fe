// What the Worker asks of the process that runs it under `sobremesa`. None of it happens on Cloudflare.
import type { Admission, LocalRuntime } from "../protocol/supervisor.ts";

export interface SupervisorEnv {
  /** Answered in `local-server/runtime.ts`. */
  SUPERVISOR?: Fetcher;
  SUPERVISOR_PID?: number;
}

const ORIGIN = "http://supervisor";
/** An object in use is asked about this often: it costs a move nothing, and the supervisor knows that it is live. */
const REMEMBER_MS = 30_000;
/** A shorter gap between pulses is only a busy computer. */
const SHORTEST_SLEEP_MS = 4000;
const LONGEST_STANDSTILL_MS = 16_000;

const admitted = new Set<string>();
let forgetAt = 0;

/** Locally, merely reaching an object makes files for it and holds them open, so the supervisor is asked first. */
export async function admit(supervisor: Fetcher, objectId: string, mayMake: boolean): Promise<Admission> {
  if (Date.now() >= forgetAt) {
    admitted.clear();
    forgetAt = Date.now() + REMEMBER_MS;
  }
  if (admitted.has(objectId)) return "admitted";
  const answer = await supervisor.fetch(`${ORIGIN}/objects/${objectId}`, { method: mayMake ? "PUT" : "GET" });
  const admission = await answer.json<Admission>();
  if (admission === "admitted") admitted.add(objectId);
  return admission;
}

/** When the runtime was last known to be running. Unknown until the supervisor's first pulse. */
let awakeAt: number | undefined;
let lastSleep: Sleep | undefined;

interface Sleep {
  from: number;
  to: number;
}

/** The supervisor calls every second. All local objects share this module, so that one pulse serves them all. */
export function notePulse(): void {
  findSleep();
  awakeAt = Date.now();
}

/** The latest gap in the pulse, even if the pulse that ends it is still on its way. */
export function findSleep(): Sleep | undefined {
  if (awakeAt === undefined) return undefined;
  const now = Date.now();
  if (now - awakeAt > SHORTEST_SLEEP_MS) lastSleep = { from: awakeAt, to: now };
  awakeAt = now;
  return lastSleep;
}

export async function askIfDiskIsFull(supervisor: Fetcher): Promise<boolean> {
  return (await (await supervisor.fetch(`${ORIGIN}/disk-is-full`)).json()) === true;
}

let standstillEnd = Number.NEGATIVE_INFINITY;

/** For a backup. All local objects share one thread, whose clock runs on, so none writes while it is held. */
export function standStill(ms: number): void {
  standstillEnd = Date.now() + Math.min(ms, LONGEST_STANDSTILL_MS);
  while (Date.now() < standstillEnd);
}

/** A clock that was running before this is owed the time. */
export function stoodStillUntil(): number {
  return standstillEnd;
}

export async function describeRuntime(supervisor: Fetcher, supervisorPid: number): Promise<LocalRuntime> {
  try {
    return { supervisorPid, capacity: await (await supervisor.fetch(`${ORIGIN}/capacity`)).json<number>() };
  } catch {
    return { supervisorPid };
  }
}
