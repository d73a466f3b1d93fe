import { otherSeat, type Seat } from "../../../../engine/seat.ts";
import { boardRules, type Ship } from "../../../../games/battleship/model/fleet.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { PREPARATION_SECONDS } from "../../../../games/contests.ts";
import type { Match, Presence } from "../../../../worker/api/contract.ts";
import type { Moment, SceneContext } from "../../../match/game-page.ts";
import { fill, h } from "../../../ui/dom.ts";
import { translated } from "../../../ui/language.ts";
import { describeLearning } from "../play/captions.ts";
import { Clock } from "../play/clock.ts";
import { Editor } from "./editor.ts";
import { layoutsFor, randomLayout } from "./layouts.ts";
import { Lobby } from "./lobby.ts";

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
    const deadline = match.room && h("p", { class: "deadline" }, this.clock.element, h("small", {}, OR_ELSE));
    this.element = h("div", { class: "preparation" }, deadline, ...parts, this.learning);
  }

  show({ match }: Moment<Battleship>): void {
    const { boards } = match.view;
    if (boards[this.seat].placed) this.editor?.lock(boards[this.seat].ships);
    this.lobby?.show(match, boards[otherSeat(this.seat)].placed);
    fill(this.learning, describeLearning(match));
    this.clock.run(match.deadline, !boards[this.seat].placed);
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
  }
}
