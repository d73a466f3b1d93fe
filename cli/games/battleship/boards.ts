import type { Lang } from "../../../engine/language.ts";
import { columnLetter, makeCell } from "../../../games/battleship/cells.ts";
import type { Hint } from "../../../games/battleship/coach/schema.ts";
import { MARKS, markAt, SHOT_RESULTS } from "../../../games/battleship/marks.ts";
import { RESULT_NAMES, shipName } from "../../../games/battleship/names.ts";
import type { BoardView } from "../../../games/battleship/types.ts";
import { type Span, type Style, sideBySide, styled } from "../../shell/lines.ts";
import { BATTLESHIP_WORDS } from "./words.ts";

export interface TitledBoard {
  title: string;
  board: BoardView;
  /** The cell that was last fired at. */
  latest?: string;
}

/** Every state has its own character, so colour only ever adds to it. */
const SHIP = "S";
const LOOKS: Record<string, Style> = {
  [MARKS.none]: "dim",
  [MARKS.miss]: "cyan",
  [MARKS.hit]: "yellowBright",
  [MARKS.sunk]: "red",
  [SHIP]: "green",
};

/** From the least likely cells to the likeliest. */
const HEAT: Style[] = ["blue", "cyan", "green", "yellow", "redBright"];

export function drawBoards(left: TitledBoard, right: TitledBoard, lang: Lang, columns: number): Span[][] {
  return [...sideBySide(drawBoard(left, lang), drawBoard(right, lang), columns), drawLegend(lang)];
}

/** The chance of a ship in each cell of the enemy's board, with the best shot in reverse. */
export function drawHeatMap({ marks }: BoardView, { chances, move }: Hint): Span[][] {
  const highest = Math.max(...Object.values(chances));
  return drawGrid(marks.length, 3, (cell) => {
    const chance = chances[cell];
    if (chance === undefined) return symbol(markAt(marks, cell) as string);
    const heat = HEAT[Math.round((chance / highest) * (HEAT.length - 1))] ?? "dim";
    // Two digits keep the columns apart, and a cell shows 0 only if no ship can be there.
    const text =
      chance === 1 ? "!!" : `${chance > 0 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : 0}`;
    return { text, style: cell === move.cell ? [heat, "inverse"] : heat };
  });
}

function drawBoard({ title, board, latest }: TitledBoard, lang: Lang): Span[][] {
  const shipCells = new Set(board.ships.flatMap(({ cells }) => cells));
  const grid = drawGrid(board.marks.length, 2, (cell) => {
    const mark = markAt(board.marks, cell) as string;
    const span = symbol(mark === MARKS.none && shipCells.has(cell) ? SHIP : mark);
    return cell === latest ? { ...span, style: [span.style, "inverse"] } : span;
  });
  const inventory = board.inventory.map(({ name, count, size, afloat }): Span[] => [
    { text: `   ${afloat}/${count} ${shipName(name, lang)} (${size})`, style: afloat ? undefined : "dim" },
  ]);
  return [styled("bold", `   ${title}`), ...grid, ...inventory];
}

function drawGrid(size: number, cellWidth: number, draw: (cell: string) => Span): Span[][] {
  const indexes = Array.from({ length: size }, (_, index) => index);
  const header = indexes.map((column) => columnLetter(column).padStart(cellWidth)).join("");
  const rows = indexes.map((row) => [
    { text: `${row + 1}`.padStart(2) },
    ...indexes.flatMap((column) => {
      const span = draw(makeCell({ column, row }));
      return [{ text: " ".repeat(cellWidth - span.text.length) }, span];
    }),
  ]);
  return [[{ text: `  ${header}` }], ...rows];
}

function drawLegend(lang: Lang): Span[] {
  const shots = SHOT_RESULTS.map((result) => [MARKS[result], RESULT_NAMES[result][lang]] as const);
  return [[SHIP, BATTLESHIP_WORDS[lang].ship] as const, ...shots].flatMap(([mark, meaning]) => [
    { text: "   " },
    symbol(mark),
    { text: ` ${meaning}` },
  ]);
}

function symbol(text: string): { text: string; style: Style } {
  return { text, style: LOOKS[text] ?? "reset" };
}
