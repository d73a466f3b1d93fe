import type { BotLevel } from "../../bots/level-bot.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { isSecondClick } from "../ui/double-clicks.ts";
import { announce } from "../ui/feedback.ts";
import { choiceField } from "../ui/fields.ts";
import { onDemand } from "../ui/notice.ts";
import { BOSSES, MATCHES, nextBoss } from "./bosses.ts";
import type { Editor } from "./editor.ts";
import { beatenBosses, keepBeaten, starterOf } from "./kept.ts";
import { LANGUAGE_NAMES, type Language } from "./languages.ts";
import { withCode, words } from "./words.ts";

function loadRun(): Promise<[typeof import("./challenge.ts"), typeof import("./report.ts")]> {
  return Promise.all([import("./challenge.ts"), import("./report.ts")]);
}

/** The bosses, the button that plays one, and what came of it. */
export class Ladder {
  readonly element: HTMLElement;
  private boss = nextBoss(beatenBosses());
  private run?: AbortController;
  private readonly bosses = h("div", { class: "bosses" });
  private readonly about = h("small");
  private readonly playButton = button("", () => this.press(), "primary");
  private readonly activity = h("span");
  private readonly bar = h("progress");
  private readonly progress = h("label", { class: "field", hidden: true }, this.activity, this.bar);
  private readonly result = h("div", { class: "result stack" });

  constructor(private readonly editor: Editor) {
    this.element = h(
      "section",
      { class: "panel ladder stack", "aria-label": words.bosses },
      h("div", {}, this.bosses, this.about),
      set(this.playButton, { "aria-keyshortcuts": "Control+Enter" }),
      this.progress,
      this.result,
    );
    this.drawBosses();
    const { language, source } = editor.program;
    if (source === starterOf(language)) fill(this.result, h("p", {}, ...withCode(words.howToStart)));
  }

  /** Gets a language ready while the pupil types. If that fails, it is tried again and told at the next run. */
  async prepare(language: Language): Promise<void> {
    try {
      // All that a run needs, so that it can be played even if the network then goes.
      const [{ prepare }] = await Promise.all([import("./running-bot.ts"), loadRun()]);
      await prepare(language, (share) => this.showDownload(language, share));
    } catch {}
    this.progress.hidden = !this.run;
  }

  async play(): Promise<void> {
    if (this.run) return;
    const run = new AbortController();
    this.setRun(run);
    this.showProgress(words.starting);
    const parts = loadRun();
    await onDemand(parts, () => {});
    const [playing, reporting] = await parts.catch(() => []);
    const { editor, boss } = this;
    const { program } = editor;
    try {
      const outcome = await playing?.challenge(program, boss, {
        signal: run.signal,
        onDownload: (share) => this.showDownload(program.language, share),
        onProgress: (share) => this.showProgress(words.playing(boss), share),
      });
      if (!outcome || !reporting) return;
      if (outcome.isBeaten) this.climb(boss);
      this.showResult(...reporting.report(outcome, editor));
    } catch (error) {
      this.showResult(h("p", { class: "fault" }, (error as Error).message));
    } finally {
      // Another run may have begun since this one was stopped.
      this.setRun(this.run === run ? undefined : this.run);
    }
  }

  private press(): void {
    if (isSecondClick()) return;
    if (!this.run) return void this.play();
    this.run.abort();
    this.setRun(undefined);
  }

  private setRun(run: AbortController | undefined): void {
    this.run = run;
    this.progress.hidden = !run;
    set(this.result, { hidden: Boolean(run) });
    this.choose(this.boss);
  }

  private climb(beaten: BotLevel): void {
    keepBeaten(beaten);
    this.boss = nextBoss([beaten]);
    this.drawBosses();
  }

  private choose(boss: BotLevel): void {
    this.boss = boss;
    fill(this.about, words.about[boss]);
    fill(this.playButton, this.run ? words.stop : words.play(MATCHES, boss));
  }

  private drawBosses(): void {
    const beaten = beatenBosses();
    const field = choiceField(
      words.bosses,
      BOSSES.map((boss) => [boss, beaten.includes(boss) ? `${boss} ✓` : boss]),
      this.boss,
    );
    fill(this.bosses, set(field.element, { oninput: () => this.choose(field.value()) }));
    this.choose(this.boss);
  }

  private showDownload(language: Language, share: number): void {
    if (share < 1) this.showProgress(words.loading(LANGUAGE_NAMES[language]), share);
    else this.showProgress(words.starting);
  }

  private showProgress(activity: string, value?: number): void {
    if (this.activity.textContent !== activity) fill(this.activity, activity);
    set(this.bar, { value });
    this.progress.hidden = false;
  }

  private showResult(...parts: HTMLElement[]): void {
    fill(this.result, ...parts).hidden = false;
    announce(
      parts
        .slice(0, 2)
        .map((part) => part.textContent)
        .join(" "),
    );
    this.result.scrollIntoView({ block: "nearest" });
  }
}
