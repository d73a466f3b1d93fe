import type { Answer, Api, Ticket } from "../../client/api.ts";
import type { GameTypes, MatchEvent } from "../../engine/game.ts";
import type { Match, Seated, Update } from "../../worker/api/contract.ts";
import type { GamePage, Scene, SceneContext } from "./game-page.ts";

/** What the runner offers the parts that it loads on demand. */
export interface Runner<T extends GameTypes> {
  page: GamePage<T>;
  api: Api<T>;
  /** Keeps the seat and opens its match. */
  sit(seated: Seated<T>): void;
  /** Opens a match by its id, with the seat that this browser has in it, if any. */
  visit(id: string): void;
  /** Makes a match and opens it. Gives nothing if the player would rather stay in a live one. */
  start(options: Partial<T["options"]>): Promise<Answer<Seated<T>> | undefined>;
  /** Starts a match like the open one. */
  startAgain(): Promise<void>;
  /** Gives the answer's value, unless it is a problem, which is shown, or the player has moved on meanwhile. */
  waitFor<Value>(request: Promise<Answer<Value>>): Promise<Value | undefined>;
  /** Shows something in the table's place. The signal aborts when something else takes it. */
  present(content: HTMLElement, summary?: string, covered?: OpenMatch<T>): AbortSignal;
  play(ticket: Ticket, update: Update<T>): ShownMatch<T>;
}

/** A way to play that takes more than making a match. It keeps each match that it makes with its `company`. */
export interface PlayMode<T extends GameTypes> {
  /** If not, the form of options starts an ordinary match. */
  takesOptions: boolean;
  create(runner: Runner<T>, options: Partial<T["options"]>): Promise<Answer<Seated<T>>>;
  /** Keeps and opens the rematch that the seat on show has asked for. */
  rematched(runner: Runner<T>, seated: Seated<T>, previousId: string): unknown;
  open(runner: Runner<T>, id: string): Promise<void>;
}

/** Loads the mode that a `?start=` names, if it names one. */
export type LoadPlayMode<T extends GameTypes> = (start: string | null) => Promise<PlayMode<T>> | undefined;

/** The match that "New match" and "Options" start from, whether its table is on show or covered. */
export interface OpenMatch<T extends GameTypes> {
  runner: Runner<T>;
  context: { ticket: Ticket };
  match: Match<T>;
  /** Whether leaving it asks first. */
  isAtStake: boolean;
}

/** What the open match offers its end panel and its replay. */
export interface ShownMatch<T extends GameTypes> extends OpenMatch<T> {
  context: SceneContext<T>;
  scene: Scene<T>;
  /** The scene's parent. */
  stage: HTMLElement;
  actions: HTMLElement;
  describe(event: MatchEvent<T>): string;
  /** Called once the scene has finished showing an update. */
  onShown?(match: Match<T>): void;
}
