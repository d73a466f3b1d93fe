// What the runner is given, and what it saw.

/** A few Java statements, which may use `java.util` and whatever is in the package of the exercise's class. */
export interface Case {
  code: string;
  /** Typed a line at a time. */
  input: string[];
  /** What `ItbRandomizer` gives. */
  random: number[];
  /**
   * The origin from which the solution drew each. A draw from another origin is shifted to suit, so
   * `nextInt(10) + 1` deals what `nextInt(1, 11)` does.
   */
  origins?: number[];
  hidden?: boolean;
  /** On top of the limit, for a case that is slow in the solution too. */
  moreCpuMs?: number;
}

export interface Draw {
  /** Past the case's numbers, it is the origin. */
  drew: number;
  origin: number;
  bound: number;
  /** As it was made: `nextInt(10)`. */
  call: string;
}

/** A printed piece is all that came between two other steps, with LF for its line ends. */
export type Step = { printed: string } | { typed: string } | Draw;

/** The limit or the fault that stopped a case. `input` and `random` are for asking for too many. */
export type Stop = "time" | "memory" | "output" | "input" | "random" | "crash";

/** A method that a case could call only because the runner overlooked how it was declared. */
export interface Leniency {
  name: string;
  /** As declared: `private static double getCardValue(int)`. */
  signature: string;
  lacks: ("public" | "static")[];
}

export interface Observed {
  dialogue: Step[];
  ending: "returned" | "threw" | "exit" | "uncompiled" | Stop;
  /** The exception with its message, the exit status, or what the compiler said of the case. */
  detail?: string;
  /** The student's file and line, unless it returned. */
  place?: string;
  /** No form of `main` that Java 25 would start is among these. */
  leniencies: Leniency[];
  /** It called `setNextInts`, which does nothing here. */
  setNextInts: boolean;
  cpuMs?: number;
}
