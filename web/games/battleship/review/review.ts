import { otherSeat, type Seat } from "../../../../engine/seat.ts";
import {
  type Commentary,
  describeReview,
  type ReviewedShot,
  type Turn,
} from "../../../../games/battleship/coach/commentary.ts";
import { hint } from "../../../../games/battleship/coach/hint.ts";
import { REVIEW_WORDS } from "../../../../games/battleship/coach/review-words.ts";
import { boardRules } from "../../../../games/battleship/model/fleet.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { percent } from "../../../../words/numbers.ts";
import type { Moment, Replay, Review, Scene } from "../../../match/game-page.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { choiceField } from "../../../ui/fields.ts";
import { lang, translated } from "../../../ui/language.ts";
import { trustedScript } from "../../../ui/trusted-script.ts";
import { showHeat } from "../board/heat.ts";
import type { Battle } from "../play/battle.ts";
import workerAddress from "./review.worker.ts?worker";

const words = translated({
  en: {
    title: "Review",
    whose: "Whose shots",
    chart: "The chance of each shot beside the best on offer",
    key: { hit: "hit", miss: "miss", wasted: "wasted", best: "best on offer" },
    previous: "Previous shot",
    next: "Next shot",
    before:
      "Step through the shots, or pick one on the chart. The board shows the chances before each, in %.",
    previousSalvo: "Previous salvo",
    nextSalvo: "Next salvo",
  },
  es: {
    title: "Análisis",
    whose: "Disparos de",
    chart: "La probabilidad de cada disparo junto a la mejor posible",
    key: { hit: "acierto", miss: "agua", wasted: "perdido", best: "la mejor posible" },
    previous: "Disparo anterior",
    next: "Disparo siguiente",
    before:
      "Recorre los disparos o elige uno en el gráfico. El tablero muestra las probabilidades previas, en %.",
    previousSalvo: "Salva anterior",
    nextSalvo: "Salva siguiente",
  },
  ca: {
    title: "Anàlisi",
    whose: "Trets de",
    chart: "La probabilitat de cada tret al costat de la millor possible",
    key: { hit: "encert", miss: "aigua", wasted: "perdut", best: "la millor possible" },
    previous: "Tret anterior",
    next: "Tret següent",
    before: "Recorre els trets o tria'n un al gràfic. El tauler mostra les probabilitats prèvies, en %.",
    previousSalvo: "Salva anterior",
    nextSalvo: "Salva següent",
  },
});

type BattleReplay = Replay<Battleship, Scene<Battleship> & { loadBattle(): Promise<Battle | undefined> }>;

export async function review(replay: BattleReplay): Promise<Review<Battleship> | undefined> {
  const worked = await workOutReview(replay);
  const battle = await replay.scene.loadBattle();
  if (!battle || !worked?.seats.some(({ shots }) => shots.length > 0)) return undefined;
  return new ShotReview(replay, battle, describeReview(worked, replay.record.events, replay.context.voice));
}

