import type { ZodObject, ZodType, ZodUnion } from "zod";
import type { Lang, Phrase } from "../words/language.ts";
import type { Chance } from "./chance.ts";
import type { Outcome, Refused } from "./outcome.ts";
import type { BySeat, Seat, Viewer } from "./seat.ts";
import type { Steps } from "./steps.ts";

/** What brought two people together, when neither invited the other. Their match's options cannot tell. */
export type PairedBy = "quick-match" | "room";

/** The types of one game. All but `state` and `memory` are public, and all but `state` are JSON. */
export interface GameTypes {
  /** As in the API, the registry and the address of its page. */
  name: string;
  options: object;
  state: unknown;
  move: { type: string };
  event: { type: string };
  view: object;
  /** The secrets that the `ended` event publishes. */
  reveal: object;
  /** Why a match ended. */
  reason: string;
  /** What a rematch inherits from the matches before it. */
  memory: unknown;
  hintQuery: object;
  hint: object;
  review: object;
  /** What a player's matches add up to. */
  totals: object;
  /** What the CPU has noticed of a player. */
  habits: object;
}

/** Endings that the referee brings about: after idle days, and when a room's host closes a round. */
export const REFEREE_REASONS = ["abandoned", "stopped"] as const;
export type RefereeReason = (typeof REFEREE_REASONS)[number];

export interface Result<Reason extends string = string> {
  winner: Seat | null;
  reason: Reason | RefereeReason;
}

/** The events that every game shares. */
export type RefereeEvent<T extends GameTypes> =
  | { type: "started"; game: string; options: T["options"]; commitment: string; practice: boolean }
  | { type: "joined"; seat: Seat }
  | { type: "timeout"; seat: Seat }
  | ({ type: "ended"; seed: string; reveal: T["reveal"] } & Result<T["reason"]>);

/** An event as it is stored and sent: the same for every viewer. */
export type MatchEvent<T extends GameTypes = GameTypes> = { seq: number; at: string } & (
  | RefereeEvent<T>
  | T["event"]
);

export interface Step<T extends GameTypes> {
  state: T["state"];
  events: T["event"][];
  /** Ends the match. */
  result?: Result<T["reason"]>;
  /** The move to store in place of the one sent, if that left a choice to code that may improve. */
  played?: T["move"];
}

export interface MoveContext {
  chance: Chance;
  /** A seat is still free. */
  waiting: boolean;
}

/** One object with a literal `type`, or a union of them. */
export type Kinds = Pick<ZodObject, "shape"> | Pick<ZodUnion, "options">;

/** Everything a game provides. Its functions are pure, and never change the state they are given. */
export interface Game<T extends GameTypes = GameTypes> {
  schemas: { [Part in "options" | "view" | "reveal" | "hint" | "review"]: ZodType<T[Part]> } & {
    move: ZodType<T["move"]> & Kinds;
    event: ZodType<T["event"]> & Kinds;
    hintQuery: ZodType<T["hintQuery"]> & Pick<ZodObject, "shape">;
  };
  /** The format that brought in each option and move that the first did not have. */
  added?: {
    options?: { [Option in keyof T["options"]]?: number };
    moves?: { [Type in T["move"]["type"]]?: number };
  };
  /** The status of each refusal code. */
  refusals: Record<string, number>;
  texts: GameTexts<T>;

  /** Refuses options that pass the schema but cannot be played. A stored match is not checked again. */
  check(options: T["options"]): Refused | undefined;
  /** The same answer in steps, for a game whose check can take more than a few milliseconds. */
  checkInSteps?(options: T["options"]): Steps<Refused | undefined>;
  /** How many seats are taken by people. */
  people(options: T["options"]): 1 | 2;
  /** Whether the options decide in advance what chance would. */
  scripted(options: T["options"]): boolean;

