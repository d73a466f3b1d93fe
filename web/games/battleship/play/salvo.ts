import type { Refused } from "../../../../engine/outcome.ts";
import { notYourTurn } from "../../../../engine/refusals.ts";
import { otherSeat, type Seat } from "../../../../engine/seat.ts";
import { MARKS, markAt } from "../../../../games/battleship/model/marks.ts";
import { wrongSalvoSize } from "../../../../games/battleship/model/refusals.ts";
import { readTarget } from "../../../../games/battleship/model/target.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { salvoSize, splitCells } from "../../../../games/battleship/salvo.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import type { SceneContext } from "../../../match/game-page.ts";
import { loadForTab, saveForTab } from "../../../storage/storage.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { isSecondClick } from "../../../ui/double-clicks.ts";
import { announce, clearToast, toast } from "../../../ui/feedback.ts";
import { lang, translated } from "../../../ui/language.ts";
import type { BoardGrid } from "../board/board.ts";

const words = translated({
  en: {
    marked: (cells: string, count: number, size: number): string => `${cells} marked: ${count} of ${size}.`,
    unmarked: (cell: string, count: number, size: number): string => `${cell} unmarked: ${count} of ${size}.`,
    full: "The salvo is full. Fire it, or pick a marked cell to take it back.",
    shrunk: (cells: string): string => `You have lost a ship, so your salvo goes without ${cells}.`,
    onItsWay: "Your salvo is on its way.",
  },
  es: {
    marked: (cells, count, size) => `Marcas ${cells}: ${count} de ${size}.`,
    unmarked: (cell, count, size) => `Desmarcas ${cell}: ${count} de ${size}.`,
    full: "La salva está completa. Dispárala, o elige una casilla marcada para quitarla.",
    shrunk: (cells) => `Has perdido un barco, así que tu salva se queda sin ${cells}.`,
    onItsWay: "Tu salva está en camino.",
  },
  ca: {
    marked: (cells, count, size) => `Marques ${cells}: ${count} de ${size}.`,
    unmarked: (cell, count, size) => `Desmarques ${cell}: ${count} de ${size}.`,
    full: "La salva és completa. Dispara-la, o tria una casella marcada per treure-la.",
    shrunk: (cells) => `Has perdut un vaixell, així que la teva salva es queda sense ${cells}.`,
    onItsWay: "La teva salva és en camí.",
  },
});

/** The cells marked for the next salvo. They can be chosen during the other's turn, and outlast a missed one. */
export class Salvo {
  readonly count = h("span", { class: "count" });
  private readonly stored: string;
  private cells: string[];
  private size = 0;
  private marks: string[] = [];
  private isDue = false;
  private isSent = false;

  constructor(
    private readonly context: SceneContext<Battleship>,
    private readonly enemy: Seat,
    private readonly board: BoardGrid,
  ) {
    // Two players at one device have the same tab.
    this.stored = `salvo.${context.ticket.id}.${context.voice.viewer}`;
    this.cells = loadForTab(this.stored) ?? [];
    board.element.querySelector("[role=grid]")?.setAttribute("aria-multiselectable", "true");
  }

  show({ view, result, turn, seat }: Match<Battleship>): void {
    this.marks = view.boards[this.enemy].marks;
    this.size = result ? 0 : salvoSize(view, otherSeat(this.enemy));
    this.isDue = turn === seat;
    const open = this.cells.filter((cell) => this.isOpen(cell));
    if (open.length > this.size && !result) toast(words.shrunk(open.slice(this.size).join(", ")));
    this.hold(open.slice(0, this.size));
  }

  showPending(move?: Battleship["move"]): void {
    this.isSent = move?.type === "salvo";
    set(this.board.element, { "data-sent": this.isSent });
  }

  /** Marks a cell, or takes its mark off. The one mark of a last ship just moves. */
  toggle(cell: string): void {
    if (isSecondClick() || !this.canChange()) return;
    const target = readTarget(cell, this.marks);
    if (!target.ok) refuse(target);
    else if (this.cells.includes(cell)) {
      this.change(this.cells.filter((other) => other !== cell));
      announce(words.unmarked(cell, this.cells.length, this.size));
    } else if (this.size === 1) this.mark([cell], []);
    else if (this.cells.length < this.size) this.mark([cell], this.cells);
    else toast(words.full);
  }

  /** Marks a hint's cells in place of the player's. */
  suggest(cells: string[]): void {
    if (!this.isSent) this.change(cells.slice(0, this.size));
  }

  /** Marks the cells in `text`, all or none, and fires if the salvo is then whole. Tells whether it took them. */
  submit(text: string): boolean {
    if (isSecondClick() || !this.canChange()) return false;
    const typed = new Set<string>();
    for (const word of splitCells(text)) {
      const cell = readTarget(word, this.marks);
      if (!cell.ok) return refuse(cell);
      typed.add(cell.value);
    }
    const kept = typed.size >= this.size ? [] : this.cells.filter((cell) => !typed.has(cell));
    const count = kept.length + typed.size;
    if (count > this.size || (count < this.size && typed.size === 0)) {
      return refuse(wrongSalvoSize(this.size, count));
    }
    if (typed.size > 0) this.mark([...typed], kept);
    if (count < this.size) return true;
    if (this.isDue) this.context.move({ type: "salvo", cells: this.cells });
    else refuse(notYourTurn());
    return true;
  }

  private canChange(): boolean {
    if (this.isSent) toast(words.onItsWay);
    return !this.isSent && this.size > 0;
  }

  private isOpen(cell: string): boolean {
    return markAt(this.marks, cell) === MARKS.none;
  }

  private mark(added: string[], kept: string[]): void {
    this.change([...kept, ...added]);
    announce(words.marked(added.join(", "), this.cells.length, this.size));
  }

  private change(cells: string[]): void {
    clearToast();
    this.hold(cells);
  }

  private hold(cells: string[]): void {
    const { board } = this;
    for (const cell of this.cells) {
      set(board.cell(cell), { "aria-selected": undefined });
      // A cell that was fired at keeps its sight until the shot is seen to land.
      if (this.isOpen(cell)) board.cell(cell).classList.remove("marked");
    }
    for (const cell of cells) set(board.cell(cell), { "aria-selected": true }).classList.add("marked");
    this.cells = cells;
    saveForTab(this.stored, cells);
    set(fill(this.count, ` ${cells.length}/${this.size}`), {
      "data-ready": this.isDue && cells.length === this.size,
    });
  }
}

function refuse({ refusal }: Refused): false {
  toast(refusal.detail[lang]);
  return false;
}