/** Follows one seat's shots through the replay, with the chances that the shooter had before each. */
class ShotReview implements Review<Battleship> {
  readonly element: HTMLElement;
  private readonly comment = h("p", { class: "comment", role: "status" });
  private readonly figure = h("div");
  private readonly wasted = h("div", { class: "row wasted" });
  private readonly previous = button(words.previous, () => this.step(-1), "quiet");
  private readonly next = button(words.next, () => this.step(1), "quiet");
  /** Kept by the board with the heat map, so that on a phone too a step is seen as it is taken. */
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
    private readonly commentary: Commentary,
  ) {
    const { voice } = replay.context;
    this.shooter = voice.viewer ?? 0;
    const whose = choiceField(
      words.whose,
      commentary.shooters.map(({ seat, name }) => [seat, name]),
      this.shooter,
    );
    set(whose.element, { oninput: () => this.follow(whose.value()) });
    this.element = h(
      "section",
      { class: "review", "aria-label": words.title },
      h("div", { class: "walk" }, whose.element, this.figure, this.wasted),
      drawScorecard(commentary),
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
    this.turns = this.commentary.shooters[shooter]?.turns ?? [];
    const shots = this.turns.flatMap((turn) => turn.shots);
    this.chart = new Chart(shots, goTo);
    fill(this.figure, this.chart.element);
    const wasted = shots.filter((shot) => shot.wasted);
    const links = wasted.map((shot) => button(shot.cell, () => goTo(shot), "quiet"));
    fill(this.wasted, wasted.length > 0 && h("b", {}, REVIEW_WORDS[lang].wasted), ...links);
    const { battle } = this;
    battle.enlarge(otherSeat(shooter));
    battle.sides[otherSeat(shooter)].board.element.closest(".frame")?.after(this.stepper);
    this.draw();
  }

  private step(by: number): void {
    const turn = this.turns[this.current + by];
    if (turn) this.replay.goTo(turn.shots[0].seq);
  }

  private draw(): void {
    const current = this.turns.findLastIndex(({ shots }) => shots[0].seq <= this.seq);
    const turn = this.turns[current];
    this.current = current;
    this.chart?.highlight(turn?.shots ?? []);
    set(this.previous, { "aria-disabled": current <= 0 });
    set(this.next, { "aria-disabled": current === this.turns.length - 1 });
    const comment = turn?.comment ?? words.before;
    if (comment !== this.comment.textContent) fill(this.comment, comment);
    this.wipeHeat?.();
    if (turn) this.wipeHeat = this.drawHeat(turn);
  }

  private drawHeat({ shots }: Turn): (() => void) | undefined {
    const [{ seq }] = shots;
    const { record } = this.replay;
    const earlier = record.events
      .filter((event) => event.type === "shot")
      .filter((shot) => shot.seat === this.shooter && shot.seq < seq);
    const advice = hint(boardRules(record.options), earlier);
    if (!advice.ok) return undefined;
    return showHeat(
      this.battle.sides[otherSeat(this.shooter)].board,
      advice.value.chances,
      shots.map(({ best }) => best.cell),
    );
  }
}

function drawScorecard({ shooters, scorecard, note }: Commentary): HTMLElement {
  const names = shooters.map(({ name }) => h("th", { scope: "col" }, name));
  const rows = scorecard.map(([label, ...figures]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...figures.map((figure) => h("td", {}, figure))),
  );
  return h(
    "div",
    { class: "scorecard" },
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), ...names)), h("tbody", {}, ...rows)),
    h("small", {}, note),
  );
}

/** In a Web Worker, so that neither the page nor the server stalls. Gives nothing if the replay is closed first. */
function workOutReview({
  record,
  progress,
  closed,
}: BattleReplay): Promise<Battleship["review"] | undefined> {
  if (closed.aborted) return Promise.resolve(undefined);
  const worker = new Worker(trustedScript(workerAddress));
  return new Promise<Battleship["review"] | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }) => (typeof data === "number" ? progress(data) : resolve(data));
    worker.onerror = reject;
    closed.addEventListener("abort", () => resolve(undefined));
    worker.postMessage(record);
  }).finally(() => worker.terminate());
}

/** A bar for each shot's chance, inside a paler one for the best on offer. */
class Chart {
  readonly element: HTMLElement;
  private readonly bars: HTMLElement[];

  constructor(
    private readonly shots: ReviewedShot[],
    pick: (shot: ReviewedShot) => void,
  ) {
    this.bars = shots.map((shot) =>
      h("div", {
        class: "bar",
        title: `${shot.cell}: ${percent(shot.chance, lang, 0)}`,
        "data-kind": shot.wasted ? "wasted" : shot.result === "miss" ? "miss" : "hit",
        style: { "--chance": shot.chance, "--best": shot.best.chance },
        onclick: () => pick(shot),
      }),
    );
    const scale = [1, 0.5, 0].map((chance) => h("span", {}, percent(chance, lang, 0)));
    const key = Object.entries(words.key).map(([kind, label]) => h("li", { "data-kind": kind }, label));
    this.element = h(
      "figure",
      { class: "shot-chart" },
      h(
        "div",
        { class: "plot", role: "img", "aria-label": words.chart },
        h("div", { class: "scale" }, ...scale),
        h("div", { class: "bars" }, ...this.bars),
      ),
      h("ul", { class: "key" }, ...key),
    );
  }

  highlight(current: ReviewedShot[]): void {
    for (const [index, shot] of this.shots.entries())
      this.bars[index]?.classList.toggle("current", current.includes(shot));
  }
}