  setup(options: T["options"], chance: Chance): Step<T>;
  /** The moves that need no turn, such as resigning. The referee lets any other through only on its turn. */
  anytimeMoves?: T["move"]["type"][];
  /** Why a move that needs a turn is refused while nobody has one. By default, `not_your_turn`. */
  notUnderWay?(): Refused;
  apply(state: T["state"], seat: Seat, move: T["move"], context: MoveContext): Outcome<Step<T>>;
  /** A move that nobody has to send, such as the CPU's. It is stored like any other. */
  dueMove?(state: T["state"], chance: Chance, memory?: T["memory"]): SeatMove<T> | undefined;
  turn(state: T["state"]): Seat | null;
  clock?: {
    /** How long the seat on turn has, or 0 while the clock is stopped. */
    seconds(state: T["state"]): number;
    timeout(state: T["state"], seat: Seat): Step<T>;
  };
  /** The moves that the server may make for someone who is not there. Each gives nothing when it is not due. */
  standIn?: {
    /** Calls the match off, until its first turn has been taken or missed. */
    cancel(state: T["state"]): T["move"] | undefined;
    /** Why such a match ended, and one that the referee calls off later because someone stayed away. */
    cancelled: T["reason"];
    /** Stops the clock of a lone player who keeps missing turns. */
    pause(state: T["state"]): SeatMove<T> | undefined;
    /** Does what a seat has left undone before the first turn. */
    prepare(state: T["state"]): SeatMove<T> | undefined;
  };
  /** How each seat is doing, as a spectator can see. The higher wins a match that is stopped. */
  score?(state: T["state"]): BySeat<number>;

  /** Built from what the viewer may see, never by deleting secrets from the state. */
  view(state: T["state"], viewer: Viewer, ended: boolean): T["view"];
  reveal(state: T["state"], chance: Chance): T["reveal"];
  /** Gets the seat's view and not the state, so it cannot give a secret away. */
  hint(view: T["view"], seat: Seat, options: T["options"], query: T["hintQuery"]): Outcome<T["hint"]>;
  review(options: T["options"], events: MatchEvent<T>[]): Steps<T["review"]>;
  rematch(
    options: T["options"],
    events: MatchEvent<T>[],
    memory?: T["memory"],
  ): { options: T["options"]; memory?: T["memory"] };

  /** What a player's progress shows of this game, beside the matches played and won. */
  totals?: {
    schema: ZodType<T["totals"]>;
    empty: T["totals"];
    add(totals: T["totals"], match: EndedMatch<T>): T["totals"];
  };
  /** For a CPU that remembers a player from one day to the next, in the `memory` that `rematch` gives. */
  learning?: {
    /** Matches with the same key teach the CPU about each other. None: it learns nothing from this one. */
    keyOf(options: T["options"]): string | undefined;
    habitsSchema: ZodType<T["habits"]>;
    habits(options: T["options"], memory: T["memory"]): T["habits"];
  };
}

/** A match that has ended, from one seat's side. */
export interface EndedMatch<T extends GameTypes = GameTypes> {
  seat: Seat;
  options: T["options"];
  result: Result<T["reason"]>;
  events: MatchEvent<T>[];
}

export interface SeatMove<T extends GameTypes> {
  seat: Seat;
  move: T["move"];
}

/** Who a text is for. */
export interface Voice<T extends GameTypes = GameTypes> {
  lang: Lang;
  viewer: Viewer;
  options: T["options"];
  pairedBy?: PairedBy;
  /** `match.players`, for seats to go by their names. The log has none. */
  players?: ({ name: string | null; bot?: boolean } | null)[];
}

/** A game's words, shared by the page, the terminal and the log. They load without the rules. */
export interface GameTexts<T extends GameTypes = GameTypes> {
  title: Phrase;
  reasons: Record<T["reason"], Phrase>;
  /** What a spectator calls a seat. */
  seatName(seat: Seat, options: T["options"]): Phrase;
  /** The options in a few words. */
  summary(options: T["options"], lang: Lang, pairedBy?: PairedBy): string;
  /** The lines that a terminal prints for an event. The log joins them into one. */
  event(event: T["event"], voice: Voice<T>): string[];
  reveal?(reveal: T["reveal"], voice: Voice<T>): string[];
}
