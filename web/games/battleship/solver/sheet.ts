import { SHOT_RESULTS, type ShotResult } from "../../../../games/battleship/model/marks.ts";
import { RESULT_NAMES } from "../../../../games/battleship/model/names.ts";
import { cellsOf } from "../../../../games/battleship/salvo.ts";
import { lengthsIn, writeQuery } from "../../../../games/battleship/solver/address.ts";
import { answersOf, cellsMarked, type Position } from "../../../../games/battleship/solver/position.ts";
import { describeSolution, watersOf } from "../../../../games/battleship/solver/report.ts";
import type { Solution } from "../../../../games/battleship/solver/solve.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { announce } from "../../../ui/feedback.ts";
import { choiceField } from "../../../ui/fields.ts";
import { lang } from "../../../ui/language.ts";
import { trustedScript } from "../../../ui/trusted-script.ts";
import { BoardGrid } from "../board/board.ts";
import { showHeat } from "../board/heat.ts";
import { askRules } from "./rules-form.ts";
import workerAddress from "./solver.worker.ts?worker";
import { words } from "./words.ts";

/** The board and its controls. A mark shows at once, and its chances when the worker has them. */
export class Sheet {
  readonly element: HTMLElement;
  private readonly worker = new Worker(trustedScript(workerAddress));
  private readonly frame = h("div", { class: "frame" });
  private readonly summary = h("p", { class: "summary" });
  private readonly advice = h("p", { class: "solver-advice" });
  private readonly key = h("p", { class: "solver-key" });
  private readonly undoButton = button(words.undo, () => this.undo());
  private readonly answer = choiceField<ShotResult>(
    words.answer,
    SHOT_RESULTS.map((result) => [result, RESULT_NAMES[result][lang]]),
    "miss",
  );
  private board: BoardGrid;
  /** The latest, whose wrecks stay on the board until the next comes. */
  private solution?: Solution;
  private wipeHeat?: () => void;
  /** The position that the worker has. It gets one at a time, so quick taps pile up no work. */
  private asked?: Position;
  /** The marks that Clear took, for Undo to bring back. */
  private cleared?: Position;

  constructor(private position: Position) {
    const rules = button(words.rules, () => askRules(this.position, (changed) => this.show(changed)));
    const clear = button(words.clear, () => this.clear());
    this.element = h(
      "section",
      { class: "solver" },
      h("div", { class: "solver-head" }, h("h1", {}, words.title), this.summary),
      this.frame,
      h(
        "div",
        { class: "solver-controls" },
        this.answer.element,
        this.advice,
        h("div", { class: "row" }, this.undoButton, clear, rules),
        this.key,
      ),
    );
    this.worker.onmessage = ({ data }: MessageEvent<Solution>) => this.receive(data);
    this.worker.onerror = () => fill(set(this.advice, { "data-fault": true }), words.failed);
    this.board = this.layBoard();
    this.show(position);
  }

  private layBoard(): BoardGrid {
    const board = new BoardGrid(this.position.rules.size, words.board, { pick: (cell) => this.mark(cell) });
    fill(this.frame, board.element);
    this.solution = undefined;
    return board;
  }

  private mark(cell: string): void {
    const { marks } = this.position;
    const result = this.answer.value();
    if (answersOf(marks).get(cell) !== result)
      this.show({ ...this.position, marks: [...marks, { result, cell }] });
  }

  private undo(): void {
    const { marks } = this.position;
    if (marks.length > 0) this.show({ ...this.position, marks: marks.slice(0, -1) });
    else if (this.cleared) this.show(this.cleared);
  }

  private clear(): void {
    if (this.position.marks.length > 0) this.show({ ...this.position, marks: [] }, this.position);
  }

  private show(position: Position, cleared?: Position): void {
    const { rules, marks } = position;
    this.position = position;
    this.cleared = cleared;
    if (rules.size !== this.board.size) this.board = this.layBoard();
    this.board.draw(watersOf(position, this.solution), !rules.touching);
    fill(this.summary, `${rules.size} × ${rules.size} · ${lengthsIn(rules.fleet).join(" ")}`);
    set(this.undoButton, { "aria-disabled": marks.length === 0 && !cleared });
    set(this.frame, { "aria-busy": true });
    if (!this.asked) this.ask();
    history.replaceState(null, "", writeQuery(position));
  }

  private ask(): void {
    this.asked = this.position;
    this.worker.postMessage(this.position);
  }

  private receive(solution: Solution): void {
    const isStale = this.asked !== this.position;
    this.asked = undefined;
    if (isStale) this.ask();
    else this.draw(solution);
  }

  private draw(solution: Solution): void {
    this.solution = solution;
    const { board, position } = this;
    const { advice, key } = describeSolution(position, solution, lang);
    board.draw(watersOf(position, solution), !position.rules.touching);
    this.wipeHeat?.();
    if (solution.state === "open")
      this.wipeHeat = showHeat(board, solution.hint.chances, cellsOf(solution.hint.move));
    const blamed = solution.state === "impossible" && solution.culprit ? cellsMarked(solution.culprit) : [];
    for (const cell of board.cells) cell.classList.toggle("latest", blamed.includes(`${cell.dataset.cell}`));
    fill(set(this.advice, { "data-fault": solution.state === "impossible" }), advice);
    fill(this.key, position.marks.length > 0 ? key : `${words.howTo} ${key ?? ""}`);
    set(this.frame, { "aria-busy": false });
    if (this.element.isConnected) announce(advice);
  }
}
