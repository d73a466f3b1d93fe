import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { READING_WORDS } from "../../hand-ins/reading/words.ts";
import { SOURCE_WORDS } from "../../hand-ins/source-words.ts";
import { LANGS } from "../../words/language.ts";
import { type Files, within, zip } from "../marking/submissions.ts";
import { packageOf, project, source, useDownloads } from "./support.ts";

const { folderOf, find } = useDownloads();
const zipped = (user: string) => zip(within("M03", project(user)));

/** Each student, and whose exercises their hand-in holds. */
async function rows(...paths: string[]) {
  const { handIns, found } = await find(...paths);
  const students = {};
  for (const { name, read } of handIns) {
    const { files } = await read((path) => path.endsWith(".java"));
    students[name] = files.map(({ bytes }) => /itb\.(\w+)/.exec(`${bytes}`)?.[1] ?? "?").join();
  }
  return { students, found };
}

const CLASSES: [layout: string, Files, Record<string, string>][] = [
  [
    "Moodle's download, in folders",
    {
      "Anna Puig_101_assignsubmission_file/M03.zip": zipped("anna"),
      "Anna Puig_101_assignsubmission_onlinetext/onlinetext.html": "",
      "Anna Puig_102_assignsubmission_file_/SetIMig.java": source("other"),
      ["Núria Güell_103_assignsubmission_file/SetIMig.java".normalize("NFD")]: source("nuria"),
      "Pol_104_assignsubmission_onlinetext_/onlinetext.html": "",
      "Default group_assignsubmission_file/SetIMig.java": source("group"),
      "Grades.csv": "",
      "reports/index.html": "",
    },
    {
      "Anna Puig (101)": "anna",
      "Anna Puig (102)": "other",
      "Default group": "group",
      "Núria Güell": "nuria",
      Pol: "",
    },
  ],
  [
    "Moodle's download, flat",
    {
      "Anna Puig_101_assignsubmission_file_SetIMig.java": source("anna"),
      "Anna Puig_101_assignsubmission_file_Deck.java": "class Deck {}",
      "Anna Puig_101_assignsubmission_onlinetext_onlinetext.html": "",
      "Biel_102_assignsubmission_file_my_work.zip": zipped("biel"),
    },
    { "Anna Puig": "?,anna", Biel: "biel" },
  ],
  [
    "Google Classroom's download",
    {
      "M03.zip": zipped("anna"),
      "M03(1).zip": zipped("biel"),
      "M03(2).zip": zipped("biel"),
      "M03(3).rar": "",
      "Carla Roca - M03.zip": zipped("croca"),
      "Pràctica Iterativa 2.zip": zipped("dani"),
    },
    {
      anna: "anna",
      "biel (M03(1))": "biel",
      "biel (M03(2))": "biel",
      "Carla Roca - M03": "croca",
      dani: "dani",
      "M03(3)": "",
    },
  ],
  [
    "Google Classroom's download",
    {
      "SetIMig.java": source("anna"),
      "SetIMig(1).java": source("biel", "Deck deck;"),
      "SetIMig (2).java": source("carla", "Deck deck;"),
      "Deck.java": `package ${packageOf("carla")}; class Deck {}`,
      "Deck(1).java": `package ${packageOf("biel")}; class Deck {}`,
      "ItbRandomizer(1).java": "",
    },
    { anna: "anna", biel: "biel,biel", carla: "carla,carla" },
  ],
  [
    "a folder or file each",
    { "ú10.java": source("a"), "ú9.zip": zipped("a"), ...within("a.b", project("a")), ".idea/misc.xml": "" },
    { "a.b": "a", ú9: "a", ú10: "a" },
  ],
  [
    "a folder or file each",
    { "0042.zip": zipped("anna"), "biel.rar": "", "__MACOSX/._0042.zip": "", "pages/index.html": "" },
    { "0042": "anna", biel: "" },
  ],
  [
    "a folder or file each",
    { ...within("anna", project("anna")), "biel/Game.java": `package ${packageOf("biel")}; class Game {}` },
    { anna: "anna", biel: "biel" },
  ],
  [
    "a folder or file each",
    {
      "Task/statement.pdf": "",
      ...Object.fromEntries([..."abc"].map((name) => [`Work/${name}.java`, source("x")])),
    },
    { a: "x", b: "x", c: "x" },
  ],
  [
    "a folder or file each",
    { "a.java": "void main() {}", "b.java": "void main() {}", "c.java": "void main() {}" },
    { a: "?", b: "?", c: "?" },
  ],
  [
    "a folder or file each; Moodle's download, in folders",
    {
      "Group A/a.zip": zipped("a"),
      "Group A/b.zip": zipped("b"),
      "Group A/c.zip": zipped("c"),
      "Group B.zip": zip({ "D_1_assignsubmission_file/M03.zip": zipped("d") }),
    },
    { a: "a", b: "b", c: "c", D: "d" },
  ],
];

