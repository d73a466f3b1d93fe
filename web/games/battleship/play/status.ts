import { otherSeat } from "../../../../engine/seat.ts";
import { CLOCK_PAUSED } from "../../../../games/battleship/model/names.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { YOUR_TURN } from "../../../../words/matches.ts";
import type { Match, Presence } from "../../../../worker/api/contract.ts";
import type { SceneContext } from "../../../match/game-page.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { flagTab } from "../../../ui/feedback.ts";
import { lang } from "../../../ui/language.ts";
import { describeTurn } from "./captions.ts";
import { Clock } from "./clock.ts";
import { words } from "./words.ts";

/** Whose turn it is, and how long they have. */
export class Status {
  readonly element: HTMLElement;
  private readonly clock: Clock;
  private readonly turn = h("strong", { class: "turn" });
  private readonly aside = h("small");
  private readonly series = h("small");
  private readonly audience = h("small");

  constructor(private readonly context: SceneContext<Battleship>) {
    this.clock = new Clock(context.voice.options.turnSeconds);
    const text = h("p", {}, this.turn, this.clock.reason, this.aside, this.series, this.audience);
    this.element = h("div", { class: "status" }, this.clock.element, text);
  }

  show(match: Match<Battleship>, hasFired: boolean): void {
    const { voice, canPlay } = this.context;
    const own = canPlay && match.turn === voice.viewer;
    set(this.element, { hidden: Boolean(match.result), "data-own": own });
    fill(this.turn, describeTurn(match, voice));
    const howTo = match.options.salvo ? words.firstSalvo : words.firstShot;
    fill(this.aside, own && (match.view.paused ? CLOCK_PAUSED[lang] : !hasFired && !match.held && howTo));
    const { number, wins } = match.series;
    const seat = voice.viewer ?? 0;
    fill(this.series, number > 1 && `${words.series} ${wins[seat]}–${wins[otherSeat(seat)]}`);
    this.clock.run(match, own);
    // A friend may move, or take up the invitation, while the player is in another tab.
    flagTab(own && match.options.opponent === "friend" && YOUR_TURN[lang]);
  }

  presence({ now, spectators }: Presence): void {
    this.clock.synchronize(now);
    fill(this.audience, spectators > 0 && words.watching(spectators));
  }

  dispose(): void {
    this.clock.stop();
    flagTab(false);
  }
}
