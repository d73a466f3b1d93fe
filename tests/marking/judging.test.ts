import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { markRows } from "../../cli/marking/report.ts";
import { CARDS } from "../../games/set-i-mig/cards.ts";
import { judgeTask } from "../../marking/judge.ts";
import { NOTE_WORDS } from "../../marking/note-words.ts";
import { makeScheme } from "../../marking/scheme.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import { LANGS } from "../../words/language.ts";
import { makeCsv } from "../../words/spreadsheet.ts";

const scheme = makeScheme();
const [, getCardText, computerTurn, userTurn, main] = scheme;

/** The notes on a task's first case alone. */
function notesOn(task, observed) {
  const all = { ending: "returned", output: "", dealt: 1, ...observed };
  return judgeTask({ ...task, cases: task.cases.slice(0, 1) }, [all], NOTE_WORDS.en).notes.join();
}

test("the whole game's first cases are the brief's examples", () => {
  for (const [index, name] of ["bust", "win", "bank"].entries()) {
    const example = readFileSync(join(import.meta.dirname, `../cases/set-i-mig-${name}.txt`), "utf8");
    expect(main.cases[index].lines.map(({ text }) => `${text}\n`).join("")).toBe(example);
  }
});

test("each task that deals meets all ten cards, and each turn ends on 7.5 and just over", () => {
  for (const { cases } of [computerTurn, userTurn, main]) {
    expect(new Set(cases.flatMap(({ cards }) => cards))).toEqual(new Set(CARDS));
  }
  expect(computerTurn.cases.map(({ argument, value }) => [Number(argument), value])).toEqual([
    [6, 6.5],
    [5, 5],
    [0.5, 0.5],
    [7.5, 7.5],
    [7.5, 8],
    [6.5, 10],
  ]);
  expect(userTurn.cases.map(({ value }) => value)).toEqual([6, 0.5, 7, 7.5, 8, 8]);
});

const DRAWS = "L'ordinador ha tret un: rei\nL'ordinador ha tret un: 6\n";

test.each([
  [DRAWS, /^$/],
  [`El teu resultat és: 6.0\r\n\r\n${DRAWS}Guanya la banca \t`.normalize("NFD"), /^$/],
  [`${DRAWS}El resultat de l'ordinador és: 6,5`, /Line 3: expected no more output or ".*6.5", got ".*6,5"/],
  [`${DRAWS}Guanya la banca\nAdeu`, /Line 4: expected no more output, got "Adeu"/],
  [`\t${DRAWS}`, /Line 1: .* got "\\tL'ordinador/],
  ["x".repeat(500), /got "x{120}…"/],
])("a turn may sum up, but only rightly: %#", (output, note) => {
  expect(notesOn(computerTurn, { output, detail: "6.5" })).toMatch(note);
});

test("a range that is too wide, and a null, are named", () => {
  const observed = { output: DRAWS, detail: "6.5", wrongDeal: "nextInt(1, 12)" };
  expect(notesOn(computerTurn, observed)).toContain(
    "nextInt(1, 12) does not give exactly the cards 1 to 10.",
  );
  expect(notesOn(computerTurn, { ...observed, wrongDeal: "nextInt(9)" })).toContain("can never deal a king");
  expect(notesOn(getCardText, {})).toBe('getCardText(1): Expected it to return "1", got null.');
});

test("a spreadsheet in Spanish has decimal commas, and tells two of one name apart", () => {
  const tasks = { getCardValue: 1, getCardText: 0.9, playComputerTurn: 3, playUserTurn: 3, main: 1.25 };
  const mark = { name: "SetIMig", total: 9.15, tasks, notes: ["one", "two"] };
  const unmarked = { name: "b", total: null, tasks: {}, notes: ["why"], brokenRules: ["package", "tag"] };
  const csv = makeCsv(markRows([mark, unmarked], { tasks: scheme, handIn: { tag: "v1" } }, "es"), "es");
  expect(csv.split("\r\n").slice(1, 3)).toEqual([
    'SetIMig;9,15;1;0,9;3;3;1,25;"one\ntwo";',
    "b;;;;;;;why;paquete, etiqueta",
  ]);
});

test.each(LANGS)("every sentence in %s says all that it is given", (lang) => {
  for (const say of Object.values({ ...NOTE_WORDS[lang], ...MARKING_WORDS[lang] })) {
    if (typeof say !== "function") continue;
    const given = Array.from({ length: say.length }, (_, index) => `<${index}>`);
    for (const part of given) expect(say(...given)).toContain(part);
  }
});
