import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { LANGS } from "../../words/language.ts";
import { printable } from "../../words/text.ts";
import { SAMPLES } from "../games/sample-records.ts";
import { refused } from "../games/test-match.ts";

const MAX_MESSAGE_LENGTH = 500;

/** The path to every value in a record but its id, which is only a label. */
function pathsIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value)
    .filter(([key]) => key !== "id")
    .flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
}

function rewritten(record: object, path: string[], change: (old: unknown) => unknown) {
  const copy = structuredClone(record);
  const parent = path.slice(0, -1).reduce((node, key) => Reflect.get(node, key), copy);
  const key = path.at(-1) as string;
  Reflect.set(parent, key, change(Reflect.get(parent, key)));
  return JSON.stringify(copy);
}

function expectCleanRefusal(text: string) {
  const { detail } = refused(verifyRecord(text));
  for (const lang of LANGS) {
    expect(detail[lang]).toBe(printable(detail[lang]));
    expect(detail[lang].length).toBeLessThan(MAX_MESSAGE_LENGTH);
  }
}

/** The nearest wrong value, which a schema is least likely to notice. */
function nudge(old: unknown) {
  if (typeof old === "number") return old === 1 ? 0 : old + 1;
  if (typeof old === "boolean") return !old;
  if (typeof old !== "string") return Array.isArray(old) ? [...old, old[0] ?? 0] : 0;
  return /\d/.test(old) ? old.replace(/\d(?=\D*$)/, (digit) => (digit === "1" ? "2" : "1")) : `${old}s`;
}

const anyText = fc.string({ unit: "binary", maxLength: 200 });

describe.each(Object.entries(SAMPLES))("%s", (_name, sample) => {
  const record = sample();
  const text = JSON.stringify(record);
  const paths = pathsIn(record);

  it("fails when any one value is nudged", () => {
    expect(paths.length).toBeGreaterThan(40);
    for (const path of paths) expectCleanRefusal(rewritten(record, path, nudge));
  });

  it("fails when any one value is replaced by anything else", () => {
    const anything = fc.oneof(
      fc.jsonValue({ stringUnit: "binary" }),
      anyText,
      fc.integer({ min: -1, max: 11 }),
    );
    const property = fc.property(fc.constantFrom(...paths), anything, (path, value) => {
      const changed = rewritten(record, path, () => value);
      fc.pre(changed !== text);
      expectCleanRefusal(changed);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("never verifies as another match when its text is damaged", () => {
    const property = fc.property(fc.nat(text.length), fc.nat(30), anyText, (at, cut, inserted) => {
      const damaged = text.slice(0, at) + inserted + text.slice(at + cut);
      const outcome = verifyRecord(damaged);
      if (outcome.ok) expect({ ...outcome.value, id: record.id }).toEqual(record);
      else expectCleanRefusal(damaged);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});

it("refuses any text and any JSON with a short, printable message", () => {
  fc.assert(fc.property(fc.oneof(anyText, fc.json()), expectCleanRefusal), { seed: 3, numRuns: 2000 });
});
