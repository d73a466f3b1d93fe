import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Gradebook } from "../../../marking/gradebook/gradebook.ts";
import { GRADEBOOK_WORDS } from "../../../marking/gradebook/words.ts";
import { LANGS } from "../../../words/language.ts";
import { useDownloads } from "../../hand-ins/support.ts";
import { Moodle } from "./moodle.ts";

const { folderOf } = useDownloads();
const STUDENTS = [
  { id: 101, name: "Anna Puig" },
  { id: 102, name: "Anna Puig", grade: 5, comments: "<p>See me.</p>" },
  { id: 103, name: "Biel O'Neill" },
  { id: 104, name: "Carla Núñez" },
  { id: 105, name: "Dani", grade: 1 },
  { id: 106, name: "Eva", locked: true },
  { id: 107, name: "Ferran" },
];
const MARKS = [
  { name: "Anna Puig (101)", participant: "101", total: 10, notes: [] },
  { name: "Anna Puig (102)", participant: "102", total: 9.15, notes: ['=got "<b>\\", & more', "two"] },
  { name: "nunez_carla", total: 0, notes: [] },
  { name: "Dani", participant: "105", total: null, notes: ["Not marked"] },
  { name: "Eva", participant: "106", total: 7, notes: ["one"] },
  { name: "Ferran (107)", participant: "107", total: 7, notes: [] },
  { name: "ferran", total: 8, notes: [] },
  { name: "Anna Puig", total: 8, notes: [] },
];

async function fill(worksheet: string | Buffer, marks = MARKS, encoding?: string) {
  const path = join(folderOf({ "Grades.csv": worksheet }), "Grades.csv");
  const gradebook = await Gradebook.open(path, marks, "en", encoding);
  const lines = await gradebook.fill(marks, 10);
  expect(readFileSync(path)).toEqual(Buffer.from(worksheet));
  expect(gradebook.copy).toBe(path.replace(".csv", "-marked.csv"));
  return { lines, csv: readFileSync(gradebook.copy, "utf8") };
}

test.each([
  ["en", 100, 91.5],
  ["es", 10, 9.15],
  ["ca", 3, 2.745],
])(
  "Moodle in %s takes the marks out of %d, twice over, and the rest stays",
  async (lang, maximum, scaled) => {
    const moodle = new Moodle(lang, maximum, STUDENTS);
    moodle.upload((await fill(moodle.download())).csv);
    moodle.upload((await fill(moodle.download())).csv);
    const ours = `<div class='sobremesa'><p>=got "&lt;b&gt;&#92;", &amp; more</p> <p>two</p></div>`;
    const [first, second, biel, carla, ...rest] = STUDENTS;
    expect(moodle.students).toEqual([
      { ...first, grade: maximum },
      { ...second, grade: scaled, comments: `<p>See me.</p>${ours}` },
      biel,
      { ...carla, grade: 0 },
      ...rest,
    ]);
  },
);

test("the teacher is told of every row and mark that is left over", async () => {
  const { lines, csv } = await fill(new Moodle("en", 10, STUDENTS).download());
  expect(lines).toEqual([
    expect.stringMatching(/^Rows filled: 3 of 7. .*Grades-marked.csv$/),
    "Handed nothing in: Biel O'Neill",
    "Not marked, so left as they were: Dani",
    "More than one hand-in, so left as they were: Ferran",
    "Locked in Moodle, so left as they were: Eva",
    "Had another grade, which the upload will replace: Anna Puig",
    "No row of their own in the worksheet: Anna Puig",
  ]);
  expect(csv).toContain(`\nParticipant 103,Biel O'Neill,-,,10.00,Yes,"1 March 2027, 9:00",-,\n`);
});

test("a group's mark goes to its members, and not to the participant with the group's number", async () => {
  const moodle = new Moodle("ca", 10, [
    { id: 1, name: "Anna", group: "Grup_A" },
    { id: 2, name: "Biel", group: "Grup_A" },
    { id: 3, name: "Carla", group: "Grup B" },
    { id: 4, name: "Dani", group: "Grup C" },
  ]);
  const marks = [
    { name: "Grup A", participant: "3", total: 8, notes: [] },
    { name: "Grup C-Dani", participant: "4", total: 6, notes: [] },
    { name: "Grup D", participant: "3", total: 4, notes: [] },
  ];
  moodle.upload((await fill(moodle.download(), marks)).csv);
  expect(moodle.students.map(({ grade }) => grade)).toEqual([8, 8, undefined, 6]);
});

const SPANISH = new Moodle("es", 10, STUDENTS).download();
const BARE = SPANISH.slice(1);
const withDelimiter = (sign: string) => BARE.replace(/("[^"]*")|,/g, (_, quoted) => quoted ?? sign);

test.each<[string, string | Buffer, string?]>([
  ["semicolons and CRLF", withDelimiter(";").replaceAll("\n", "\r\n")],
  ["tabs in UTF-16", Buffer.from(`\ufeff${withDelimiter("\t")}`, "utf16le")],
  ["windows-1252, when told", Buffer.from(BARE, "latin1"), "windows-1252"],
  ["a title, and empty rows and columns", `Notas "M03\n\n${BARE.replace(/^(.+)$/gm, ",$1,,")},,,\n\n`],
  ["no empty cell at a line's end", BARE.replaceAll(",\n", "\n")],
])("a worksheet saved with %s gives the same copy", async (_, worksheet, encoding) => {
  expect((await fill(worksheet, MARKS, encoding)).csv).toBe((await fill(SPANISH)).csv);
});

test.each<[string | Buffer, string]>([
  ["name,mark\nAnna,1\n", "is not Moodle's grading worksheet"],
  [BARE.replace("(calificación)", ""), "is not Moodle's grading worksheet"],
  [Buffer.from(BARE, "latin1"), "is not UTF-8"],
  [BARE.replace("Calificación máxima", "Escala"), "is graded on a scale"],
  [BARE.replace("Calificación máxima", "Otra"), 'has no column "Maximum grade"'],
  [BARE.replace("10,00", "0,00"), 'Grades.csv:2: the maximum grade must be a number above 0, and is "0,00"'],
  [BARE.replace("Dani", "Dani,,,,,,,,Roca"), "Grades.csv:6: this is not a participant's row"],
  [`${BARE}Media,,,7\n`, "Grades.csv:9: this is not"],
  [`${BARE}"Participante 108,`, "Grades.csv:9: this is not"],
  [new Moodle("en", 10, [{ id: 7, name: "Eva" }]).download(), "None of these students is in"],
])("a worksheet is refused before anyone is marked: %#", async (worksheet, message) => {
  await expect(fill(worksheet)).rejects.toThrow(message);
});

test("so is one that is not there", async () => {
  await expect(Gradebook.open(join(folderOf({ a: "" }), "b.csv"), [], "en")).rejects.toThrow(
    "cannot be read",
  );
});

test.each(LANGS)("every sentence in %s says all that it is given", (lang) => {
  for (const say of Object.values({ ...GRADEBOOK_WORDS[lang], ...GRADEBOOK_WORDS[lang].asked })) {
    if (typeof say !== "function") continue;
    const given = Array.from({ length: say.length }, (_, index) => `<${index}>`);
    for (const part of given) expect(say(...given)).toContain(part);
  }
});
