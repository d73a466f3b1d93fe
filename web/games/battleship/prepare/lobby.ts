import { nameSeat } from "../../../../engine/narrator.ts";
import { otherSeat } from "../../../../engine/seat.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { texts } from "../../../../games/battleship/texts.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import type { SceneContext } from "../../../match/game-page.ts";
import { watchField } from "../../../match/share.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { PresenceBadge } from "../play/captions.ts";
import { words as shared } from "../play/words.ts";
import { words } from "./words.ts";

/** The other seat before the first shot: the invitation to it, and how its player is getting on. */
export class Lobby {
  readonly element: HTMLElement;
  private readonly heading = h("h2", { tabindex: -1 }, words.opponent);
  private readonly progress = h("p", { class: "progress" });
  private readonly cancel: HTMLElement;
  readonly presence = new PresenceBadge();

  constructor(private readonly context: SceneContext<Battleship>) {
    this.cancel = button(shared.cancel, () => context.move({ type: "cancel" }, { anytime: true }), "quiet");
    this.element = h(
      "section",
      { class: "panel lobby" },
      context.invitation,
      h("div", { class: "row" }, this.heading, this.presence.element),
      this.progress,
      watchField(context.watchLink),
      this.cancel,
    );
  }

  show({ status, series, seat, players, room }: Match<Battleship>, opponentPlaced: boolean): void {
    const other = otherSeat(seat ?? 0);
    fill(
      this.heading,
      words.opponent,
      players[other]?.name && `: ${nameSeat(texts, other, this.context.voice)}`,
    );
    const waiting = status === "waiting";
    const awaited = series.number > 1 ? words.awaitingRematch : words.awaitingFriend;
    fill(this.progress, waiting ? awaited : opponentPlaced ? words.opponentReady : words.opponentPlacing);
    set(this.progress, { "data-done": !waiting && opponentPlaced });
    this.presence.element.hidden = waiting;
    this.cancel.hidden = room !== undefined;
  }
}
