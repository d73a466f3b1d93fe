import { squareOf } from "../../../games/battleship/model/cells.ts";
import type { Hint } from "../../../games/battleship/model/coach-schema.ts";
import type { Ship } from "../../../games/battleship/model/fleet.ts";
import { isBesideWreck, MARKS, markAt, SHOT_RESULTS } from "../../../games/battleship/model/marks.ts";
import { AFLOAT, RESULT_NAMES, RULED_OUT, shipName } from "../../../games/battleship/model/names.ts";
import type { BoardView } from "../../../games/battleship/model/types.ts";
import { cellsOf } from "../../../games/battleship/salvo.ts";
import type { Lang } from "../../../words/language.ts";
import { outOfHundred } from "../../../words/numbers.ts";
import { drawGrid, type Span, type Style, sideBySide, styled } from "../../shell/lines.ts";
import { BATTLESHIP_WORDS } from "./words.ts";

export interface TitledBoard {
  title: string;
  board: BoardView;
  /** The cells of the last shot or salvo. */
  latest?: string[];
}

export interface Canvas {
  lang: Lang;
  columns: number;
  rows: number;
  /** Rows to leave free if possible, for lines that may follow with no redrawing. */
  spare: number;
  /** Draws each ship's ends, so that two that touch can be told apart. A script gets `S` for every cell. */
  shapes: boolean;
  /** Shows the water around a wreck, where ships may not touch. */
  apart?: boolean;
}

/** Every state has its own character, so colour only ever adds to it. */
const SHIP = "S";
const WATER = "~";
const HULLS = { across: "<=>", down: "^|v" };
const LOOKS: Record<string, Style> = {
  [MARKS.none]: "dim",
  [MARKS.miss]: "cyan",
  [WATER]: "cyan",
  [MARKS.hit]: "yellowBright",
  [MARKS.sunk]: "red",
};

/** From the least likely cells to the likeliest. */
const HEAT: Style[] = ["blue", "cyan", "green", "yellow", "redBright"];

/** Where rows are short, the lists of ships shrink to a line, and then the legend and that line go. */
export function drawBoards(left: TitledBoard, right: TitledBoard, canvas: Canvas): Span[][] {
  const pair = (list: (board: BoardView, lang: Lang) => Span[][]): Span[][] => {
    const draw = (titled: TitledBoard): Span[][] => [
      ...drawBoard(titled, canvas),
      ...list(titled.board, canvas.lang),
    ];
    return sideBySide(draw(left), draw(right), canvas.columns);
  };
  const brief = [...pair(countShips), drawLegend(canvas)];
  const layouts = [[...pair(listShips), drawLegend(canvas)], brief, pair(countShips), pair(() => [])];
  const within = (rows: number): Span[][] | undefined => layouts.find(({ length }) => length <= rows);
  return within(canvas.rows - canvas.spare) ?? within(canvas.rows) ?? brief;
}

/** The chance of a ship in each cell of the enemy's board, with the best shot in reverse. */
export function drawHeatMap({ marks }: Pick<BoardView, "marks">, { chances, move }: Hint): Span[][] {
  const highest = Math.max(...Object.values(chances));
  return drawGrid(marks.length, 3, (cell) => {
    const chance = chances[cell];
    if (chance === undefined) return symbol(markAt(marks, cell) as string);
    const heat = HEAT[Math.round((chance / highest) * (HEAT.length - 1))] ?? "dim";
    // Two digits keep the columns apart, and a cell shows 0 only if no ship can be there.
    const text = chance === 1 ? "!!" : outOfHundred(chance, 0);
    return { text, style: cellsOf(move).includes(cell) ? [heat, "inverse"] : heat };
  });
}

function drawBoard({ title, board, latest }: TitledBoard, { shapes, apart }: Canvas): Span[][] {
  const hulls = new Map(board.ships.flatMap((ship) => drawHull(ship, shapes)));
  const grid = drawGrid(board.marks.length, 2, (cell) => {
    const mark = markAt(board.marks, cell) as string;
    const empty = apart && isBesideWreck(board.marks, cell) ? WATER : mark;
    const span = symbol(mark === MARKS.none ? (hulls.get(cell) ?? empty) : mark);
    return latest?.includes(cell) ? { ...span, style: [span.style, "inverse"] } : span;
  });
  return [styled("bold", `   ${title}`), ...grid];
}

function drawHull({ cells }: Ship, shapes: boolean): [cell: string, symbol: string][] {
  if (!shapes || cells.length === 1) return cells.map((cell) => [cell, SHIP]);
  const across = new Set(cells.map((cell) => squareOf(cell).row)).size === 1;
  const hull = across ? HULLS.across : HULLS.down;
  return cells.map((cell, index) => [cell, hull.charAt(index === 0 ? 0 : index < cells.length - 1 ? 1 : 2)]);
}

function listShips({ inventory }: BoardView, lang: Lang): Span[][] {
  return inventory.map(({ name, count, size, afloat }): Span[] => [
    { text: `   ${afloat}/${count} ${shipName(name, lang)} (${size})`, style: afloat ? undefined : "dim" },
  ]);
}

/** The ships afloat, as count × size. */
function countShips({ inventory }: BoardView, lang: Lang): Span[][] {
  const counts = inventory.filter(({ afloat }) => afloat > 0).map(({ afloat, size }) => `${afloat}×${size}`);
  return [[{ text: `   ${AFLOAT[lang]}: ${counts.join(" ") || 0}` }]];
}

function drawLegend({ lang, shapes, apart }: Canvas): Span[] {
  const ship = shapes ? `${HULLS.across} ${HULLS.down} ${SHIP}` : SHIP;
  const shots = SHOT_RESULTS.map((result) => [MARKS[result], RESULT_NAMES[result][lang]] as const);
  const water = apart ? [[WATER, RULED_OUT[lang]] as const] : [];
  return [[ship, BATTLESHIP_WORDS[lang].ship] as const, ...shots, ...water].flatMap(([mark, meaning]) => [
    { text: "   " },
    symbol(mark),
    { text: ` ${meaning}` },
  ]);
}

function symbol(text: string): { text: string; style: Style } {
  return { text, style: LOOKS[text] ?? "green" };
}
