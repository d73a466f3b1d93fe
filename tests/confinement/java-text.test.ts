import { expect, test } from "vitest";
import { CONFINEMENT_WORDS } from "../../hand-ins/confinement-words.ts";
import { findClass, readSource } from "../../hand-ins/java-sources.ts";
import { LANGS } from "../../words/language.ts";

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
