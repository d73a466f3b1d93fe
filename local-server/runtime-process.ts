// The process that keeps the embedded runtime. It lives exactly as long as the runtime, and as its channel to
// the command that forked it, so even a command that is killed leaves nothing behind.
import { setTimeout as sleep } from "node:timers/promises";
import { lockServer } from "./lock.ts";
import type { SupervisorMessage } from "./plan.ts";
import { createRuntime, keepPulse, storageIn } from "./runtime.ts";
import { RuntimeOutput } from "./runtime-output.ts";
import { scrub } from "./scrub.ts";

const LAST_WORDS_MS = 2000;

const [dist = "", folder = "", port = "", instance = ""] = process.argv.slice(2);
const output = new RuntimeOutput(folder, (trouble) => tell({ trouble }));
let runtime: ReturnType<typeof createRuntime> | undefined;
let hasRun = false;
let isQuitting = false;

function tell(report: SupervisorMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(report, sent));
}

/** Exiting frees the lock, so the runtime goes first, and then `tidy` has its files to itself. */
function quit(tidy?: () => Promise<void>): void {
  if (isQuitting) return;
  isQuitting = true;
  void Promise.resolve(runtime?.dispose())
    .then(tidy)
    .finally(() => process.exit());
}

async function scrubStorage(): Promise<void> {
  for (const fault of await scrub(storageIn(folder))) await output.file(`${fault}\n`);
}

// The command may have quit while this module was loading.
if (!process.connected) process.exit();
// A runtime that never ran may have failed because another has the files open.
process.once("disconnect", () => quit(hasRun ? scrubStorage : undefined));

try {
  await lockServer(folder);
  runtime = createRuntime({ dist, folder, port: Number(port), instance }, process.env, output);
  await runtime.ready;
  hasRun = true;
  void keepPulse(runtime);
  await tell({ started: true });
  await output.ended;
  // It died, and players are waiting for the next.
  quit();
} catch (error) {
  const { message } = error as Error;
  // Miniflare says only that the start failed. The reason is in what workerd wrote.
  if (runtime) await Promise.race([output.ended, sleep(LAST_WORDS_MS)]);
  await output.diagnose(message);
  await tell({ fault: message });
}
