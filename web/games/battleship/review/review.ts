import { nameSeat } from "../../../../engine/narrator.ts";
import { otherSeat, type Seat } from "../../../../engine/seat.ts";
import { hint } from "../../../../games/battleship/coach/hint.ts";
import { SCORECARD } from "../../../../games/battleship/coach/words.ts";
import { boardRules } from "../../../../games/battleship/model/fleet.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { volleysIn } from "../../../../games/battleship/model/volleys.ts";
import { texts } from "../../../../games/battleship/texts.ts";
import type { Moment, Replay, Review, Scene } from "../../../match/game-page.ts";
import { workOutReview } from "../../../match/work-out.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { choiceField } from "../../../ui/fields.ts";
import { lang } from "../../../ui/language.ts";
import { showHeat } from "../board/heat.ts";
import type { Battle } from "../play/battle.ts";
import { Chart, type ReviewedShot, type SeatReview } from "./chart.ts";
import { commentOnSalvo, commentOnShot } from "./comments.ts";
import worker from "./review.worker.ts?worker";
import { scorecard } from "./scorecard.ts";
import { words } from "./words.ts";

type BattleReplay = Replay<Battleship, Scene<Battleship> & { loadBattle(): Promise<Battle | undefined> }>;
/** One shot, or a salvo. */
type Turn = [ReviewedShot, ...ReviewedShot[]];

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
  private turns: Turn[] = [];
  private chart?: Chart;
  /** The shooter's latest turn at the replay's step, or -1 before their first. */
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
    if (voice.options.salvo) {
      fill(this.previous, words.previousSalvo);
      fill(this.next, words.nextSalvo);
    }
    this.follow(this.shooter);
  }

  show({ history }: Moment<Battleship>): void {
    this.seq = history.length;
    this.draw();
  }

  private follow(shooter: Seat): void {
    const goTo = ({ seq }: ReviewedShot): void => this.replay.goTo(seq);
    this.shooter = shooter;
    const shots = this.seats.find(({ seat }) => seat === shooter)?.shots ?? [];
    const { events, options } = this.replay.record;
    const bySeq = new Map(shots.map((shot) => [shot.seq, shot]));
    this.turns = volleysIn(events, options)
      .filter(([first]) => first?.seat === shooter)
      .map((volley) => volley.map(({ seq }) => bySeq.get(seq)) as Turn);
    this.chart = new Chart(shots, goTo);
    fill(this.figure, this.chart.element);
    const wasted = shots.filter((shot) => shot.wasted);
    const links = wasted.map((shot) => button(shot.cell, () => goTo(shot), "quiet"));
    fill(this.wasted, wasted.length > 0 && h("b", {}, SCORECARD[lang].wasted), ...links);
    const { battle } = this;
    battle.enlarge(otherSeat(shooter));
    battle.sides[otherSeat(shooter)].board.element.after(this.stepper);
    this.draw();
  }

  private step(by: number): void {
    const turn = this.turns[this.current + by];
    if (turn) this.replay.goTo(turn[0].seq);
  }

  private draw(): void {
    const current = this.turns.findLastIndex(([{ seq }]) => seq <= this.seq);
    const turn = this.turns[current];
    this.current = current;
    this.chart?.highlight(turn ?? []);
    set(this.previous, { "aria-disabled": current <= 0 });
    set(this.next, { "aria-disabled": current === this.turns.length - 1 });
    const comment = turn ? this.describe(turn, current + 1) : words.before;
    if (comment !== this.comment.textContent) fill(this.comment, comment);
    this.wipeHeat?.();
    if (turn) this.wipeHeat = this.drawHeat(turn);
  }

  private describe(turn: Turn, number: number): string {
    return this.replay.record.options.salvo ? commentOnSalvo(turn, number) : commentOnShot(turn[0], number);
  }

  private drawHeat(turn: Turn): (() => void) | undefined {
    const [{ seq }] = turn;
    const { record } = this.replay;
    const earlier = record.events
      .filter((event) => event.type === "shot")
      .filter((shot) => shot.seat === this.shooter && shot.seq < seq);
    const advice = hint(boardRules(record.options), earlier);
    if (!advice.ok) return undefined;
    return showHeat(
      this.battle.sides[otherSeat(this.shooter)].board,
      advice.value.chances,
      turn.map(({ best }) => best.cell),
    );
  }
}
