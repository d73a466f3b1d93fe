import {
  cellAtIndex,
  columnLetter,
  indexOfCell,
  makeCell,
  onBoard,
  type Square,
  squareOf,
} from "../../../../games/battleship/model/cells.ts";
import { h } from "../../../ui/dom.ts";

const RIM_PX = 8;

interface GridListeners {
  /** A click, a tap, Enter or Space. */
  pick?(cell: string, byKey: boolean): void;
  /** A key moved the focus. */
  step?(cell: string): void;
}

/** The cells of a board as one tab stop, after the W3C grid pattern, under a layer for the ships. */
export class Grid {
  readonly element: HTMLElement;
  readonly harbour = h("div", { class: "harbour" });
  readonly cells: HTMLElement[];
  private cursor = "A1";

  constructor(
    readonly size: number,
    label: string,
    private readonly listeners: GridListeners = {},
  ) {
    const lines = [...Array(size).keys()];
    this.cells = Array.from({ length: size * size }, (_, index) =>
      h("div", { role: "gridcell", tabindex: index ? -1 : 0, "data-cell": cellAtIndex(index, size) }),
    );
    const grid = h(
      "div",
      {
        role: "grid",
        "aria-label": label,
        onfocusin: (event) => this.moveCursor(cellOf(event) ?? this.cursor),
        onkeydown: (event) => this.press(event),
        onclick(event) {
          const cell = cellOf(event);
          if (cell) listeners.pick?.(cell, false);
        },
      },
      ...lines.map((row) => h("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size))),
    );
    // Each cell says its own name, so a screen reader is spared the axes.
    const axis = (look: string, name: (line: number) => string | number): HTMLElement =>
      h("div", { class: `axis ${look}`, "aria-hidden": true }, ...lines.map((at) => h("span", {}, name(at))));
    this.element = h(
      "div",
      { class: "board", style: { "--size": size }, onscroll: () => this.showMore() },
      h(
        "div",
        { class: "chart" },
        axis("letters", columnLetter),
        axis("numbers", (row) => row + 1),
        h("div", { class: "sea" }, this.harbour, grid),
      ),
    );
    new ResizeObserver(() => this.showMore()).observe(this.element);
  }

  cell(name: string): HTMLElement {
    return this.cells[indexOfCell(name, this.size)] as HTMLElement;
  }

  focus(cell = this.cursor, options?: FocusOptions): void {
    this.cell(cell).focus(options);
  }

  /** Brings a cell into view on a board too large to show whole, without moving the page. */
  reveal(name: string): void {
    const cell = this.cell(name).getBoundingClientRect();
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    const hidden = cell.left < left + cell.width || cell.right > right;
    if (hidden || cell.top < top + cell.height || cell.bottom > bottom) {
      this.element.scrollBy(cell.left - (left + right) / 2, cell.top - (top + bottom) / 2);
    }
  }

  /** A phone shows no scroll bars, so nothing else tells that the board goes on. */
  private showMore(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.element;
    const unseen = {
      right: scrollWidth - scrollLeft - clientWidth,
      down: scrollHeight - scrollTop - clientHeight,
    };
    const ways = Object.entries(unseen).filter(([, pixels]) => pixels > RIM_PX);
    this.element.dataset.more = ways.map(([way]) => way).join(" ");
  }

  private moveCursor(cell: string): void {
    this.cell(this.cursor).tabIndex = -1;
    this.cell(cell).tabIndex = 0;
    this.cursor = cell;
  }

  private press(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const picks = event.key === "Enter" || event.key === " ";
    const to = destination(event, squareOf(this.cursor), this.size - 1);
    if (picks || to) event.preventDefault();
    if (picks && !event.repeat) this.listeners.pick?.(this.cursor, true);
    if (!to || !onBoard(to, this.size)) return;
    this.focus(makeCell(to));
    this.listeners.step?.(this.cursor);
  }
}

export function cellOf({ target }: Event): string | undefined {
  return (target as HTMLElement).dataset.cell;
}

function destination({ key, ctrlKey }: KeyboardEvent, from: Square, last: number): Square | undefined {
  const { column, row } = from;
  return {
    ArrowLeft: { column: column - 1, row },
    ArrowRight: { column: column + 1, row },
    ArrowUp: { column, row: row - 1 },
    ArrowDown: { column, row: row + 1 },
    Home: { column: 0, row: ctrlKey ? 0 : row },
    End: { column: last, row: ctrlKey ? last : row },
    PageUp: { column, row: 0 },
    PageDown: { column, row: last },
  }[key];
}
