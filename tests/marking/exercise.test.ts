// Reading an exercise, its mistakes, and the command that writes one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findMistake } from "../../marking/answer-key.ts";
import { parseExercise, readExercise } from "../../marking/exercise.ts";
import { testWith } from "../support/installed.ts";
import { saw } from "./dialogues.ts";
import { writeFiles } from "./submissions.ts";
import { ROOT, useMarking } from "./support.ts";

const { open, folderOf } = useMarking();
const write = (...args: string[]) => open(args, { command: "exercise" }).end();

const TOML = `title = "Dígits"
class = "Digits"

[[tasks]]
name = "sum"
points = 4
cases = [
  { code = "System.out.println(Digits.sum(12));" },
  { code = "Digits.main(null);", input = ["12"], random = [3], hidden = true },
]
`;

describe("exercise.toml", () => {
  const read = (data: string | Uint8Array, encoding?: string) =>
    readExercise(folderOf({ "exercise.toml": data }), "en", encoding);
  const cases = [
    { input: [], random: [], hidden: false, place: expect.stringMatching(/exercise.toml:8$/) },
    { code: "Digits.main(null);", input: ["12"], random: [3], hidden: true },
  ];

  test.each<[string, string | Uint8Array, string?]>([
    ["plain", TOML],
    ["with a byte-order mark and CRLF", `\ufeff${TOML.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${TOML}`, "utf16le")],
    ["in windows-1252, when told", Buffer.from(TOML, "latin1"), "windows-1252"],
    ["with an indent pasted from a page", TOML.replaceAll("\n  ", "\n\u00a0\u00a0")],
    ["with its accents apart", TOML.normalize("NFD")],
    ["with a number for an answer, and a case on two lines", TOML.replace('["12"], ', "[12],\n")],
  ])("is read %s", async (_, data, encoding) => {
    const exercise = { title: "Dígits", className: "Digits", points: 4, wording: 0.2 };
    expect(await read(data, encoding)).toMatchObject({ ...exercise, tasks: [{ name: "sum", cases }] });
  });

  test("that is not UTF-8 is refused at its line", async () => {
    await expect(read(Buffer.from(TOML, "latin1"))).rejects.toThrow("exercise.toml:1: This is not UTF-8.");
  });

  test.each([
    ['"sum"', "“sum”", "5: Write straight quotes"],
    ["= 4", "= 1,5", "6: Write decimals with a point"],
    ["= 4", "=\u00a04", "6: Write plain spaces"],
    ["sum(12)", 'sum("12")', "8: Put code that has"],
    ["[[tasks]]", "[[tasks]", "4: This is not TOML"],
    ["points", "point", '6: No key here is called "point".'],
    ["hidden", "hiden", '9: No key here is called "hiden".'],
    ["points = 4", "", '4: "points" is missing.'],
    ['class = "Digits"', "", '1: "class" is missing.'],
    ['"Digits"', '"Digits.java"', '2: "class" must be the name of a class'],
    ["= 4", '= "4"', '6: "points" must be a number over 0'],
    ["[3]", "[3.5]", '9: "random" must be a list of whole numbers'],
    ["\n\n", "\nwording = 4\n", '3: "wording" must be'],
    [/$/, '[[tasks]]\nname = "sum"\npoints = 1\ncases = [{ code = "f();" }]', "12: Another task is already"],
  ])("with %j as %j is refused at its line", (from, to, message) => {
    expect(() => parseExercise(TOML.replace(from, to), "e.toml", "en")).toThrow(`e.toml:${message}`);
  });
});

