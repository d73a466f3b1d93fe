import { chmodSync, existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSource } from "../../hand-ins/java-sources.ts";
import { readSubmission } from "../../marking/files.ts";
import { READING } from "../../marking/limits.ts";
import { NOTE_WORDS } from "../../marking/note-words.ts";
import { assemble } from "../../marking/sources.ts";
import { listSubmissions } from "../../marking/submissions.ts";
import { edited, type Files, FOLDER, PLAIN, project, within, zip } from "./submissions.ts";
import { useMarking } from "./support.ts";

const { open, folderOf } = useMarking();
const words = NOTE_WORDS.en;
const MB = 2 ** 20;

describe("a folder is one submission or a class's", () => {
  const three = { "ú10.java": PLAIN, "ú9.zip": zip(project(PLAIN)), ...within("a.b", project(PLAIN)) };
  test.each<[string, Files, string[]]>([
    ["a project", project(PLAIN), ["given"]],
    ["a project with an old copy", { ...project(PLAIN), "old.zip": zip(project(PLAIN)) }, ["given"]],
    ["loose files", { "SetIMig.java": PLAIN, "Other.java": "" }, ["given"]],
    ["a source folder", { "cat/itb/SetIMig.java": PLAIN }, ["given"]],
    [
      "a class",
      { ...three, "ItbRandomizer.java": "", "__MACOSX/x": "", "._x.zip": "" },
      ["a.b", "ú9", "ú10"],
    ],
    ["a class opened in an editor", { ...three, ".idea/misc.xml": "" }, ["a.b", "ú9", "ú10"]],
    ["a class of one", within("one", project(PLAIN)), ["one"]],
    ["an archive that is no zip", { "one.rar": "" }, ["one"]],
  ])("%s", async (_, files, names) => {
    const given = join(folderOf(within("given", files)), "given");
    const { submissions } = await listSubmissions([given, `${given}/`], "en");
    expect(submissions.map(({ name }) => name)).toEqual(names);
  });

  test("one student's folder from Moodle goes by its own name", async () => {
    const name = "Student_12_assignsubmission_file_";
    const given = join(folderOf({ [`${name}/m03.zip`]: "" }), name);
    expect((await listSubmissions([given], "en")).submissions).toEqual([{ name, path: given }]);
  });
});

