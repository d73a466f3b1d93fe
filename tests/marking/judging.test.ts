// The rule of marking, on dialogues that are written out. `<` starts a typed answer.
import { describe, expect, test } from "vitest";
import { describeMarks, markRows } from "../../cli/marking/report.ts";
import { literals } from "../../hand-ins/java-text.ts";
import { EXERCISE_WORDS } from "../../marking/exercise-words.ts";
import { NOTE_WORDS } from "../../marking/note-words.ts";
import { studentPage } from "../../marking/reports/student-page.ts";
import { fileNames } from "../../marking/reports/write.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import { LANGS } from "../../words/language.ts";
import { makeCsv } from "../../words/spreadsheet.ts";
import { keyOf, marked, saw } from "./dialogues.ts";

const QUOTED = [
  "Your number?",
  "It is a ",
  "dog",
  "frog",
  " is prime",
  " is not prime",
  "Mean: ",
  "You win",
  "You lose",
];
const GAMES = [
  "Your number?\n<7\n7 is prime\nMean: 3.5\nIt is a dog\nYou win",
  "Your number?\n<8\n8 is not prime\nMean: 4.0\nIt is a frog\nYou lose",
  "Your number?\n<11\n11 is prime\nMean: 5.5\nIt is a frog\nYou win",
  "Your number?\n<9\n9 is not prime\nMean: 4.5\nIt is a dog\nYou lose",
];
const key = keyOf({ main: GAMES }, QUOTED);
const changed = (...changes: [string | RegExp, string][]) =>
  marked(
    key,
    GAMES.map((game) => changes.reduce((text, [from, to]) => text.replaceAll(from, to), game)),
  );

describe("a slip of wording costs a tenth of a point once, however often it shows", () => {
  test.each([
    ["Mean:", "Mean", "It lacks a colon."],
    ["Mean:", "Mean =", 'It has " =" in place of a colon.'],
    ["Mean", "\tMean", "It adds a tab."],
    ["Mean", "Me\u200ban", "an invisible character (U+200B)"],
    ["Mean", "Me\u0430n", '"а" (U+0430) in place of "a"'],
    ["You ", "you ", "The capitals differ."],
    ["prime", "príme", "The accents differ."],
    [/(\d)\.(\d)/g, "$1,$2", "is written another way"],
    ["4.0", "4", "is written another way"],
    ["3.5", "3.5000000000000004", "is written another way"],
    ["prime\n", "prime", "It lacks a line break."],
    ["Mean: ", "Mean:\n", "a line break in place of a space"],
    ["frog", "forg", '"It is a forg"'],
    ["Mean:", "Average:", '"Average: 3.5"'],
    [/Mean: (.*)/g, "$1 mean", '"3.5 mean"'],
    ["Mean: ", "", 'it printed "3.5"'],
    ["Your number?", "Type one from 1 to 99:", '"Type one from 1 to 99:"'],
    ["Your number?\n", "", 'It did not print "Your number?".'],
    ["You win", "Well done, you win", '"Well done, you win"'],
    ["Your number", "======\nYour number", '"======", which was not expected'],
    [/$/g, "\nBye", '"Bye", which was not expected'],
  ])("%j as %j", (from, to, note) => {
    expect(changed([from, to])).toMatchObject({ total: 9.9, notes: [expect.stringContaining(note)] });
  });

  test("blank lines, spaces at the end and the form of an accent cost nothing", () => {
    expect(changed([/(e|\d)$/gm, "$1 \t\r\n"], [/^(<\d+) \t\r/gm, "$1"])).toMatchObject({
      total: 10,
      notes: [],
    });
    expect(marked(keyOf({ a: ["és"] }, ["és"]), ["és".normalize("NFD")]).total).toBe(10);
  });

  test("colours and clearing the screen cost nothing", () => {
    const coloured = changed(
      [/Mean: (.*)/g, "\x1b[1mMean: \x1b[33m$1\x1b[0m"],
      ["Your", "\x1b[H\x1b[2JYour"],
    );
    expect(coloured).toMatchObject({ total: 10, notes: [] });
    expect(changed(["Mean:", "\x1b[32mAverage:"]).total).toBe(9.9);
    expect(literals(String.raw`f("\033[32mAverage")`)).toEqual(["\x1b[32mAverage"]);
  });

  test("all slips together cost the wording's share, which an exercise may set", () => {
    const sloppy = GAMES.map(
      (game) => `Hello\n${game.replace("Mean: ", "MEAN ").replace("?", " ?!").replace(".", ",")}\nBye`,
    );
    expect(marked(key, sloppy).total).toBe(9.5);
    expect(marked(keyOf({ main: GAMES }, QUOTED, "wording = 2"), sloppy).total).toBe(8);
    expect(marked(keyOf({ main: GAMES }, QUOTED, "wording = 0"), sloppy).total).toBe(10);
  });
});

