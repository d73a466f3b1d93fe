// The process that keeps the embedded runtime. It lives exactly as long as its channel to the command that
// forked it, so even a command that is killed leaves nothing behind.
import { createRuntime } from "./runtime.ts";

// The command may have quit while this module was loading.
if (!process.connected) process.exit();

const [dist = "", folder = "", port = "", instance = ""] = process.argv.slice(2);
const runtime = createRuntime({ dist, folder, port: Number(port), instance }, process.env);
process.once("disconnect", () => runtime.dispose().finally(() => process.exit()));

const report = await runtime.ready.then(
  () => ({}),
  (error: Error) => ({ fault: error.message }),
);
if (process.connected) process.send?.(report);
