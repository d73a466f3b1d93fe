import { expect, test } from "vitest";
import { CONFINEMENT_WORDS } from "../../hand-ins/confinement-words.ts";
import { releaseNeeded } from "../../hand-ins/java-build.ts";
import { findClass, readSource } from "../../hand-ins/java-sources.ts";
import { LANGS } from "../../words/language.ts";

const missing = (symbol: string, location: string) =>
  `cannot find symbol\n  symbol:   ${symbol}\n  location: ${location}`;

test.each([
  ["void main() {}", "", 25],
  ["import module java.base;", "", 25],
  ["IO.println(1);", missing("variable IO", "class Work"), 25],
  ["cards.forEach(_ -> count++);", "", 22],
  ["case Card(int number) -> number;", "", 21],
  ["case Card card when card.high() -> 1;", "", 21],
  ["cards.getFirst();", missing("method getFirst()", "variable cards of type java.util.List<Card>"), 21],
  ["record Card(int number) {}", "", 16],
  ['String rules = """', "", 15],
  ["case 1, 2 -> 3;", "", 14],
  // A slip of the student's is not a newer Java.
  ["cards.getFirst();", missing("method getFirst()", "variable cards of type Deck"), 0],
  ["queue.getFirst()", "';' expected", 0],
  ["class Work { } } void main() {} }", "class, interface, enum, or record expected", 0],
  ['case REI: say("import module _ ->") // record A(', "';' expected", 0],
])("an error in %s (%j) shows Java %i", (line, error, release) => {
  expect(releaseNeeded(`\n${line}`, 2, error)).toBe(release);
});

const CLASSLESS = "record Card(int number) {} void main() {}";
const found = (files: Record<string, string>) =>
  findClass(
    Object.entries(files).map(([path, text]) => readSource({ path, bytes: Buffer.from(text) })),
    "SetIMig",
    "en",
  ).path;

test("a file that declares no class is the exercise by its name, or for want of another", () => {
  const others = { "Main.java": "void main() { /* new project */ }", "Digits.java": "class Digits {}" };
  expect(found({ ...others, "Dice.java": "void main() { }", "SetIMig.java": CLASSLESS })).toBe(
    "SetIMig.java",
  );
  expect(found({ ...others, "Dice.java": "void main() { }", "SetIMig (1).java": CLASSLESS })).toBe(
    "SetIMig (1).java",
  );
  expect(found({ ...others, "Anna Puig.java": CLASSLESS })).toBe("Anna Puig.java");
  expect(() => found({ ...others, "SetYMig.java": "class SetYMig {}" })).toThrow("SetYMig");
});

test.each(LANGS)("every sentence in %s says all that it is given", (lang) => {
  for (const say of Object.values(CONFINEMENT_WORDS[lang])) {
    if (typeof say !== "function") continue;
    const given = Array.from({ length: say.length }, (_, index) => `<${index}>`);
    for (const part of given) expect(say(...given)).toContain(part);
  }
});
