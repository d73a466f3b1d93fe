import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSource } from "../../hand-ins/java-sources.ts";
import { assemble } from "../../marking/sources.ts";
import { edited, type Files, FOLDER, PLAIN, project } from "./submissions.ts";
import { useMarking } from "./support.ts";

const { open, folderOf } = useMarking();

describe("the files for the compiler", () => {
  const programOf = (files: Files, encoding?: string) =>
    assemble(
      Object.entries(files).map(([path, data]) => readSource({ path, bytes: Buffer.from(data) }, encoding)),
      { className: "SetIMig", tasks: [] },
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
  const refusal = async (args: string[], env = {}) => {
    const { status, out, err } = await open(args, { env }).end();
    expect({ status, out, lines: err.split("\n").length }).toEqual({ status: 1, out: "", lines: 2 });
    return err;
  };

  test.each([
    [[join(work, "nothing")], "There is no file or folder"],
    [[join(work, "notes/a.pdf")], "is not a file of code, a .zip or a folder"],
    [[join(work, "notes")], "holds no submissions"],
    [[work, "--encoding", "klingon"], '--encoding does not know "klingon"'],
    [
      [work],
      "No JDK was found: there is no javac on the PATH or in JAVA_HOME. Java code needs JDK 11 or later. Get one from https://adoptium.net",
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
