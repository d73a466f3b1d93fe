import { nameSeat } from "../../../engine/narrator.ts";
import { otherSeat, type Seat } from "../../../engine/seat.ts";
import { hint } from "../../../games/battleship/coach/hint.ts";
import { boardRules } from "../../../games/battleship/fleet.ts";
import { RESULT_NAMES } from "../../../games/battleship/names.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import { button, fill, h, set } from "../../shell/dom.ts";
import { choiceField } from "../../shell/fields.ts";
import type { Moment, Replay, Review } from "../../shell/game-page.ts";
import { lang } from "../../shell/language.ts";
import { workOutReview } from "../../shell/match/work-out.ts";
import type { Battle } from "../play/battle.ts";
import type { BattleshipScene } from "../scene.ts";
import { Chart, type ReviewedShot, type SeatReview } from "./chart.ts";
import { percent, showHeat } from "./heat.ts";
import worker from "./review.worker.ts?worker";
import { scorecard } from "./scorecard.ts";
import { words } from "./words.ts";

type BattleReplay = Replay<Battleship, BattleshipScene>;

export async function review(replay: BattleReplay): Promise<Review<Battleship> | undefined> {
  const seats = (await workOutReview(worker, replay))?.seats;
  const battle = await replay.scene.loadBattle();
  return battle && seats?.some(({ shots }) => shots.length > 0)
    ? new ShotReview(replay, battle, seats)
    : undefined;
}

/** Follows one seat's shots through the replay, with the chances that the shooter had before each. */
class ShotReview implements Review<Battleship> {
  readonly element: HTMLElement;
  private readonly comment = h("p", { class: "comment", role: "status" });
  private readonly figure = h("div");
  private readonly wasted = h("div", { class: "row wasted" });
  private readonly previous = button(words.previous, () => this.step(-1), "quiet");
  private readonly next = button(words.next, () => this.step(1), "quiet");
  /** Kept under the board with the heat map, so that on a phone too a step is seen as it is taken. */
  private readonly stepper = h(
    "div",
    { class: "stepper" },
    h("div", { class: "row" }, this.previous, this.next),
    this.comment,
  );
  private shooter: Seat;
  private shots: ReviewedShot[] = [];
  private chart?: Chart;
  /** The shooter's latest shot at the replay's step, or -1 before their first. */
  private current = -1;
  private seq = 0;
  private wipeHeat?: () => void;

  constructor(
    private readonly replay: BattleReplay,
    private readonly battle: Battle,
    private readonly seats: SeatReview[],
  ) {
    const { voice } = replay.context;
    const name = (seat: Seat): string => nameSeat(texts, seat, voice);
    this.shooter = voice.viewer ?? 0;
    const whose = choiceField(
      words.whose,
      seats.map(({ seat }) => [seat, name(seat)]),
      this.shooter,
    );
    set(whose.element, { oninput: () => this.follow(whose.value()) });
    this.element = h(
      "section",
      { class: "review", "aria-label": words.title },
      h("div", { class: "walk" }, whose.element, this.figure, this.wasted),
      scorecard(seats, name),
    );
    this.follow(this.shooter);
  }

  show({ history }: Moment<Battleship>): void {
    this.seq = history.length;
    this.draw();
  }

  private follow(shooter: Seat): void {
    const goTo = ({ seq }: ReviewedShot): void => this.replay.goTo(seq);
    this.shooter = shooter;
    this.shots = this.seats.find(({ seat }) => seat === shooter)?.shots ?? [];
    this.chart = new Chart(this.shots, goTo);
    fill(this.figure, this.chart.element);
    const wasted = this.shots.filter((shot) => shot.wasted);
    const links = wasted.map((shot) => button(shot.cell, () => goTo(shot), "quiet"));
    fill(this.wasted, wasted.length > 0 && h("b", {}, words.wasted), ...links);
    const { battle } = this;
    battle.enlarge(otherSeat(shooter));
    battle.sides[otherSeat(shooter)].board.element.after(this.stepper);
    this.draw();
  }

  private step(by: number): void {
    const shot = this.shots[this.current + by];
    if (shot) this.replay.goTo(shot.seq);
  }

  private draw(): void {
    const current = this.shots.findLastIndex(({ seq }) => seq <= this.seq);
    const shot = this.shots[current];
    this.current = current;
    this.chart?.highlight(current);
    set(this.previous, { "aria-disabled": current <= 0 });
    set(this.next, { "aria-disabled": current === this.shots.length - 1 });
    const comment = shot ? describe(shot, current + 1) : words.before;
    if (comment !== this.comment.textContent) fill(this.comment, comment);
    this.wipeHeat?.();
    if (shot) this.wipeHeat = this.drawHeat(shot);
  }

  private drawHeat({ seq, best }: ReviewedShot): (() => void) | undefined {
    const { record } = this.replay;
    const earlier = record.events
      .filter((event) => event.type === "shot")
      .filter((shot) => shot.seat === this.shooter && shot.seq < seq);
    const advice = hint(boardRules(record.options), earlier);
    if (!advice.ok) return undefined;
    return showHeat(this.battle.sides[otherSeat(this.shooter)].board, advice.value.chances, best.cell);
  }
}

function describe({ cell, result, chance, best, wasted, rough }: ReviewedShot, number: number): string {
  const beaten = percent(best.chance) !== percent(chance);
  return [
    words.shot(number, cell, RESULT_NAMES[result][lang], percent(chance)),
    wasted && words.hopeless,
    beaten ? words.better(best.cell, percent(best.chance)) : words.unbeaten,
    rough && words.roughShot,
  ]
    .filter(Boolean)
    .join(" ");
}