describe("what cannot be read is a note, and the rest is still read", () => {
  const many = (count: number, data: string) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.java`, data]));
  test.each<[string, () => Files, RegExp]>([
    [
      "a path that climbs out",
      () => ({ "a.zip": zip({ "A.java": "", "../../Out.java": "" }) }),
      /invalid relative path/,
    ],
    ["too many entries", () => ({ "a.zip": zip(many(READING.entries + 1, "")) }), /limit of 20000 entries/],
    [
      "too much Java",
      () => ({ "a.zip": zip(many(READING.unpackedMB + 1, " ".repeat(MB))) }),
      /limit of 50 MB/,
    ],
    [
      "too long a file",
      () => ({ "a.zip": zip({ "A.java": " ".repeat(MB + 1) }) }),
      /a.zip\/A.java .*limit of 1 MB/,
    ],
    ["a damaged inner zip", () => ({ "a.zip": zip({ "b.zip": "text" }) }), /^a.zip\/b.zip cannot be read/],
    ["another archive", () => ({ "a.7z": "" }), /only .zip/],
  ])("%s", async (_, files, note) => {
    const folder = folderOf({ "SetIMig.java": PLAIN, ...files() });
    const contents = await readSubmission(folder, words);
    expect(contents.notes).toEqual([expect.stringMatching(note)]);
    expect(contents.files.map(({ path }) => path)).toEqual(["SetIMig.java"]);
    expect(existsSync(join(folder, "../../Out.java"))).toBe(false);
  });

  test("too big a zip", async () => {
    const path = join(folderOf({ "a.zip": "" }), "a.zip");
    truncateSync(path, READING.zipMB * MB + 1);
    expect((await readSubmission(path, words)).notes).toEqual([expect.stringContaining("limit of 200 MB")]);
  });
});

describe("the files for the compiler", () => {
  const programOf = (files: Files, encoding?: string) =>
    assemble(
      Object.entries(files).map(([path, data]) => readSource({ path, bytes: Buffer.from(data) }, encoding)),
      "ours",
      "en",
    );

  test.each<[string, Uint8Array, string?]>([
    ["a byte-order mark and CRLF", Buffer.from(`\ufeff${PLAIN.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
    ["windows-1252, when told", Buffer.from(PLAIN, "latin1"), "windows-1252"],
    ["UTF-8, though told otherwise", Buffer.from(PLAIN), "windows-1252"],
  ])("%s reads as the plain file does", (_, bytes, encoding) => {
    expect(programOf({ "a.java": bytes }, encoding).sources[0].text).toBe(PLAIN);
  });

  test("are the exercise, the nearest copy of what it uses, and our randomizer", () => {
    const helper = PLAIN.replace(/public class[\s\S]*/, "class Deck {}");
    const exercise = edited([
      "double total = 0;",
      'double total = new Deck().hashCode(); // Unfinished "Latin"',
    ]);
    const { sources } = programOf({
      "copy/Deck.java": helper,
      ...project(exercise),
      [`${FOLDER}/Deck.java`]: helper,
    });
    expect(sources.map(({ path }) => path)).toEqual([
      `${FOLDER}/SetIMig.java`,
      `${FOLDER}/Deck.java`,
      "ItbRandomizer.java",
    ]);
    expect(sources[2].text).toMatch(/^package cat.*practice; ours$/);
  });

  test("a SetIMig.java too broken to declare a class is left for the compiler to explain", () => {
    expect(programOf({ "SetIMig.java": `/* ${PLAIN.replace("*/", "")}` }).sources[0].path).toBe(
      "SetIMig.java",
    );
  });

  test.each<[Files, string]>([
    [{ "Main.java": "class Main {} // class SetIMig {}" }, "No .java file declares a class SetIMig."],
    [{ "SetiMig.java": "class SetiMig {}" }, "The class in SetiMig.java is SetiMig."],
    [
      { "a/SetIMig.java": PLAIN, "b/SetIMig.java": edited(["> 7", "> 6"]) },
      "2 classes SetIMig that differ, and only one may be handed in: a/SetIMig.java, b/SetIMig.java",
    ],
  ])("nothing is guessed: %#", (files, note) => {
    expect(() => programOf(files)).toThrow(note);
  });
});

describe("the command refuses in one line", () => {
  const work = folderOf({ "a.java": PLAIN, "notes/a.pdf": "" });
  const students = { "A_1_assignsubmission_file_/m03.zip": "", "B_2_assignsubmission_file/SetIMig.java": "" };
  const download = join(folderOf({ "class.zip": zip(students) }), "class.zip");
  const refusal = async (args: string[], env = {}) => {
    const { status, out, err } = await open(args, { env }).end();
    expect({ status, out, lines: err.split("\n").length }).toEqual({ status: 1, out: "", lines: 2 });
    return err;
  };

  test.each([
    [[join(work, "nothing")], "There is no file or folder"],
    [[join(work, "notes/a.pdf")], "is not a .java file, a .zip or a folder"],
    [[join(work, "notes")], "holds no submissions"],
    [[download], "holds a whole class. Unzip it"],
    [[work, "--encoding", "klingon"], '--encoding does not know "klingon"'],
    [
      [work],
      "No JDK was found: there is no javac on the PATH or in JAVA_HOME. Marking needs JDK 11 or later. Get one from https://adoptium.net",
    ],
  ])("%#", async (args, message) => {
    expect(await refusal(args)).toContain(message);
  });

  test.each([
    ["echo '  java.home = /x' >&2; echo '  java.specification.version = 1.8' >&2", "JDK is version 1.8."],
    ["exit 1", "bin/javac does not run."],
  ])("a javac that does %s", async (script, message) => {
    const home = folderOf({ "bin/javac": `#!/bin/sh\n${script}\n` });
    chmodSync(join(home, "bin/javac"), 0o755);
    expect(await refusal([work], { JAVA_HOME: home })).toContain(message);
  });
});
