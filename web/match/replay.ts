import type { Game, GameTypes } from "../../engine/game.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { Frame } from "../../engine/replay.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { button, fill, h, iconButton, set } from "../ui/dom.ts";
import { pause } from "../ui/feedback.ts";
import { translated } from "../ui/language.ts";
import { onDemand } from "../ui/notice.ts";
import type { Replay, Review, Scene, SceneContext } from "./game-page.ts";
import { gameNamed, replay } from "./rules.ts";
import type { Runner, ShownMatch } from "./runner-types.ts";

const STEP_MS = 800;

const words = translated({
  en: {
    replay: "Replay",
    first: "First move",
    back: "Step back",
    next: "Step forward",
    last: "Last move",
    play: "Play",
    pause: "Pause",
    move: "Move",
    close: "Close the replay",
    reviewing: "Working out the review…",
  },
  es: {
    replay: "Repetición",
    first: "Primera jugada",
    back: "Jugada anterior",
    next: "Jugada siguiente",
    last: "Última jugada",
    play: "Reproducir",
    pause: "Pausa",
    move: "Jugada",
    close: "Cerrar la repetición",
    reviewing: "Calculando el análisis…",
  },
  ca: {
    replay: "Repetició",
    first: "Primera jugada",
    back: "Jugada anterior",
    next: "Jugada següent",
    last: "Última jugada",
    play: "Reprodueix",
    pause: "Pausa",
    move: "Jugada",
    close: "Tanca la repetició",
    reviewing: "Calculant l'anàlisi…",
  },
});

/** Where a replay is shown. One of a file has no match open, and so no scene to stand in for. */
type ReplayPlace<T extends GameTypes> = Omit<ShownMatch<T>, "runner" | "scene" | "isAtStake"> & {
  runner: Pick<Runner<T>, "page">;
  scene?: Scene<T>;
};

/** Plays a record again on a second scene, which takes the place of the match's own until closed. */
export class ReplayPlayer<T extends GameTypes> {
  private readonly frames: Frame<T>[];
  private readonly scene: Scene<T>;
  private readonly element: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly caption = h("p", { class: "caption", "aria-live": "polite" });
  private readonly playButton = button(words.play, () => (this.playing ? this.stop() : this.play()), "quiet");
  private readonly closing = new AbortController();
  private review?: Review<T>;
  private step = 0;
  /** Stands for the run of steps in progress. Replacing it stops them. */
  private playing?: object;

  constructor(
    private readonly matchView: ReplayPlace<T>,
    private readonly record: MatchRecord<T>,
    private readonly storedStep: string,
    private readonly leave: () => void,
  ) {
    const { page } = matchView.runner;
    const context = { ...matchView.context, canPlay: false };
    this.frames = replay(gameNamed(matchView.match.game) as Game<T>, record);
    this.scene = page.mount(context);
    this.slider = h("input", {
      type: "range",
      max: this.frames.length - 1,
      "aria-label": words.move,
      oninput: () => this.jump(this.slider.valueAsNumber),
    });
    this.element = h("div", { class: "replay" }, this.scene.element, this.controls());
    if (matchView.scene) matchView.scene.element.hidden = true;
    matchView.stage.append(this.element);
    // A scene may have parts to load, and until then there is nothing to scroll to.
    Promise.resolve(this.show(loadForTab(storedStep) ?? 0)).then(() => this.element.scrollIntoView());
    this.slider.focus({ preventScroll: true });
    this.showReview(context);
  }

  close(): void {
    this.closing.abort();
    this.stop();
    this.scene.dispose?.();
    this.element.remove();
    if (this.matchView.scene) this.matchView.scene.element.hidden = false;
    this.listActionsUpTo(this.record.events.length);
  }

  private async showReview(context: SceneContext<T>): Promise<void> {
    const { scene, record, element } = this;
    const loading = this.matchView.runner.page.loadReview?.();
    if (!loading) return;
    const bar = h("progress");
    const wait = element.appendChild(
      h("label", { class: "panel field" }, h("span", {}, words.reviewing), bar),
    );
    const replay: Replay<T, Scene<T>> = {
      context,
      scene,
      record,
      goTo: (seq) => this.jump(this.frames.findIndex((frame) => frame.seq >= seq)),
      progress: (value) => set(bar, { value }),
      closed: this.closing.signal,
    };
    await onDemand(
      loading.then(({ review }) => review(replay)),
      (review) => {
        if (!review || replay.closed.aborted) return;
        this.review = review;
        element.append(h("div", { class: "panel" }, review.element));
        this.show(this.step);
      },
    );
    wait.remove();
  }

  private listActionsUpTo(seq: number): void {
    for (const action of this.matchView.actions.querySelectorAll("li")) action.hidden = action.value > seq;
  }

  private controls(): HTMLElement {
    return h(
      "section",
      { class: "panel replay-controls", "aria-label": words.replay },
      h(
        "div",
        { class: "row" },
        iconButton("first", words.first, () => this.jump(0)),
        iconButton("back", words.back, () => this.jump(this.step - 1)),
        iconButton("next", words.next, () => this.jump(this.step + 1)),
        iconButton("last", words.last, () => this.jump(this.frames.length - 1)),
        this.playButton,
        this.slider,
      ),
      this.caption,
      iconButton("close", words.close, this.leave),
    );
  }

  private jump(step: number): void {
    this.stop();
    this.show(step);
  }

  private async play(): Promise<void> {
    const playing = {};
    this.playing = playing;
    fill(this.playButton, words.pause);
    let step = this.frames[this.step + 1] ? this.step + 1 : 0;
    while (this.playing === playing && step < this.frames.length) {
      await Promise.all([this.show(step++), pause(STEP_MS)]);
    }
    if (this.playing === playing) this.stop();
  }

  private stop(): void {
    this.playing = undefined;
    fill(this.playButton, words.play);
  }

  private show(step: number): Promise<void> | void {
    const frame = this.frames[step];
    if (!frame) return;
    const { view, turn, seq, result, events } = frame;
    const status = result ? "ended" : "playing";
    const moment = {
      match: { ...this.matchView.match, status, view, turn, seq, result } as const,
      history: this.record.events.slice(0, seq),
      events: step === this.step + 1 ? events : [],
    };
    this.step = step;
    saveForTab(this.storedStep, step);
    this.listActionsUpTo(seq);
    const place = `${step} / ${this.frames.length - 1}`;
    set(this.slider, { "aria-valuetext": place }).valueAsNumber = step;
    fill(
      this.caption,
      h("b", {}, place),
      ` ${events.map((event) => this.matchView.describe(event)).join(" · ")}`,
    );
    const shown = this.scene.show(moment);
    this.review?.show(moment);
    return shown;
  }
}
