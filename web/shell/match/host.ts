import type { Answer, Api } from "../../../client/api.ts";
import type { GameTypes, MatchEvent } from "../../../engine/game.ts";
import type { Match, Seated } from "../../../worker/api/contract.ts";
import type { GamePage, Scene, SceneContext } from "../game-page.ts";

/** What the runner offers the parts that it loads on demand. */
export interface Host<T extends GameTypes> {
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
}

/** What the open match offers its end panel and its replay. */
export interface ShownMatch<T extends GameTypes> {
  host: Host<T>;
  context: SceneContext<T>;
  scene: Scene<T>;
  match: Match<T>;
  /** The scene's parent. */
  stage: HTMLElement;
  actions: HTMLElement;
  describe(event: MatchEvent<T>): string;
}
