import type { Refusal } from "../engine/outcome.ts";
import type { BoardRules } from "../games/battleship/model/fleet.ts";
import type { Shot } from "../games/battleship/model/marks.ts";
import type { PastMatch } from "../games/battleship/model/types.ts";
import type { Layout } from "./referee.ts";

/** Why a bot forfeited, in the reader's language. */
export interface Fault {
  kind: "crash" | "timeout" | "flood" | "unasked" | "unread" | "unreadable" | "illegal";
  cause: string;
  /** The line that it was answering. */
  asked: string;
  sent: string | null;
  expected: string;
  /** The end of its standard error. */
  stderr: string;
}

export class Foul extends Error {
  constructor(readonly fault: Fault) {
    super(fault.cause);
  }
}

/** How long a bot has taken over the answers that were timed. */
export interface Timing {
  moves: number;
  ms: number;
}

/** A program or a level, through a series of matches. `place` and `fire` may throw a `Foul`. */
export interface Bot {
  readonly timing: Timing;
  begin(rules: BoardRules): void;
  place(): Promise<Layout>;
  fire(count: number): Promise<string[]>;
  hear(shot: Shot, own: boolean): void;
  /** The rules have refused its last answer. */
  refused(refusal: Refusal): Promise<never>;
  end(won: boolean, seen?: PastMatch): void;
  stop(): Promise<void>;
}
