import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { digestEvents } from "../../engine/verify/digest.ts";
import { describeCompared, verifyRecord } from "../../games/verify.ts";

const text = readFileSync("tests/fixtures/format-1/records/battleship.json", "utf8");
const record = JSON.parse(text);
const { commitment, events } = record;
const changed = events.with(5, { ...events[5], cell: "Z9" });

test("a digest is the same however the events arrive, and stops at a gap", () => {
  const reordered = events.map((event) => Object.fromEntries(Object.entries(event).reverse()));
  expect(digestEvents(reordered.slice(2), digestEvents(events.slice(0, 4)))).toEqual(digestEvents(events));
  expect(digestEvents(events.toSpliced(3, 1))).toEqual(digestEvents(events.slice(0, 3)));
});

test("a stored digest keeps its meaning", () => {
  // printf %s '{"at":"now","seq":1,"type":"joined"}' | sha256sum
  expect(digestEvents([{ type: "joined", seq: 1, at: "now" }]).hash).toBe(
    "12b91a7721eaa464bfb03f6d68b3f3b4c7153d90f1ab62ef3d28f182c0529d23",
  );
});

test.each([
  ["one event differs", digestEvents(changed)],
  ["the server told it differently at first", digestEvents(events, digestEvents(changed.slice(0, 6)))],
  ["the match went on for longer", digestEvents([...events, { seq: events.length + 1 }])],
])("a record fails if %s", (_, digest) => {
  expect(verifyRecord(text, { digest }).refusal.code).toBe("not_as_seen");
});

test.each([
  [{}, /^Not compared/],
  [{ commitment }, /Not compared: the moves and the result/],
  [{ commitment, digest: digestEvents(events.slice(0, 4)) }, /first 4 of \d+ events/],
  [{ commitment, digest: digestEvents(events) }, /all \d+ events, the result among them/],
])("a record that passes says what it was compared with", (seen, words) => {
  expect(verifyRecord(text, seen).ok).toBe(true);
  expect(describeCompared(record, seen, "en")).toMatch(words);
  expect(new Set(["en", "es", "ca"].map((lang) => describeCompared(record, seen, lang))).size).toBe(3);
});