describe.each(CLASSES)("%#: %s", (layout, files, students) => {
  const found = `Found ${Object.keys(students).length} students: ${layout}.`;
  test.each<[string, Files, string]>([
    ["unzipped", files, ""],
    ["zipped", { "class.zip": zip(files) }, "class.zip"],
    ["wrapped", { "x/drive.zip": zip({ "a/b/in.zip": zip(within("Task", files)), "a/task.pdf": "" }) }, ""],
  ])("%s", async (_, given, inner) => {
    expect(await rows(join(folderOf(given), inner))).toEqual({ students, found });
  });
});

describe.each<[string, Files]>([
  ["a project", project("anna")],
  ["a project with an old copy", { ...project("anna"), "old.zip": zipped("anna") }],
  [
    "a project and its copy",
    { ...within("M03", project("anna")), ...within("M03 - copia", project("anna")) },
  ],
  ["loose files", { "SetIMig.java": source("anna"), "Other.java": "" }],
  ["a renamed file and what it uses", { "Game.java": source("anna", "Deck deck;"), "Deck.java": "" }],
  [
    "packages with no src",
    {
      "cat/itb/anna/dam/m03/uf1/iterative/practice/SetIMig.java": source("anna"),
      "cat/itb/anna/dam/m03/uf2/Other.java": "",
    },
  ],
])("%s is one student's", (_, files) => {
  const found = "Found 1 student: one student's work.";
  test("in a folder", async () => {
    const given = folderOf(files);
    expect(await rows(given, `${given}/`)).toEqual({
      found,
      students: { given: expect.stringMatching("anna") },
    });
  });
  test("in a zip", async () => {
    const given = join(folderOf({ "Anna.zip": zip(within("project", files)) }), "Anna.zip");
    expect(await rows(given)).toEqual({ found, students: { Anna: expect.stringMatching("anna") } });
  });
});

test.each<[Files, string]>([
  [within("one", project("anna")), "one"],
  [{ "class/one.zip": zipped("anna") }, "one"],
  [{ "one/M03/SetIMig.java": source("anna") }, "one"],
  [{ "one.tar.gz": "" }, "one"],
  [{ "M03(1).zip": zipped("anna") }, "anna"],
  [{ "Anna_12_assignsubmission_file.zip": zip(project("anna")) }, "Anna"],
])("a class of one: %#", async (files, name) => {
  expect(Object.keys((await rows(folderOf(files))).students)).toEqual([name]);
});

test("a shell's * gives the same students as their folder", async () => {
  const [, files, students] = CLASSES[1];
  const given = folderOf(files);
  expect((await rows(...readdirSync(given).map((name) => join(given, name)))).students).toEqual({
    ...students,
    "Anna Puig": expect.stringContaining("anna"),
  });
});

test("two of one name go by their paths, and late work beside Moodle's is marked", async () => {
  const given = folderOf({
    "A_1_assignsubmission_file/x": "",
    "pol.java": source("a"),
    "Pol.zip": zipped("a"),
  });
  const { handIns } = await find(given);
  expect(handIns.map(({ name, participant }) => [name, participant])).toEqual([
    ["A", "1"],
    [`pol (${join(given, "pol.java")})`, undefined],
    [`Pol (${join(given, "Pol.zip")})`, undefined],
  ]);
});

test("it says what it left out, and why online text alone is not read", async () => {
  const { handIns, leftOut } = await find(folderOf(CLASSES[0][1]));
  expect(leftOut).toBe("Left out, as no student's work: Grades.csv, reports");
  expect((await handIns[4].read(() => true)).unread).toEqual([expect.stringContaining("only: onlinetext")]);
});

test.each<[string, Files]>([
  [
    "one student's work or a class's: each of biel.zip, src",
    { ...project("anna"), "biel.zip": zipped("biel") },
  ],
  ["each of a, b", { "pom.xml": "", "a/SetIMig.java": source("x"), "b/SetIMig.java": source("x") }],
  [
    "each of a, b",
    { "c.zip": zip({ "a/SetIMig.java": "class SetIMig {}", "b/Game.java": "class Game {}" }) },
  ],
  ["each of a.java, b.java", { "c.zip": zip({ "a.java": "class SetIMig {}", "b.java": "class Game {}" }) }],
  [
    "which of Deck(1).java, Deck.java goes with",
    {
      "SetIMig.java": "class SetIMig { Deck deck; }",
      "SetIMig(1).java": "class SetIMig {}",
      "Deck.java": "",
      "Deck(1).java": "",
    },
  ],
])("nobody is marked where it is not clear %s", async (message, files) => {
  await expect(find(folderOf(files))).rejects.toThrow(message);
});

test.each(LANGS)("every sentence in %s says all that it is given", (lang) => {
  for (const say of Object.values({ ...READING_WORDS[lang], ...SOURCE_WORDS[lang] })) {
    if (typeof say !== "function") continue;
    const given = Array.from({ length: say.length }, (_, index) => `<${index}>`);
    for (const part of given) expect(say(...given)).toContain(part);
  }
});
