import { nameSeat } from "../../../../engine/narrator.ts";
import { otherSeat, type Seat } from "../../../../engine/seat.ts";
import { boardRules, type Ship } from "../../../../games/battleship/model/fleet.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { texts } from "../../../../games/battleship/texts.ts";
import { PREPARATION_SECONDS } from "../../../../games/contests.ts";
import type { Match, Presence } from "../../../../worker/api/contract.ts";
import type { Moment, SceneContext } from "../../../match/game-page.ts";
import { watchField } from "../../../match/share.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { translated } from "../../../ui/language.ts";
import { describeLearning, PresenceBadge } from "../play/captions.ts";
import { Clock } from "../play/clock.ts";
import { words as shared } from "../play/words.ts";
import { Editor } from "./editor.ts";
import { layoutsFor, randomLayout } from "./layouts.ts";
import { words } from "./words.ts";

const OR_ELSE = translated({
  en: "When time is up, a fleet that has not been sent is placed at random.",
  es: "Al acabar el tiempo, la flota que no se haya enviado se coloca al azar.",
  ca: "Quan s'acaba el temps, la flota que no s'ha enviat es col·loca a l'atzar.",
});

/** A player's table before the first shot: a fleet to lay out, a friend to wait for, or both. */
export class Preparation {
  readonly element: HTMLElement;
  private readonly seat: Seat;
  private readonly editor?: Editor;
  private readonly lobby?: Lobby;
  private readonly learning = h("p", { class: "learning" });
  private readonly orElse = h("small", {}, OR_ELSE);
  private readonly clock = new Clock(PREPARATION_SECONDS);

  static async open(context: SceneContext<Battleship>, match: Match<Battleship>): Promise<Preparation> {
    const { options } = match;
    const fresh = options.placement === "manual" ? await randomLayout(boardRules(options)) : undefined;
    return new Preparation(context, match, fresh);
  }

  private constructor(context: SceneContext<Battleship>, match: Match<Battleship>, fresh?: Ship[]) {
    const { options, viewer } = context.voice;
    this.seat = viewer as Seat;
    if (options.opponent === "friend") this.lobby = new Lobby(context);
    if (fresh) {
      this.editor = new Editor(boardRules(options), layoutsFor(match), fresh, (ships) =>
        context.move({ type: "place", ships }, { anytime: true }),
      );
    }
    // On a phone the first comes on top: the invitation while there is one to send.
    const parts = [this.editor?.element, this.lobby?.element];
    if (context.invitation) parts.reverse();
    const deadline =
      match.room && h("p", { class: "deadline" }, this.clock.element, this.clock.reason, this.orElse);
    this.element = h("div", { class: "preparation" }, deadline, ...parts, this.learning);
  }

  show({ match }: Moment<Battleship>): void {
    const { boards } = match.view;
    if (boards[this.seat].placed) this.editor?.lock(boards[this.seat].ships);
    this.lobby?.show(match, boards[otherSeat(this.seat)].placed);
    fill(this.learning, describeLearning(match));
    this.orElse.hidden = match.deadline === null;
    this.clock.run(match, !boards[this.seat].placed);
  }

  presence({ connected, now }: Presence): void {
    this.clock.synchronize(now);
    this.lobby?.presence.show(connected[otherSeat(this.seat)]);
  }

  dispose(): void {
    this.clock.stop();
  }

  focus(): void {
    this.element.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** The other seat before the first shot: the invitation to it, and how its player is getting on. */
class Lobby {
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

  show({ status, isRematch, seat, players, room }: Match<Battleship>, opponentPlaced: boolean): void {
    const other = otherSeat(seat ?? 0);
    fill(
      this.heading,
      words.opponent,
      players[other]?.name && `: ${nameSeat(texts, other, this.context.voice)}`,
    );
    const waiting = status === "waiting";
    const awaited = isRematch ? words.awaitingRematch : words.awaitingFriend;
    fill(this.progress, waiting ? awaited : opponentPlaced ? words.opponentReady : words.opponentPlacing);
    set(this.progress, { "data-done": !waiting && opponentPlaced });
    this.presence.element.hidden = waiting;
    this.cancel.hidden = room !== undefined;
  }
}