describe("a fault of behaviour fails its cases, however few letters differ", () => {
  test.each([
    ["3.5", "3.6", 1],
    ["3.5", "-3.5", 1],
    ["3.5", "3.5 7", 1],
    ["dog", "frog", 2],
    ["dog", "null", 2],
    ["dog", "dog dog", 2],
    ["8 is not", "8 is", 1],
    ["7 is", "7 is not", 1],
    ["You win", "You lose", 2],
    ["You win", "You do not win", 2],
    ["You win", "The bank wins", 2],
    ["You win", "You win\nYou lose", 2],
    ["\nYou lose", "", 2],
    ["Mean: 4.0\n", "", 1],
    ["Mean: 4.0", "Mean: 4.0\nMean: 4.0", 1],
    ["Mean: 4.0", "Mean: 4.0\n8", 1],
    ["<7\n", "", 1],
  ])("%j as %j", (from, to, failed) => {
    expect(changed([from, to]).total).toBe(9 - failed * 2.5);
  });

  test.each([
    ["true", "false"],
    ["aloh", "alo"],
    ["Anna", "anna"],
    ["two words", "two  words"],
    ["  *\n ***", " *\n ***"],
    ["*\n**", "*\n**\n***"],
    ["1 2 3", "1 2"],
    ["12345678901234567890", "12345678901234567891"],
    ["Name: Anna", "Name: Ana"],
  ])("what was worked out must be the same: %j as %j", (right, own) => {
    expect(marked(keyOf({ a: [right] }, ["*", " ", "Name: "]), [own]).total).toBe(0);
  });

  test("an outcome that the solution has, though no case shows it, is no rewording", () => {
    const key = keyOf({ a: ["2 is even\nYou win", "4 is even\nYou win"] }, [
      " is even",
      " is odd",
      "You win",
      "You lose",
    ]);
    expect(marked(key, ["2 is odd\nYou win", "4 is even\nYou lose"]).total).toBe(0);
  });

  test("a list may be parted in another way", () => {
    expect(marked(keyOf({ a: ["[1, 2, 3]"] }, []), ["[1,2,3]"]).total).toBe(9.9);
  });

  test("a student's own words may not mean two things", () => {
    const key = keyOf({ a: ["2 is even", "4 is even", "3 is odd"] }, [" is even", " is odd"]);
    expect(marked(key, ["2 es par", "4 es par", "3 es impar"]).total).toBe(9.8);
    expect(marked(key, ["2 es par", "4 es par", "3 es par"]).tasks.a).toBe(5.57);
  });

  test("the least fault, in the smallest task, scores under every slip at once", () => {
    const numbers = Array.from({ length: 50 }, (_, index) => `${index}`);
    const key = keyOf({ main: GAMES, small: numbers }, QUOTED, "", [9.75, 0.25]);
    const sloppy = GAMES.map(
      (game) => `A\n${game.toUpperCase().replace(":", "").replace("?", "")}\nBye\nNow`,
    );
    const [fault, slips] = [
      marked(key, [...GAMES, ...numbers.with(3, "4")]),
      marked(key, [...sloppy, ...numbers]),
    ];
    expect(fault.total).toBe(9.75);
    expect(slips.total).toBeGreaterThan(9.8);
  });

  test("so it does with any wording that an exercise may set, and another is refused at its line", () => {
    const numbers = Array.from({ length: 300 }, (_, index) => `${index}`);
    const sloppy = GAMES.map(
      (game) => `Hello\n${game.replace("Mean: ", "MEAN ").replace("?", " ?!").replace(".", ",")}\nBye`,
    );
    const withWording = (wording: number, points = [9, 1]) =>
      keyOf({ main: GAMES, small: numbers }, QUOTED, `wording = ${wording}`, points);
    for (const key of [withWording(0.99), withWording(1, [8.8, 1.2])])
      expect(marked(key, [...GAMES, ...numbers.with(3, "4")]).total).toBeLessThan(
        marked(key, [...sloppy, ...numbers]).total,
      );
    expect(() => withWording(1)).toThrow(/toml:3: "wording" must be .* the smallest task/);
  });

  test("an exception must be of the solution's class, and its message is wording", () => {
    const threw = (detail: string) => saw("", { ending: "threw", detail });
    const key = keyOf({ a: [threw("java.lang.IllegalArgumentException: no")] }, []);
    expect(marked(key, [threw("java.lang.IllegalArgumentException: no")]).total).toBe(10);
    expect(marked(key, [threw("java.lang.IllegalArgumentException")]).total).toBe(9.9);
    expect(marked(key, [threw("java.lang.Error")]).notes).toEqual([
      "a (−10): It threw java.lang.Error. [a #1]",
    ]);
    expect(marked(key, [""]).notes[0]).toContain("It should have thrown java.lang.IllegalArgumentException.");
  });

  test("a case that does not compile costs only that case", () => {
    const uncompiled = saw("", { ending: "uncompiled", detail: "incompatible types" });
    expect(marked(key, [uncompiled, ...GAMES.slice(1)]).total).toBe(6.5);
  });
});

