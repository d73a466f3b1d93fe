import type { MatchEvent } from "../../../engine/game.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import type { Presence } from "../../../worker/api/contract.ts";
import type { Moment, Scene, SceneContext } from "../../match/game-page.ts";
import { fill, h } from "../../ui/dom.ts";
import { onDemand } from "../../ui/notice.ts";
import { playSound } from "../../ui/sound.ts";
// The table's two halves share these, which compress far better with the first load than apart.
import "./board/board.ts";
import "./play/clock.ts";
import "../../../games/battleship/model/target.ts";
import type { Battle } from "./play/battle.ts";
import { describeTurn } from "./play/captions.ts";
import type { Preparation } from "./prepare/preparation.ts";

/** A player's table before the first shot, and the battle after it. Each loads when its time comes. */
export class BattleshipScene implements Scene<Battleship> {
  readonly element = h("div", { class: "battleship" });
  private battle?: Battle;
  private preparation?: Preparation;
  private loadingBattle?: Promise<void>;
  private loadingPreparation?: Promise<void>;
  private preparing = false;
  private disposed = false;
  private lastPresence?: Presence;
  private pendingMove?: Battleship["move"];

  constructor(private readonly context: SceneContext<Battleship>) {}

  async show(moment: Moment<Battleship>): Promise<void> {
    const { view, result, seat } = moment.match;
    const wasPreparing = this.preparing;
    this.preparing = this.context.canPlay && view.phase === "placing" && !result;
    if (this.preparing) {
      // The first turn's clock may start at any moment now.
      if (moment.events.some((event) => event.type === "placed" && event.seat === seat))
        void this.loadBattle();
      this.loadingPreparation ??= this.loadPreparation(moment);
      await this.loadingPreparation;
      return this.preparation?.show(moment);
    }
    this.preparation?.dispose();
    const battle = this.battle ?? (await this.loadBattle());
    if (!battle) return;
    if (!battle.element.parentNode) fill(this.element, battle.element);
    if (wasPreparing && !result) {
      playSound("turn");
      battle.focus();
    }
    return battle.show(moment);
  }

  /** Gives nothing if it could not be loaded, or the scene was closed first. */
  async loadBattle(): Promise<Battle | undefined> {
    const { canPlay, voice } = this.context;
    const marking = canPlay && voice.options.salvo ? import("./play/salvo.ts") : undefined;
    this.loadingBattle ??= onDemand(
      Promise.all([import("./play/battle.ts"), marking]),
      ([{ Battle }, salvo]) => {
        if (this.disposed) return;
        this.battle = new Battle(this.context, salvo?.Salvo);
        this.battle.controls?.showPending(this.pendingMove);
        if (this.lastPresence) this.battle.presence(this.lastPresence);
      },
    );
    await this.loadingBattle;
    return this.battle;
  }

  tell(
    events: MatchEvent<Battleship>[],
    describe: (event: MatchEvent<Battleship>) => string,
  ): string[] | undefined {
    return this.battle?.tell(events, describe);
  }

  prompt({ match }: Moment<Battleship>): string | undefined {
    return match.result ? undefined : describeTurn(match, this.context.voice);
  }

  pending(move?: Battleship["move"]): void {
    this.pendingMove = move;
    this.battle?.controls?.showPending(move);
  }

  lookAway(): void {
    this.battle?.controls?.lookAway();
  }

  presence(presence: Presence): void {
    this.lastPresence = presence;
    this.battle?.presence(presence);
    this.preparation?.presence(presence);
  }

  focus(): void {
    if (this.preparing) this.loadingPreparation?.then(() => this.preparation?.focus());
    else this.loadBattle().then((battle) => battle?.focus());
  }

  dispose(): void {
    this.disposed = true;
    this.battle?.dispose();
    this.preparation?.dispose();
  }

  private loadPreparation({ match }: Moment<Battleship>): Promise<void> {
    const opening = import("./prepare/preparation.ts").then(({ Preparation }) =>
      Preparation.open(this.context, match),
    );
    return onDemand(opening, (preparation) => {
      if (!this.preparing || this.disposed) return;
      this.preparation = preparation;
      fill(this.element, this.preparation.element);
      if (this.lastPresence) this.preparation.presence(this.lastPresence);
    });
  }
}