describe("a case", () => {
  const mistakeOf = (observed, again = observed, source = "") =>
    findMistake(
      { code: "f();", input: [], random: [3], hidden: false, place: "" },
      observed,
      again,
      source,
      "en",
    );
  const threw = (type: string) =>
    saw("", { ending: "threw", detail: `java.lang.${type}`, place: "A.java:3" });

  test.each([
    [saw("<1"), "prints nothing"],
    [saw("1", {}, [3, 1]), 'draws more numbers than "random" has'],
    [saw("1", {}, [11]), "has 11, which the solution's nextInt(1, 11) cannot give"],
    [saw("1", { ending: "time" }), "time limit"],
    [saw("1", { ending: "input" }), "more input"],
    [threw("NullPointerException"), "It threw java.lang.NullPointerException (A.java:3)."],
  ])("that cannot say what is right is a mistake: %#", (observed, message) => {
    expect(mistakeOf(observed)).toContain(message);
  });

  test("must print the same twice, and may throw on purpose", () => {
    expect(mistakeOf(saw("1"), saw("2"))).toContain("printed something else");
    expect(mistakeOf(threw("ArithmeticException"))).toBeUndefined();
    expect(mistakeOf(threw("NullPointerException"), undefined, "new NullPointerException()")).toBeUndefined();
  });
});

describe("sobremesa exercise", () => {
  test.each(["set-i-mig", "enchant", "new"])(
    "writes %s, with three statements and a skeleton",
    async (name) => {
      const folder = join(folderOf(), "mine");
      expect(await write(name, folder)).toMatchObject({
        status: 0,
        out: expect.stringContaining("--exercise"),
      });
      expect(readdirSync(folder).join(" ")).toBe(
        "exercise.toml skeleton solution statement.ca.md statement.en.md statement.es.md",
      );
      const { className, points } = await readExercise(folder, "en");
      expect(points).toBe(10);
      const files = [`${className}.java`, "ItbRandomizer.java"];
      expect(readdirSync(join(folder, "skeleton"))).toEqual(expect.arrayContaining(files));
    },
  );

  test("writes nothing where it would replace a file", async () => {
    const folder = folderOf({ "solution/Digits.java": "mine" });
    expect(await write("new", folder)).toMatchObject({
      status: 1,
      err: expect.stringContaining("nothing was"),
    });
    expect(readdirSync(folder, { recursive: true })).toEqual(["solution", join("solution", "Digits.java")]);
  });

  test("and mark name the exercises that there are", async () => {
    expect((await write("../marking")).err).toContain("Give one of these: enchant, new, set-i-mig.");
    expect((await open([".", "--exercise", "chess"]).end()).err).toContain("There is no exercise chess.");
  });
});

describe("a teacher's own exercise", () => {
  const solution = readFileSync(join(ROOT, "exercises/new/solution/Digits.java"), "utf8");

  testWith("a JDK")("goes from `exercise new` to marks", async () => {
    const folder = folderOf();
    await write("new", folder);
    const work = folderOf({
      "anna.java": solution.replace("number?", "number ?"),
      "biel.java": solution.replace("Math.abs(number)", "number"),
    });
    const { out } = await open([work, "--exercise", join(folder, "exercise.toml")]).end();
    expect(out).toContain("biel: 8/10\n- sum (−2): It failed in a hidden case.\n");
    expect(out).toMatch(/Student +Total +sum +main\n.*\n +anna +9.9 +4 +5.9\n/);
  });

  for (const [files, message] of [
    [{ "exercise.toml": TOML.replace("sum(12)", "add(12)") }, /exercise.toml:8: This case does not compile/],
    [{ "solution/Digits.java": solution.replace("return sum", "return") }, /solution.Digits.java:7: /],
    [
      { "exercise.toml": TOML.replace("Digits.sum(12)", "Set.of(1, 2, 3, 4, 5, 6, 7)") },
      /exercise.toml:8: .* no order in Set.of/,
    ],
    [{ "solution/Digits.java": "class Other {}" }, /solution: No .java file declares a class Digits/],
  ] as const) {
    testWith("a JDK")(`with a mistake marks nobody: ${message.source}`, async () => {
      const folder = folderOf({ "exercise.toml": TOML, "solution/Digits.java": solution });
      writeFiles(folder, files);
      const ran = await open([folderOf({ "Digits.java": solution }), "--exercise", folder]).end();
      expect(ran).toEqual({ status: 1, out: "", err: expect.stringMatching(message) });
    });
  }
});