describe("notes", () => {
  test("there is one for each cause, the most costly first, and their costs add up to what was lost", () => {
    const { notes, causes, total } = changed(
      ["Mean:", "Mean"],
      ["7 is", "7 is not"],
      ["You lose", "You win"],
    );
    expect(notes).toEqual([
      'main (−5): Expected "You lose", but it printed "You win". [main #2; typed 8] Cases failed: 2.',
      'main (−3.5): Expected "7 is prime", but it printed "7 is not prime". [main #1; typed 7]',
      expect.stringContaining("(−0.1)"),
    ]);
    expect(causes.reduce((sum, { cost }) => sum + cost, total)).toBeCloseTo(10);
  });

  test.each([
    ["<7\n", "", 'It printed "7 is prime" when it should have read an answer.'],
    [/\n<7.*/gs, "", "It finished when it should have read another answer."],
    ["You win", "You win\nAgain?\n<", 'It asked for an answer ("Again?") when it should have finished.'],
    ["You win", "You win\nYou win", 'It printed "You win" when it should have finished.'],
  ])("the first thing to go wrong is named: %j as %j", (from, to, note) => {
    expect(changed([from, to]).notes).toEqual([expect.stringContaining(note)]);
  });

  test.each([
    ["a statement that prints a number for every name", [[/dog|frog/g, "4"]]],
    ["two outcomes that are swapped", [[/win|lose/g, (one) => (one === "win" ? "lose" : "win")]]],
  ])("%s is one cause", (_, changes) => {
    expect(changed(...changes).notes).toEqual([expect.stringContaining("Cases failed: 4.")]);
  });

  test("a skeleton that prints nothing is one cause, and is not blamed for its numbers", () => {
    const key = keyOf({ a: [saw("Icy", {}, [1])], b: [saw("Quick", {}, [2])] }, ["Icy", "Quick"]);
    expect(marked(key, ["", ""]).notes).toEqual([
      'a, b (−10): It did not print "Icy". [a #1; random 1] Cases failed: 2.',
    ]);
  });

  test("a method that is wrong for one number explains the later cases that are dealt it", () => {
    const dealt = (text: string) => saw(text, {}, [9]);
    const key = keyOf({ value: ["0.5"], turn: [dealt("Total: 0.5")] }, ["Total: "]);
    key.trials[0].case.code = "System.out.println(Game.value(9));";
    expect(marked(key, ["9", dealt("Total: 9")]).notes).toEqual([
      'value, turn (−10): Expected "0.5", but it printed "9". [Game.value(9)] Cases failed: 2.',
    ]);
  });

  test("answers that are taken the other way round are one cause", () => {
    const [stands, goesOn] = ["Card: 3\nMore?\n<0\n3", "Card: 3\nMore?\n<1\nCard: 4\nMore?\n<0\n7"];
    const key = keyOf({ turn: [stands, goesOn] }, ["Card: ", "More?"]);
    expect(marked(key, ["Card: 3\nMore?\n<0\nCard: 1", "Card: 3\nMore?\n<1\n3"]).notes).toHaveLength(1);
  });

  test("picking from the whole list, where the solution leaves out what was picked, is one cause", () => {
    const picks = (text: string, ...bounds: number[]) => {
      const draws = bounds.map((bound) => ({ drew: 0, origin: 0, bound, call: `nextInt(${bound})` }));
      return saw("", { dialogue: [...draws, { printed: text }] });
    };
    const key = keyOf({ a: [picks("Ice\nFire", 5, 4), picks("Fire\nIce", 5, 4)] }, ["Ice", "Fire"]);
    expect(marked(key, [picks("Ice\nIce", 5, 5), picks("Fire\nIce", 5, 5)]).notes).toEqual([
      expect.stringContaining("nextInt(5) chooses among 5 numbers, and should among 4"),
    ]);
    // A range that is wrong by itself does not hide a second fault.
    expect(marked(key, [picks("Ice\nIce", 9, 9), picks("Fire\nIce", 9, 9)]).notes).toHaveLength(2);
  });

  test("a method that is mostly wrong explains a wrong number in main, and not a wrong outcome", () => {
    const key = keyOf({ sum: ["10", "3", "7"], main: GAMES }, QUOTED);
    const notesOf = (sums: string[], from: string, to: string) =>
      marked(key, [...sums, ...GAMES.map((game) => game.replace(from, to))]).notes;
    expect(notesOf(["9", "2", "7"], "3.5", "3.0")).toEqual([expect.stringMatching(/^sum, main .*"10"/)]);
    expect(notesOf(["9", "2", "7"], "You win", "You lose")).toHaveLength(2);
    expect(notesOf(["9", "3", "7"], "3.5", "3.0")).toHaveLength(2);
  });

  test("nothing of a hidden case is in a note or on the page", () => {
    const key = keyOf({ a: ["1", "<4321\n8765", "<4321\nSum: 8765", "2468"] }, ["Sum: "]);
    for (const trial of key.trials.slice(1)) Object.assign(trial.case, { hidden: true, code: "f(4321);" });
    const threw = saw("", { ending: "threw", detail: "java.lang.Error: 4321" });
    const mark = marked(key, ["1", "<4321\n5555", "<4321\nSum 8765", threw]);
    expect(mark.notes).toEqual([
      "a (−6): It failed in a hidden case. Cases failed: 2.",
      "a (−0.1): Its wording differs in a hidden case.",
    ]);
    expect(JSON.stringify(mark) + studentPage(mark, key.exercise, "en")).not.toMatch(/4321|8765|5555|2468/);
  });

  test.each(LANGS)("every sentence in %s says all that it is given", (lang) => {
    for (const words of [NOTE_WORDS, MARKING_WORDS, EXERCISE_WORDS]) {
      for (const say of Object.values(words[lang]).filter((one) => typeof one === "function")) {
        const given = Array.from({ length: say.length }, (_, index) => `<${index}>`);
        for (const part of given) expect(say(...given)).toContain(part);
      }
    }
  });
});

