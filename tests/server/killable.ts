import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

/** A server in a process group of its own, so that one SIGKILL takes workerd too, with no clean-up. */
export async function startKillable(folder, port = 0) {
  const child = fork(join(import.meta.dirname, "killable-main.ts"), [folder, port], {
    execArgv: ["--import", "tsx"],
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  child.stdout.resume();
  child.stderr.pipe(process.stderr);
  const [origin] = await once(child, "message");
  return {
    origin,
    port: new URL(origin).port,
    async kill() {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "close");
    },
  };
}
