import { type ChildProcess, fork, type SpawnOptions } from "node:child_process";
import { join } from "node:path";
import type { RuntimePlan, SupervisorMessage, Trouble } from "./plan.ts";

/** Why a runtime did not start: trouble, which another try would meet again, or else the error's text. */
export type Failure = Trouble | string;

/** A command's hold on the process that keeps its runtime. */
export class Supervisor {
  /** Settles once the runtime listens, or with the reason why it never will. */
  readonly started: Promise<Failure | undefined>;
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;

  constructor(
    readonly plan: RuntimePlan,
    env: NodeJS.ProcessEnv,
    onTrouble: (trouble: Trouble) => void,
  ) {
    const { dist, folder, port, instance } = plan;
    // It must outlive a Ctrl-C or a hang-up for long enough to pause the match, so it gets a process group
    // of its own. On Windows it gets a hidden console: detached, it would have none, and workerd would open one.
    const apart: SpawnOptions = process.platform === "win32" ? { windowsHide: true } : { detached: true };
    const child = fork(join(dist, "cli/runtime-process.js"), [dist, folder, `${port}`, instance], {
      ...apart,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      execArgv: [],
      env,
    });
    this.child = child;
    this.exited = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    child.once("exit", () => endOrphan(child.pid as number));

    let crash = "";
    child.stderr?.on("data", (chunk) => {
      crash += chunk;
    });
    this.started = new Promise((resolve) => {
      let running = false;
      child.on("message", (report: SupervisorMessage) => {
        if ("started" in report) {
          running = true;
          resolve(undefined);
        } else if ("fault" in report) resolve(report.fault);
        else (running ? onTrouble : resolve)(report.trouble);
      });
      void this.exited.then((status) => resolve(/^\w*Error.*/m.exec(crash)?.[0] ?? `${status}`));
    });
  }

  /** It exits when its runtime does, so this holds for both. */
  get alive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  async stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    await this.exited;
  }
}

/** Ends the workerd of a supervisor that was killed, which is still in its process group. */
export function endOrphan(supervisorPid: number): void {
  try {
    if (supervisorPid > 1) process.kill(-supervisorPid, "SIGKILL");
  } catch {
    // There is none. Windows, which has no such groups, ends a child with its parent.
  }
}
