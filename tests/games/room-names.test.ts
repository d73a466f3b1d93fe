import { expect, test } from "vitest";
import { looksEmpty, looksLikeAny } from "../../worker/room/names.ts";

test.each(["\u2800", "\u200b", "\u3164\u2800 \u2060", "\u0301", "\u{1D159}", "\ufe0f"])(
  "%j looks empty",
  (name) => {
    expect(looksEmpty(name)).toBe(true);
  },
);

test.each([
  ["Ana Mas", "\u0410na Mas"],
  ["Ana Mas", "Ana\u200d Mas"],
  ["Ana Mas", "Ana Mas\u2800"],
  ["Ana Mas", "ana\u3164mas"],
  ["Ana Mas", "An\u200aa Mas"],
  ["Ana Mas", "ＡＮＡ ＭＡＳ"],
  ["Ana Mas", "Ana \u039cas"],
  ["Bob", "\u0412ob"],
  ["Pol", "PoI"],
  ["Zoë", "Zo\u0451"],
])("%j looks like %j", (name, other) => {
  expect(looksLikeAny(name, ["Núria", other])).toBe(true);
  expect(looksLikeAny(other, [name])).toBe(true);
});

test("names in any script are welcome together", () => {
  const names =
    "Ian,Lan,Daniel A,Daniela,Àlex,Alex,Анна,Anna,Άννα,محمد,أحمد,李明,李朋,민준,민주,דנה,प्रिया,🐙,🦑,?".split(
      ",",
    );
  for (const name of names) {
    const others = names.filter((other) => other !== name);
    expect([name, looksEmpty(name), looksLikeAny(name, others)]).toEqual([name, false, false]);
  }
});
