import type { BoardRules, Ship } from "../../../../games/battleship/model/fleet.ts";
import { blankMarks } from "../../../../games/battleship/model/marks.ts";
import { shipName, YOUR_FLEET } from "../../../../games/battleship/model/names.ts";
import { checkLayout } from "../../../../games/battleship/placement/layout.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { announce, clearToast, toast } from "../../../ui/feedback.ts";
import { lang } from "../../../ui/language.ts";
import { onDemand } from "../../../ui/notice.ts";
import { BoardGrid } from "../board/board.ts";
import { type Layouts, randomLayout } from "./layouts.ts";
import { clashOf, type Grip, gripAt, heldCell, moveShip, onDrag, turnShip } from "./move-ships.ts";
import { words } from "./words.ts";

/** Lays out a fleet. A ship may rest on a bad spot, so that two can swap on a full board, but not sail. */
export class Editor {
  readonly element: HTMLElement;
  private readonly board: BoardGrid;
  private readonly heading = h("h2", { tabindex: -1 }, words.layOut);
  private readonly verdict = h("p", { class: "verdict-line" });
  private readonly ready = button(words.ready, () => this.finish(), "primary");
  private readonly tools: HTMLElement;
  private readonly opening: Ship[];
  private ships: Ship[];
  private held?: Grip;
  private lastHeld?: Grip;
  private stage: "editing" | "sending" | "placed" = "editing";

  constructor(
    private readonly rules: BoardRules,
    private readonly layouts: Layouts,
    fresh: Ship[],
    private readonly send: (ships: Ship[]) => unknown,
  ) {
    const { draft, last, lastMayBeKnown } = layouts;
    this.board = new BoardGrid(rules.size, YOUR_FLEET[lang], {
      pick: (cell, byKey) => this.pick(cell, byKey),
      step: (cell) => this.carry(cell),
    });
    onDrag(
      this.board,
      (cell) => this.grab(cell),
      () => this.putDown(),
    );
    set(this.board.element, { onkeydown: ({ key }) => key === "Escape" && this.putDown() });
    this.tools = h(
      "div",
      { class: "tools" },
      h(
        "div",
        { class: "row" },
        set(
          button(words.turn, () => this.turn()),
          { "aria-keyshortcuts": "R" },
        ),
        button(words.shuffle, () =>
          onDemand(randomLayout(rules), (ships) => this.replace(ships, words.shuffled)),
        ),
        last && lastMayBeKnown && button(words.useLast, () => this.replace(last, words.remembered)),
        this.ready,
      ),
      this.verdict,
      h("small", {}, words.pointer),
      h("small", { class: "keys" }, words.keys),
    );
    this.element = h(
      "section",
      { class: "side editor" },
      h("div", { class: "side-head" }, this.heading),
      h("div", { class: "frame" }, this.board.element),
      this.tools,
    );
    this.opening = draft ?? (lastMayBeKnown ? undefined : last) ?? fresh;
    this.ships = this.opening;
    this.draw();
    if (this.ships === last) fill(this.verdict, words.remembered);
  }

  /** Shows the fleet that the server holds, which another tab may have sent. */
  lock(ships: Ship[]): void {
    const hadFocus = this.tools.contains(document.activeElement);
    this.stage = "placed";
    this.ships = ships;
    this.held = undefined;
    this.draw();
    this.tools.hidden = true;
    this.element.classList.add("locked");
    fill(this.heading, words.placed);
    if (hadFocus) this.heading.focus();
  }

  private pick(cell: string, byKey: boolean): void {
    if (this.stage !== "editing") return;
    const { held, ships } = this;
    const grip = gripAt(ships, cell, this.lastHeld);
    if (grip?.ship === held?.ship && byKey) {
      this.putDown();
    } else if (grip && grip.ship !== held?.ship) {
      this.held = grip;
      this.change(ships);
    } else if (held && cell === heldCell(ships, held)) {
      this.change(turnShip(ships, held, this.rules));
    } else if (held) {
      // Another cell of the ship in hand is a place like any other, so that it can be nudged along itself.
      this.change(moveShip(ships, held, cell, this.rules.size));
    }
  }

  private grab(cell: string): ((to: string) => void) | undefined {
    const grip = gripAt(this.ships, cell, this.lastHeld);
    if (!grip || this.stage !== "editing") return undefined;
    return (to) => {
      this.held = grip;
      this.ships = moveShip(this.ships, grip, to, this.rules.size);
      this.draw();
      this.board.focus(heldCell(this.ships, grip));
    };
  }

  /** The ship in hand follows the focus, which stays on it at the board's edge. */
  private carry(cell: string): void {
    if (!this.held) return;
    this.change(moveShip(this.ships, this.held, cell, this.rules.size));
    this.board.focus(heldCell(this.ships, this.held));
  }

  /** With the focus on the board, a ship under it need not be picked up first. */
  private turn(): void {
    const focused = (document.activeElement as HTMLElement).dataset.cell;
    if (focused) this.held ??= gripAt(this.ships, focused);
    if (!this.held) {
      toast(words.pickFirst);
      return;
    }
    this.change(turnShip(this.ships, this.held, this.rules));
    if (focused) this.board.focus(heldCell(this.ships, this.held));
  }

  private putDown(): void {
    if (!this.held) return;
    announce(this.describe(this.held, words.putDown));
    this.held = undefined;
    this.draw();
  }

  private replace(ships: Ship[], news: string): void {
    if (this.stage !== "editing") return;
    this.ships = ships;
    this.held = undefined;
    this.draw();
    announce(news);
  }

  private async finish(): Promise<void> {
    const { ships } = this;
    const fault = this.fault();
    if (fault) return toast(fault);
    if (this.stage !== "editing") return;
    this.stage = "sending";
    this.putDown();
    this.layouts.keepAsLast(ships);
    await this.send(ships);
    if (this.stage === "sending") this.stage = "editing";
  }

  private change(ships: Ship[]): void {
    this.ships = ships;
    this.draw();
    if (this.held) announce(this.describe(this.held, words.inHand));
  }

  private describe({ ship }: Grip, state: string): string {
    const { name, cells } = this.ships[ship] as Ship;
    const clash = clashOf(this.ships, ship, this.rules)?.refusal.detail[lang] ?? "";
    return `${shipName(name, lang)} ${state}: ${[...new Set([cells[0], cells.at(-1)])].join("-")}. ${clash}`;
  }

  /** The trouble of the ship last in hand comes before any other's. */
  private fault(): string | undefined {
    const { ships, lastHeld, rules } = this;
    const checked = (lastHeld && clashOf(ships, lastHeld.ship, rules)) ?? checkLayout(rules, ships);
    return checked.ok ? undefined : checked.refusal.detail[lang];
  }

  private draw(): void {
    const { ships, held, rules, board } = this;
    this.lastHeld = held ?? this.lastHeld;
    if (ships !== this.opening) this.layouts.keepDraft(ships);
    board.draw({ marks: blankMarks(rules.size), ships });
    for (const [index, ship] of ships.entries()) {
      set(board.picture(ship), { "data-clash": Boolean(clashOf(ships, index, rules)), "data-held": false });
    }
    if (held) set(board.picture(ships[held.ship] as Ship), { "data-held": true });
    const fault = this.fault();
    if (!fault) clearToast();
    set(fill(this.verdict, fault ?? words.legal), { "data-fault": Boolean(fault) });
    set(this.ready, { "aria-disabled": Boolean(fault) });
  }
}
