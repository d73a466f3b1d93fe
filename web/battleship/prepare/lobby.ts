import type { Battleship } from "../../../games/battleship/types.ts";
import type { Match } from "../../../worker/api/contract.ts";
import { button, fill, h, set } from "../../shell/dom.ts";
import type { SceneContext } from "../../shell/game-page.ts";
import { PresenceBadge } from "../play/presence.ts";
import { askResign } from "../play/resign.ts";
import { words as shared } from "../play/words.ts";
import { invitation, linkField } from "./invite.ts";
import { words } from "./words.ts";

/** The other seat before the first shot: the invitation to it, and how its player is getting on. */
export class Lobby {
  readonly element: HTMLElement;
  private readonly heading = h("h2", { tabindex: -1 });
  private readonly progress = h("p", { class: "progress" });
  readonly presence = new PresenceBadge();
  private readonly invitation?: HTMLElement;
  private readonly leave: HTMLElement;
  private waiting = true;

  constructor(context: SceneContext<Battleship>) {
    const leave = (): unknown => (this.waiting ? context.move({ type: "resign" }) : askResign(context));
    this.leave = button("", leave, "quiet");
    if (context.inviteLink) this.invitation = invitation(context.inviteLink);
    this.element = h(
      "section",
      { class: "panel lobby" },
      h("div", { class: "row" }, this.heading, this.presence.element),
      this.progress,
      this.invitation,
      linkField(words.watchLink, context.watchLink),
      this.leave,
    );
  }

  show({ status, series }: Match<Battleship>, opponentPlaced: boolean): void {
    const waiting = status === "waiting";
    const awaited = series.number > 1 ? words.awaitingRematch : words.awaitingFriend;
    this.waiting = waiting;
    fill(this.heading, waiting && this.invitation ? words.invite : words.opponent);
    fill(this.progress, waiting ? awaited : opponentPlaced ? words.opponentReady : words.opponentPlacing);
    set(this.progress, { "data-done": !waiting && opponentPlaced });
    fill(this.leave, waiting ? words.cancel : shared.resign);
    this.presence.element.hidden = waiting;
    if (!waiting) this.invitation?.remove();
  }
}
