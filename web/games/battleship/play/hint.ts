import { describeHint } from "../../../../games/battleship/coach/advice.ts";
import type { Hint } from "../../../../games/battleship/model/coach-schema.ts";
import { cellsOf } from "../../../../games/battleship/salvo.ts";
import { h } from "../../../ui/dom.ts";
import { announce } from "../../../ui/feedback.ts";
import { lang } from "../../../ui/language.ts";
import type { BoardGrid } from "../board/board.ts";
import { showHeat } from "../board/heat.ts";

/** Shows the heat map with the focus on the best shot, so that Enter fires it. Gives the way to wipe it. */
export function showHint(board: BoardGrid, hint: Hint): () => void {
  const { move, chances, rough } = hint;
  const { advice, key } = describeHint(hint, lang);
  const cells = cellsOf(move);
  const note = h("p", { class: "advice" }, h("b", {}, advice), " ", key);
  const wipe = showHeat(board, chances, cells);
  board.element.closest(".frame")?.after(note);
  board.focus(cells[0]);
  announce(rough ? `${advice} ${key}` : advice);
  return () => {
    wipe();
    note.remove();
  };
}
