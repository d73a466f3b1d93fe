// What the page and a sandbox's worker say to each other.

/** The first message to a worker that is ready. Each later one is text for the program's standard input. */
export interface Start {
  source: string;
  /** A worker has no language of its own. */
  words: { noModule: string; cannotWait: string };
}

/** What stopped a program. */
export interface Crash {
  message: string;
  line?: number;
}

export type Report =
  | { type: "ready" | "unable" }
  | { type: "stdout" | "stderr"; text: string }
  | { type: "exit"; status: number; crash?: Crash };

/** How much of standard error is kept from one question to the next. */
export const MAX_NOTES = { length: 4000, writes: 100 };
