import type { Battleship } from "../../../games/battleship/types.ts";
import type { Match } from "../../../worker/api/contract.ts";
import { button, fill, h, set } from "../../shell/dom.ts";
import type { SceneContext } from "../../shell/game-page.ts";
import { watchField } from "../../shell/match/share.ts";
import { PresenceBadge } from "../play/presence.ts";
import { words as shared } from "../play/words.ts";
import { words } from "./words.ts";

/** The other seat before the first shot: the invitation to it, and how its player is getting on. */
export class Lobby {
  readonly element: HTMLElement;
  private readonly heading = h("h2", { tabindex: -1 }, words.opponent);
  private readonly progress = h("p", { class: "progress" });
  readonly presence = new PresenceBadge();

  constructor(context: SceneContext<Battleship>) {
    const cancel = (): unknown => context.move({ type: "cancel" }, { anytime: true });
    this.element = h(
      "section",
      { class: "panel lobby" },
      context.invitation,
      h("div", { class: "row" }, this.heading, this.presence.element),
      this.progress,
      watchField(context.watchLink),
      button(shared.cancel, cancel, "quiet"),
    );
  }

  show({ status, series }: Match<Battleship>, opponentPlaced: boolean): void {
    const waiting = status === "waiting";
    const awaited = series.number > 1 ? words.awaitingRematch : words.awaitingFriend;
    fill(this.progress, waiting ? awaited : opponentPlaced ? words.opponentReady : words.opponentPlacing);
    set(this.progress, { "data-done": !waiting && opponentPlaced });
    this.presence.element.hidden = waiting;
  }
}
