import type { Battleship } from "../../games/battleship/types.ts";
import type { Presence } from "../../worker/api/contract.ts";
import { fill, h } from "../shell/dom.ts";
import type { Moment, Scene, SceneContext } from "../shell/game-page.ts";
import { onDemand } from "../shell/notice.ts";
import { playSound } from "../shell/sound.ts";
import { Battle } from "./play/battle.ts";
import { describeTurn } from "./play/status.ts";
import type { Preparation } from "./prepare/preparation.ts";

/** A player's table before the first shot, which loads on demand, and the battle after it. */
export class BattleshipScene implements Scene<Battleship> {
  readonly element = h("div", { class: "battleship" });
  readonly battle: Battle;
  private preparation?: Preparation;
  private loading?: Promise<void>;
  private preparing = false;
  private company?: Presence;

  constructor(private readonly context: SceneContext<Battleship>) {
    this.battle = new Battle(context);
  }

  async show(moment: Moment<Battleship>): Promise<void> {
    const { view, result } = moment.match;
    const wasPreparing = this.preparing;
    this.preparing = this.context.canPlay && view.phase === "placing" && !result;
    if (this.preparing) {
      this.loading ??= this.loadPreparation(moment);
      await this.loading;
      return this.preparation?.show(moment);
    }
    this.preparation?.dispose();
    if (!this.battle.element.parentNode) fill(this.element, this.battle.element);
    if (wasPreparing && !result) {
      playSound("turn");
      this.focus();
    }
    return this.battle.show(moment);
  }

  prompt({ match }: Moment<Battleship>): string | undefined {
    return match.result ? undefined : describeTurn(match, this.context.voice);
  }

  pending(move?: Battleship["move"]): void {
    this.battle.controls?.showPending(move);
  }

  lookAway(): void {
    this.battle.controls?.lookAway();
  }

  presence(presence: Presence): void {
    this.company = presence;
    this.battle.presence(presence);
    this.preparation?.presence(presence);
  }

  focus(): void {
    if (this.preparing) this.loading?.then(() => this.preparation?.focus());
    else this.battle.focus();
  }

  dispose(): void {
    this.battle.dispose();
    this.preparation?.dispose();
  }

  private loadPreparation({ match }: Moment<Battleship>): Promise<void> {
    return onDemand(import("./prepare/preparation.ts"), ({ Preparation }) => {
      if (!this.preparing) return;
      this.preparation = new Preparation(this.context, match);
      fill(this.element, this.preparation.element);
      if (this.company) this.preparation.presence(this.company);
    });
  }
}
