// What a game gives the runner. Its main.ts is one call: `runGame(page)`, from match/runner.ts.
//
// The runner draws the title, the "New match", "Options" and "How to play" buttons, the invitation
// to send and to accept, the waiting, offline and error states, the action list and the end panel.
// The game draws the table itself, in `Scene.element`, whose parent is a container for `@container`.
import type { Answer, Api, Ticket } from "../../client/api.ts";
import type { GameTexts, GameTypes, MatchEvent, Voice } from "../../engine/game.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { Match, Presence, Update } from "../../worker/api/contract.ts";

export interface GamePage<T extends GameTypes, S extends Scene<T> = Scene<T>> {
  /** The game's name in the API, and its folder. */
  game: string;
  texts: GameTexts<T>;
  /**
   * The options of the match that opens when the address names none. `start` is the `?start=` of
   * a link in the game's `Listing`, or null. `?start=options` is the runner's: it opens the form.
   */
  startOptions(start: string | null): Partial<T["options"]>;
  /** The options of a new match like this one, where they are not its own: as it began, or as it has grown. */
  optionsAfter?(match: Match<T>): Partial<T["options"]>;
  /** Whether a rematch would lack something that the player added, so that "Play again" starts anew. */
  hasGrown?(match: Match<T>): boolean;
  /** Whether an event puts something at stake, so that leaving asks first. Without this, every event does. */
  isPlay?(event: MatchEvent<T>): boolean;
  /** How to end a live match that the player leaves for a new one. With nothing, it waits for them. */
  parting?(match: Match<T>): Parting<T> | undefined;
  /** Builds the table for one match. `Scene.show` follows at once. */
  mount(context: SceneContext<T>): S;

  // The rest loads on demand, and costs the first load nothing: `() => import("./help.ts")`.
  loadHelp(): Promise<{ help(): Node[] }>;
  loadOptions(): Promise<{ optionsForm: MakeOptionsForm<T> }>;
  /** The game's own review, which the replay shows under its controls. */
  loadReview?(): Promise<{ review(replay: Replay<T, S>): Promise<Review<T> | undefined> }>;
}

export interface Parting<T extends GameTypes> {
  move: T["move"];
  /** What the move does, for the question that comes first. */
  warning: string;
}

export interface MoveSettings {
  /** The move means the same on any position, as resigning does. */
  anytime?: boolean;
  /** The caller shows a refusal itself. */
  quiet?: boolean;
}

/** The runner's side of one match. */
export interface SceneContext<T extends GameTypes> {
  api: Api<T>;
  ticket: Ticket;
  /** The language, the viewer's seat and the match's options. */
  voice: Voice<T>;
  /** False for a spectator and in a replay: show no controls. */
  canPlay: boolean;
  /**
   * The link and QR code that seat a friend, while the creator waits for one. The runner fills it,
   * removes it, and puts it above the table unless the scene's first `show` gave it a place.
   */
  invitation?: HTMLElement;
  /** The address at which anyone can watch. */
  watchLink: string;
  /**
   * Settles when the server has answered, however many reconnections that takes, and after `show`
   * got the update. The move is dropped if the position is no longer the one shown, and a refusal
   * appears as a toast. Gives nothing, and sends nothing, while another move is pending or in answer
   * to the second click of a double one. On a live connection, an `anytime` move waits for the pending one.
   */
  move(move: T["move"], settings?: MoveSettings): Promise<Answer<Update<T>> | undefined> | undefined;
}

export interface Moment<T extends GameTypes> {
  match: Match<T>;
  /** Every event so far. */
  history: MatchEvent<T>[];
  /** The end of `history` that has just happened, to animate. Empty on opening and on a jump. */
  events: MatchEvent<T>[];
}

export interface Scene<T extends GameTypes> {
  element: HTMLElement;
  /**
   * Draws a moment, which in a replay may be an earlier one. It is called as soon as an update
   * comes, even while the last is still being paced. The action list and the end panel wait for a
   * returned promise, so that they spoil nothing; the runner plays the final win or lose sound.
   */
  show(moment: Moment<T>): Promise<void> | void;
  /** The lines of an update's announcement, where one for each event would be too many. */
  tell?(events: MatchEvent<T>[], describe: (event: MatchEvent<T>) => string): string[] | undefined;
  /** The runner says an update's events to a screen reader as one announcement. This ends it. */
  prompt?(moment: Moment<T>): string | undefined;
  /** The move that awaits its answer, even from before a reload, or nothing once it has one. */
  pending?(move?: T["move"]): void;
  /** A dialog of the runner is about to cover the table: stop the clock, if the rules allow it. */
  lookAway?(): void;
  /** The final score, in a match that has one. The end panel shows it in place of the series. */
  score?(): string | undefined;
  presence?(presence: Presence): void;
  /** Puts the focus where play starts, when a button of the runner has opened this match. */
  focus?(): void;
  /** Stops timers and listeners outside `element`. */
  dispose?(): void;
}

/** `current` holds the options after the open match, or else those of `startOptions`. `start` names the way to play. */
export type MakeOptionsForm<T extends GameTypes> = (
  current: Partial<T["options"]>,
  setting: { start: string | null },
) => OptionsForm<T>;

/** The runner wraps this in a form with a start button, and shows the server's refusal beside it. */
export interface OptionsForm<T extends GameTypes> {
  element: HTMLElement;
  /** Gives nothing if the form is showing a fault of its own. */
  read(): Partial<T["options"]> | undefined;
}

/** A replay is a second scene, mounted with `canPlay: false` and shown one move at a time. */
export interface Replay<T extends GameTypes, S extends Scene<T>> {
  context: SceneContext<T>;
  scene: S;
  record: MatchRecord<T>;
  /** Goes to the first step whose history holds this event. */
  goTo(seq: number): void;
  /** Shows how much of a slow review is done, from 0 to 1. */
  progress(share: number): void;
  /** Aborts when the replay is closed. */
  closed: AbortSignal;
}

export interface Review<T extends GameTypes> {
  element: HTMLElement;
  /** Called at every step, right after the scene's own `show`. */
  show(moment: Moment<T>): void;
}

/** A game on the home page: the export `listing` of its listing.ts, named in home/games.ts. */
export interface Listing<T extends GameTypes = GameTypes> {
  game: string;
  texts: GameTexts<T>;
  /** One sentence, in the page's language. */
  blurb: string;
  /** The address of a picture, 320 by 200: `import art from "./cover.svg"`. */
  art: string;
  /** Whether a match with these options seats a second person. */
  needsGuest?(options: T["options"]): boolean;
  /** One-click starts, the main one first. `start` is handed to `startOptions`. */
  starts: { start: string; label: string }[];
}
