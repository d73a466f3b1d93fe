import { notYourTurn } from "../../../../engine/refusals.ts";
import type { Seat } from "../../../../engine/seat.ts";
import { CLOCK_PAUSED } from "../../../../games/battleship/model/names.ts";
import { readTarget } from "../../../../games/battleship/model/target.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { mayCancel } from "../../../../games/battleship/phase.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import type { SceneContext } from "../../../match/game-page.ts";
import { loadForTab, saveForTab } from "../../../storage/storage.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { isSecondClick } from "../../../ui/double-clicks.ts";
import { toast } from "../../../ui/feedback.ts";
import { lang } from "../../../ui/language.ts";
import { onDemand } from "../../../ui/notice.ts";
import type { BoardGrid } from "../board/board.ts";
import type { Salvo } from "./salvo.ts";
import { words } from "./words.ts";

/** The board that a player fires at. */
interface Target {
  seat: Seat;
  board: BoardGrid;
  /** Makes it the large board, where only one is. */
  enlarge(): void;
}

/** All that a player can do in a battle. */
export class Controls {
  readonly element: HTMLElement;
  private readonly typed = h("input", {
    "aria-label": words.cell,
    placeholder: "B2",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  private readonly trigger = h("button", { class: "button primary" });
  private readonly pause = button(words.pause, () => this.stopClock(), "quiet");
  private readonly cancel = button(
    words.cancel,
    () => this.context.move({ type: "cancel" }, { anytime: true }),
    "quiet",
  );
  private match?: Match<Battleship>;
  private aimed?: HTMLElement;
  private clearHint?: () => void;

  constructor(
    private readonly context: SceneContext<Battleship>,
    private readonly target: Target,
    private readonly salvo?: Salvo,
  ) {
    const { opponent, turnSeconds } = context.voice.options;
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      if (salvo ? salvo.submit(this.typed.value) : this.fire(this.typed.value)) this.typed.value = "";
      else this.typed.select();
      keepTyped();
    };
    const stored = `cell.${context.ticket.id}`;
    const keepTyped = (): void => saveForTab(stored, this.typed.value);
    set(this.typed, { value: loadForTab(stored), oninput: keepTyped, required: !salvo });
    // The match may end while the question loads.
    const resign = (): Promise<void> =>
      onDemand(import("./resign.ts"), ({ askResign }) =>
        this.match?.result ? undefined : askResign(context),
      );
    this.element = h(
      "div",
      { class: "controls" },
      h("form", { onsubmit }, this.typed, fill(this.trigger, words.fire, salvo?.count)),
      opponent === "cpu" && button(words.hint, () => this.hint(), "quiet"),
      opponent === "cpu" && turnSeconds > 0 && this.pause,
      button(words.resign, resign, "quiet"),
      this.cancel,
    );
    // A letter typed on the board is the start of a cell's name.
    target.board.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (!/^[a-z]$/i.test(key) || ctrlKey || metaKey || altKey) return;
      this.typed.value = "";
      this.typed.focus();
    });
  }

  show(match: Match<Battleship>): void {
    if (match.result || `${this.marks(match)}` !== `${this.marks(this.match)}`) this.clearHint?.();
    this.match = match;
    this.salvo?.show(match);
    set(this.pause, { "aria-pressed": match.view.paused });
    // With no clock running, a friend who never fires the first shot would hold the player for ever.
    const isHeld = match.turn !== match.seat && match.deadline === null;
    this.cancel.hidden = !isHeld || !mayCancel(match);
  }

  /** The cell shows as aimed at until the server answers. */
  showPending(move?: Battleship["move"]): void {
    this.salvo?.showPending(move);
    this.aimed?.classList.remove("aimed");
    this.aimed = move?.type === "fire" ? this.target.board.cell(move.cell) : undefined;
    this.aimed?.classList.add("aimed");
  }

  lookAway(): void {
    const canPause = this.context.voice.options.opponent === "cpu" && this.match?.deadline;
    if (canPause) this.context.move({ type: "pause" }, { anytime: true, quiet: true });
  }

  pick(cell: string): void {
    if (this.salvo) this.salvo.toggle(cell);
    else this.fire(cell);
  }

  /** Tells whether the shot was sent. */
  private fire(text: string): boolean {
    const { match } = this;
    if (!match || match.result || isSecondClick()) return false;
    const cell = match.turn === match.seat ? readTarget(text, this.marks(match)) : notYourTurn();
    if (!cell.ok) {
      toast(cell.refusal.detail[lang]);
      return false;
    }
    return this.context.move({ type: "fire", cell: cell.value }) !== undefined;
  }

  private marks(match?: Match<Battleship>): string[] {
    return match?.view.boards[this.target.seat].marks ?? [];
  }

  private stopClock(): void {
    if (this.match?.view.paused) toast(CLOCK_PAUSED[lang]);
    else this.context.move({ type: "pause" }, { anytime: true });
  }

  private async hint(): Promise<void> {
    const asked = `${this.marks(this.match)}`;
    const answer = await this.context.api.hint(this.context.ticket);
    if (!answer.ok) return toast(answer.problem.detail);
    return onDemand(import("./hint.ts"), ({ showHint }) => {
      if (this.match?.result || asked !== `${this.marks(this.match)}`) return;
      this.clearHint?.();
      this.target.enlarge();
      this.clearHint = showHint(this.target.board, answer.value);
      const { move } = answer.value;
      if (move.type !== "salvo") return;
      this.salvo?.suggest(move.cells);
      this.trigger.focus({ preventScroll: true });
    });
  }
}
