// A solution, for a page or a terminal to draw.
import type { Lang } from "../../../words/language.ts";
import { describeHint } from "../coach/advice.ts";
import type { Ship } from "../model/fleet.ts";
import { blankMarks, withShot } from "../model/marks.ts";
import { RESULT_NAMES } from "../model/names.ts";
import { fleetDoesNotFit } from "../placement/refusals.ts";
import { answersOf, cellsMarked, type Position, spellMark } from "./position.ts";
import type { Solution } from "./solve.ts";

const en = {
  won: "The whole fleet is sunk.",
  impossible: (mark: string): string =>
    `No layout of the fleet fits these marks. They stopped fitting at ${mark}.`,
  inDoubt: "The sunk ships can be read in several ways, and all are weighed.",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    won: "Toda la flota está hundida.",
    impossible: (mark) =>
      `Ninguna colocación de la flota encaja con estas marcas. Dejaron de encajar en ${mark}.`,
    inDoubt: "Los barcos hundidos admiten varias lecturas, y se tienen en cuenta todas.",
  },
  ca: {
    won: "Tota la flota és enfonsada.",
    impossible: (mark) =>
      `Cap col·locació de la flota no encaixa amb aquestes marques. Han deixat d'encaixar a ${mark}.`,
    inDoubt: "Els vaixells enfonsats admeten diverses lectures, i es tenen en compte totes.",
  },
};

/** What to do, and how to read the figures, if there are any. */
export function describeSolution(
  { rules, announced }: Position,
  solution: Solution,
  lang: Lang,
): { advice: string; key?: string } {
  const words = WORDS[lang];
  if (solution.state === "won") return { advice: words.won };
  if (solution.state === "open") {
    const { advice, key } = describeHint(solution.hint, lang);
    return { advice, key: solution.inDoubt && announced ? `${words.inDoubt} ${key}` : key };
  }
  const { culprit } = solution;
  if (!culprit) return { advice: fleetDoesNotFit(rules).refusal.detail[lang] };
  return { advice: words.impossible(`${spellMark(culprit)} (${RESULT_NAMES[culprit.result][lang]})`) };
}

/** The board's marks, as a match's view has them, and the ships known to have sunk. */
export function watersOf(
  { rules, marks }: Position,
  solution?: Solution,
): { marks: string[]; ships: Ship[] } {
  const ships = solution && "wrecks" in solution ? solution.wrecks : [];
  const answers = answersOf(marks);
  const sunk = [
    ...marks.filter(({ end }) => end).flatMap(cellsMarked),
    ...ships.flatMap(({ cells }) => cells),
  ];
  for (const cell of sunk) if (answers.get(cell) === "hit") answers.set(cell, "sunk");
  return {
    marks: [...answers].reduce(
      (rows, [cell, result]) => withShot(rows, { cell, result }),
      blankMarks(rules.size),
    ),
    ships,
  };
}
