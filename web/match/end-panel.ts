import { matchPath } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import { describeResult, nameSeat } from "../../engine/narrator.ts";
import type { Match } from "../../worker/api/contract.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { isSecondClick } from "../ui/double-clicks.ts";
import { announce, toast } from "../ui/feedback.ts";
import { lang, translated } from "../ui/language.ts";
import { onDemand } from "../ui/notice.ts";
import { recoveryReminder } from "../ui/recovery-reminder.ts";
import { playSound } from "../ui/sound.ts";
import type { BackToRoom } from "./back-to-room.ts";
import type { ReplayPlayer } from "./replay.ts";
import type { ShownMatch } from "./runner-types.ts";

const words = translated({
  en: {
    rematch: "Rematch",
    again: "Play again",
    accept: "Accept the rematch",
    resume: "Go to the rematch",
    follow: "Watch the rematch",
    offered: "Your opponent wants a rematch.",
    level: (score: string) => `Series: level at ${score}`,
    youLead: (score: string) => `Series: you lead ${score}`,
    leads: (name: string, score: string) => `Series: ${name} leads ${score}`,
    replay: "Replay and review",
    verify: "Check fair play",
    log: "Download the log",
    record: "Download the record",
  },
  es: {
    rematch: "Revancha",
    again: "Jugar otra vez",
    accept: "Aceptar la revancha",
    resume: "Ir a la revancha",
    follow: "Ver la revancha",
    offered: "Tu rival quiere la revancha.",
    level: (score) => `Serie: empate ${score}`,
    youLead: (score) => `Serie: vas ganando ${score}`,
    leads: (name, score) => `Serie: ${name} va ganando ${score}`,
    replay: "Repetición y análisis",
    verify: "Comprobar el juego limpio",
    log: "Descargar el registro",
    record: "Descargar el acta",
  },
  ca: {
    rematch: "Revenja",
    again: "Torna a jugar",
    accept: "Accepta la revenja",
    resume: "Ves a la revenja",
    follow: "Mira la revenja",
    offered: "El teu rival vol la revenja.",
    level: (score) => `Sèrie: empat ${score}`,
    youLead: (score) => `Sèrie: vas guanyant ${score}`,
    leads: (name, score) => `Sèrie: ${name} va guanyant ${score}`,
    replay: "Repetició i anàlisi",
    verify: "Comprova el joc net",
    log: "Baixa el registre",
    record: "Baixa l'acta",
  },
});

/** The result of a match, and all that can be done with it. */
export class EndPanel<T extends GameTypes> {
  private readonly heading = h("h2", { tabindex: -1 });
  private readonly score = h("p", { class: "series" });
  private readonly offer = h("p", { class: "offer" });
  private readonly rematch = button("", () => this.goToRematch(), "primary");
  private readonly replayButton = button(words.replay, () => this.toggleReplay());
  private readonly element: HTMLElement;
  /** The name under which the tab keeps the step of an open replay. */
  private readonly replayStep: string;
  private replay?: ReplayPlayer<T>;
  private shownNames?: string;
  private backToRoom?: BackToRoom;

  constructor(private readonly matchView: ShownMatch<T>) {
    const { id, game, seat, players } = matchView.match;
    const isOwn = seat !== null && players[seat] !== null;
    this.replayStep = `replay.${id}`;
    const download = (label: string, path: string, extension: string): HTMLElement =>
      h("a", { href: matchPath(id) + path, download: `sobremesa-${game}-${id}.${extension}` }, label);
    const stay = (): void => this.backToRoom?.stay();
    this.element = h(
      "section",
      { class: "panel end-panel", onclick: stay, onkeydown: stay },
      h("div", { class: "verdict" }, this.heading, this.score, this.offer),
      h(
        "div",
        { class: "row ways" },
        this.rematch,
        set(this.replayButton, { "aria-pressed": false }),
        button(words.verify, () => this.verify()),
      ),
      h(
        "div",
        { class: "row downloads" },
        download(words.log, `/log?lang=${lang}`, "log"),
        download(words.record, "/record", "json"),
      ),
      isOwn && recoveryReminder(),
    );
    matchView.stage.before(this.element);
    if (loadForTab(this.replayStep) !== undefined) this.toggleReplay();
  }