describe("a student's page", () => {
  test.each(LANGS)("in %s shows both dialogues, and their name and output stay text", (lang) => {
    const mark = { ...changed(["You win", "</pre><script>\u202e"]), name: "<img src=x>" };
    const page = studentPage(mark, key.exercise, lang);
    expect(page.match(/Your number\?\n<kbd>7<\/kbd>\n7 is prime/g)).toHaveLength(2);
    expect(page).not.toMatch(/<script|<img|\u202e|undefined|NaN/);
  });

  test("of an endless loop is short", () => {
    const endless = saw(`${"x".repeat(5000)}\n${"again\n".repeat(2000)}`, { ending: "output" });
    const page = studentPage(marked(key, [endless, ...GAMES.slice(1)]), key.exercise, "en");
    expect(page.length).toBeLessThan(5000);
  });

  test("has a file's name that is its own on every system", () => {
    expect(fileNames(["Núria Puig", "núria puig", "../a:b", "index", "NUL", "?"])).toEqual(
      ["Núria Puig", "núria puig (2)", "a b", "index (2)", "NUL (2)", "_"].map((name) => `${name}.html`),
    );
  });
});

test("quoted text is read without comments, and with its escapes", () => {
  expect(literals(String.raw`// "no"${"\n"} f("T\'ha \u00e9s\tx", 'c', """${"\n"}a""");`)).toEqual([
    "T'ha és\nx",
    "c",
    "\na",
  ]);
});

test("a spreadsheet in Spanish has decimal commas", () => {
  const mark = { name: "Anna", total: 9.15, tasks: { main: 9.15 }, notes: ["one", "two"], causes: [] };
  expect(makeCsv(markRows([mark], key.exercise, "es"), "es").split("\r\n")[1]).toBe(
    'Anna;9,15;9,15;"one\ntwo"',
  );
});

test.each(LANGS)("the table in %s keeps full names and broken rules within 80 columns", (lang) => {
  const names = ["getCardValue", "getCardText", "playComputerTurn", "playUserTurn", "main"];
  const student = {
    name: "Maria del Carmen Fernández-Villaverde i Puigdomènech",
    total: 6.25,
    tasks: Object.fromEntries(names.map((name) => [name, 1.25])),
    notes: [],
    brokenRules: ["package", "tag"],
  };
  const scheme = { tasks: names.map((name) => ({ name, points: 2 })), handIn: {} };
  const lines = describeMarks({ students: [student], alike: [] }, scheme, lang).map((line) =>
    typeof line === "string" ? line : line[0].text,
  );
  const table = lines.slice(lines.findIndex((line) => line.startsWith("#1 getCardValue, #2 getCardText")));
  expect(Math.max(...table.map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(table.join("\n")).toMatch(
    /#5 main\n.*#5.*\n.*\n {2}Maria .*6.25( +1.25){5} +pa.*\n.*Puigdomènech$/s,
  );
});
