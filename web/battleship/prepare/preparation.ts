import { otherSeat, type Seat } from "../../../engine/seat.ts";
import { boardRules } from "../../../games/battleship/fleet.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Match, Presence } from "../../../worker/api/contract.ts";
import { fill, h } from "../../shell/dom.ts";
import type { Moment, SceneContext } from "../../shell/game-page.ts";
import { describeLearning } from "../play/status.ts";
import { Editor } from "./editor.ts";
import { Lobby } from "./lobby.ts";
import { layoutsFor } from "./remembered.ts";

/** A player's table before the first shot: a fleet to lay out, a friend to wait for, or both. */
export class Preparation {
  readonly element: HTMLElement;
  private readonly seat: Seat;
  private readonly editor?: Editor;
  private readonly lobby?: Lobby;
  private readonly learning = h("p", { class: "learning" });

  constructor(context: SceneContext<Battleship>, match: Match<Battleship>) {
    const { options, viewer } = context.voice;
    this.seat = viewer as Seat;
    if (options.opponent === "friend") this.lobby = new Lobby(context);
    if (options.placement === "manual") {
      this.editor = new Editor(boardRules(options), layoutsFor(match), (ships) =>
        context.move({ type: "place", ships }, { anytime: true }),
      );
    }
    // On a phone the first comes on top: the invitation while there is one to send.
    const parts = [this.editor?.element, this.lobby?.element];
    if (context.invitation) parts.reverse();
    this.element = h("div", { class: "preparation" }, ...parts, this.learning);
  }

  show({ match }: Moment<Battleship>): void {
    const { boards } = match.view;
    if (boards[this.seat].placed) this.editor?.lock(boards[this.seat].ships);
    this.lobby?.show(match, boards[otherSeat(this.seat)].placed);
    fill(this.learning, describeLearning(match));
  }

  presence({ connected }: Presence): void {
    this.lobby?.presence.show(connected[otherSeat(this.seat)]);
  }

  focus(): void {
    this.element.querySelector("h2")?.focus({ preventScroll: true });
  }
}
