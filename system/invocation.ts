import type { Readable, Writable } from "node:stream";

/** All that the command takes from its process. */
export interface Invocation {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean; columns?: number; rows?: number };
  stderr: Writable;
  env: NodeJS.ProcessEnv;
  locale: string;
  /** The build, with its `cli`, `worker` and `web` folders. */
  dist: string;
  /** Aborts when the process is told to stop. */
  signal: AbortSignal;
}