  show({ result, seat, series, rematch, room }: Match<T>, justEnded: boolean): void {
    if (!result) return;
    this.followNames();
    const { texts } = this.matchView.runner.page;
    const { voice } = this.matchView.context;
    const lost = seat !== null && result.winner !== null && result.winner !== seat;
    const won = seat !== null && result.winner === seat;
    set(this.element, { "data-outcome": won ? "won" : lost && "lost" });
    fill(this.heading, describeResult(texts, result, voice));

    fill(this.score, !room && (this.matchView.scene.score?.() ?? this.describeSeries(series.wins)));

    const offered = seat !== null && rematch !== null && !rematch.asked.includes(seat);
    if (offered && !this.offer.textContent) announce(words.offered);
    fill(this.offer, offered && words.offered);
    const ask = result.winner === null ? words.again : words.rematch;
    const label = offered ? words.accept : rematch ? words.resume : ask;
    fill(this.rematch, seat === null ? words.follow : label).hidden =
      seat === null ? !rematch : Boolean(room);
    if (room) void this.leadBackTo(room, justEnded);

    if (!justEnded) return;
    document.querySelector<HTMLDialogElement>("dialog.question")?.close();
    set(this.element, { "data-fresh": true });
    if (won || lost) playSound(won ? "win" : "lose");
    this.heading.focus();
  }

  dispose(): void {
    this.setReplay(undefined);
    this.backToRoom?.dispose();
    this.element.remove();
  }

  private leadBackTo(room: string, justEnded: boolean): Promise<void> {
    return onDemand(import("./back-to-room.ts"), ({ BackToRoom }) => {
      if (this.backToRoom || !this.element.isConnected) return;
      this.backToRoom = new BackToRoom(room, this.matchView.match.id, justEnded);
      this.rematch.before(this.backToRoom.element);
    });
  }

  private describeSeries([first, second]: Match["series"]["wins"]): string | undefined {
    const { runner, context } = this.matchView;
    const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
    if (first === second) return first > 0 ? words.level(score) : undefined;
    const leader = first > second ? 0 : 1;
    if (leader === context.voice.viewer) return words.youLead(score);
    return words.leads(nameSeat(runner.page.texts, leader, context.voice), score);
  }

  private async toggleReplay(): Promise<void> {
    if (this.replay) return this.setReplay(undefined);
    const { runner, match } = this.matchView;
    const leave = (): void => {
      this.setReplay(undefined);
      this.replayButton.focus();
    };
    await onDemand(
      Promise.all([import("./replay.ts"), runner.api.record(match.id)]),
      ([{ ReplayPlayer }, record]) => {
        if (!record.ok) toast(record.problem.detail);
        else if (this.element.isConnected && !this.replay)
          this.setReplay(new ReplayPlayer(this.matchView, record.value, this.replayStep, leave));
      },
    );
  }

  /** A replay and its review are written with the names, so they open afresh, at the same step, when one changes. */
  private followNames(): void {
    const names = JSON.stringify(this.matchView.context.voice.players);
    if (names === this.shownNames) return;
    this.shownNames = names;
    if (!this.replay) return;
    this.replay.close();
    this.replay = undefined;
    void this.toggleReplay();
  }

  private setReplay(replay?: ReplayPlayer<T>): void {
    this.replay?.close();
    this.replay = replay;
    if (!replay) saveForTab(this.replayStep, undefined);
    set(this.replayButton, { "aria-pressed": replay !== undefined });
  }

  private verify(): Promise<void> {
    const { runner, match } = this.matchView;
    const record = runner.api.record(match.id);
    return onDemand(import("./verification.ts"), ({ openVerification }) =>
      openVerification({ id: match.id, record }),
    );
  }

  private async goToRematch(): Promise<void> {
    const { runner, context, match } = this.matchView;
    if (isSecondClick()) return;
    if (match.seat === null && match.rematch) return runner.visit(match.rematch.id);
    if (runner.page.hasGrown?.(match)) return runner.startAgain();
    const answer = await runner.api.rematch(context.ticket);
    if (!this.element.isConnected) return;
    if (answer.ok) runner.sit(answer.value);
    else if (answer.problem.code === "no_opponent") await runner.startAgain();
    else toast(answer.problem.detail);
  }
}
