import { expect, test } from "vitest";
import { parseLang } from "../../words/language.ts";

test.each([
  ["ca_ES.UTF-8", "ca"],
  ["ca@valencia", "ca"],
  [" ES-mx", "es"],
  ["C.UTF-8", undefined],
  ["cat", undefined],
])("the language of %j is %s", (tag, lang) => expect(parseLang(tag)).toBe(lang));
