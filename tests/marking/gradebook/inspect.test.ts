import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inspect } from "../../../marking/gradebook/inspect.ts";
import { fingerprint, groupAlike } from "../../../marking/gradebook/likeness.ts";
import { packageOf, project, RULES, useDownloads } from "../../hand-ins/support.ts";
import { type Files, within, zip } from "../submissions.ts";

const { folderOf, find } = useDownloads();

async function inspected(files: Files, rules = RULES) {
  const { handIns } = await find(join(folderOf({ "Anna.zip": zip(within("M03", files)) }), "Anna.zip"));
  return inspect(handIns[0], { className: "SetIMig", rules, lang: "en" });
}

describe("the hand-in rules", () => {
  const repository = { ...project("anna"), ".git/HEAD": "ref: refs/heads/main\n" };
  const inPackage = (name: string) => ({ "SetIMig.java": `package ${name}; class SetIMig {}` });
  test.each<[string, Files, string[]]>([
    ["no repository", project("anna"), []],
    ["a tag", { ...repository, ".git/refs/tags/PracticaIterativa": "1a" }, []],
    ["a packed tag", { ...repository, ".git/packed-refs": "# x\r\n1a refs/tags/PracticaIterativa\r\n" }, []],
    ["tags that cannot be read", { ...repository, ".git/HEAD": "ref: refs/heads/.invalid\n" }, []],
    ["no tag", repository, ["tag"]],
    [
      "other tags, a branch of that name, and a tag in another project",
      {
        ...repository,
        ".git/refs/tags/practicaiterativa": "1a",
        ".git/refs/heads/PracticaIterativa": "1a",
        ".git/packed-refs": "1a refs/tags/PracticaIterativa2\n",
        "other/.git/HEAD": "",
        "other/.git/refs/tags/PracticaIterativa": "1a",
      },
      ["tag"],
    ],
    ["no package", { "SetIMig.java": "class SetIMig {}", ".git/HEAD": "" }, ["package", "tag"]],
    ["a longer package", inPackage(packageOf("anna.puig")), ["package"]],
    ["a misspelt package", inPackage(packageOf("anna").replace("practice", "practica")), ["package"]],
    ["no class", { "Game.java": "class Game {}", ".git/HEAD": "" }, []],
  ])("%s", async (_, files, broken) => {
    expect((await inspected(files)).brokenRules).toEqual(broken);
  });

  test("an exercise may have none", async () => {
    expect(
      (await inspected({ "SetIMig.java": "class SetIMig {}", ".git/HEAD": "" }, {})).brokenRules,
    ).toEqual([]);
  });
});

describe("likeness", () => {
  const ORIGINAL = `package a.b; import java.util.*;
    public class SetIMig {
      static final double LIMIT = 7.5;
      static List<Integer> cards = new ArrayList<>();
      static double add(double total, int card) { cards.forEach(each -> show(each)); return total - card; }
      static void show(int card) { int total = card, spare = 0; System.out.println("Total: " + total + spare); }
      static boolean over(Scanner in) { return in.nextInt() > LIMIT; }
    }`;
  const isSame = (text: string) => fingerprint([text]) === fingerprint([ORIGINAL]);

  test("package, comments, layout and names do not hide it, even names changed a method at a time", () => {
    expect(
      isSame(`/* Mine */ package c;
      import java.util.List;
      public class SetIMig
      {
        static final double MAX=7.5; // "at most
        static List < Integer > mà = new ArrayList<>();
        static double suma(double Suma, int c) { mà.forEach(x -> mostra(x)); return Suma-c; }
        static void mostra(int carta) { int out = carta, z = 0; System.out.println("Total: " + out + z); }
        static boolean passa(Scanner teclat) { return teclat.nextInt() > MAX; }
      }`),
    ).toBe(true);
  });

  test.each([
    ["7.5", "7.0"],
    ["Total: ", "Total:  "],
    ["total - card", "card - total"],
    ["nextInt", "nextByte"],
    ["println", "print"],
    ["> LIMIT", ">= LIMIT"],
    ["int total", "long total"],
    ["ArrayList", "LinkedList"],
  ])("%s for %s is other code", (from, to) => {
    expect(isSame(ORIGINAL.replace(from, to))).toBe(false);
  });

  test("counts the classes that the exercise uses, and not the term's others", async () => {
    const work = (deck: string, other: string) =>
      inspected({
        "SetIMig.java": "class SetIMig { Deck deck; }",
        "Deck.java": `class Deck { int size = ${deck}; }`,
        "Other.java": other,
      });
    const all = await Promise.all([work("40", "a"), work("48", "a"), work("40", "b")]);
    const students = [...all, {}, {}].map((one, index) => ({ ...one, name: `${index}` }));
    expect(groupAlike(students)).toEqual([["0", "2"]]);
  });
});
