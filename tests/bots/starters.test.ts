import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { translateComments } from "../../bots/starters/comments.ts";
import { STARTERS } from "../../bots/starters/index.ts";

const COMMENT = /(\/\/|# |""").*/g;
const ENGLISH = /\b(the|and|or|not|with|it)\b|['"] (miss|hit|sunk),/i;

const cases = Object.values(STARTERS).flatMap(({ file }) => [
  [file, "es"],
  [file, "ca"],
]);

test.for(cases)("%s in %s has the same code, no English comment and no accent", ([file, lang]) => {
  const english = readFileSync(join(import.meta.dirname, "../../bots/starters", file), "utf8");
  const translated = translateComments(english, lang);
  expect(translated.replace(COMMENT, "")).toBe(english.replace(COMMENT, ""));
  expect(translated.match(COMMENT).filter((comment) => ENGLISH.test(comment))).toEqual([]);
  expect(translated).toMatch(/^[\n -~]*$/);
});
