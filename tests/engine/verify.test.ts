import { describe, expect, it } from "vitest";
import { sha256Hex } from "../../engine/chance.ts";
import { recordSchemaFor } from "../../engine/record.ts";
import { MAX_CASTS } from "../../games/enchant/options.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { describeVerified, MAX_RECORD_LENGTH, verifyRecord } from "../../games/verify.ts";
import { LANGS } from "../../words/language.ts";
import {
  abandoned,
  againstCpu,
  betweenFriends,
  hardEnchant,
  runOfHands,
  SAMPLES,
} from "../games/sample-records.ts";
import { accepted, refused, startMatch } from "../games/test-match.ts";

/** Sets the value at a dotted path, or takes it out. */
function edited(record: object, changes: Record<string, unknown>) {
  const copy = structuredClone(record);
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const last = keys.pop() as string;
    const parent = keys.reduce((node, key) => Reflect.get(node, key), copy);
    if (value === undefined && Array.isArray(parent)) parent.splice(Number(last), 1);
    else Reflect.set(parent, last, value);
  }
  return JSON.stringify(copy);
}

describe.each(Object.entries(SAMPLES))("a true record: %s", (_name, sample) => {
  const record = sample();

  it("verifies, against the commitment seen at the start too", () => {
    const text = JSON.stringify(record);
    expect(accepted(verifyRecord(text))).toEqual(record);
    expect(verifyRecord(text, { commitment: ` ${record.commitment.toUpperCase()}\n` }).ok).toBe(true);
  });

  it("verifies with a byte-order mark, CRLF, tabs and its keys in another order", () => {
    const reversed = (_key: string, value: unknown) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const text = `\uFEFF${JSON.stringify(record, reversed, "\t")}\n`.replaceAll("\n", "\r\n");
    expect(accepted(verifyRecord(text))).toEqual(record);
  });

  it("is described in full by the record's schema", () => {
    expect(recordSchemaFor(gameNamed(record.game as GameName)).parse(record)).toEqual(record);
  });
});

it("verifies the longest record of all, which is well inside the size limit", () => {
  const weapon = {
    name: '"'.repeat(40),
    epithet: '"'.repeat(40),
    minDamage: 1e6,
    maxDamage: 1e6,
    speed: 0.07,
  };
  const match = startMatch("enchant", { mode: "hard", weapons: [weapon] });
  for (let cast = 0; cast < MAX_CASTS; cast++) match.play({ type: "enchant" });
  match.play({ type: "finish" });
  const text = JSON.stringify(match.record(), null, 8);
  expect(text.length).toBeLessThan(MAX_RECORD_LENGTH / 2);
  expect(verifyRecord(text).ok).toBe(true);
});

describe("a changed record fails, and the message says where", () => {
  const friends = betweenFriends();
  const hands = runOfHands();
  const spells = hardEnchant();
  const otherSeed = { seed: "other", commitment: sha256Hex("other") };
  const lastMove = friends.moves.length - 1;

  it.each([
    [
      "a ship",
      friends,
      { "moves.1.move.ships.0.cells": ["B1", "B2"] },
      "Move 2, event 3 (events[2].commitment)",
    ],
    [
      "a ship onto another",
      friends,
      { "moves.1.move.ships.0.cells": ["B4", "C4"] },
      "Move 2 (moves[1]): the rules",
    ],
    [
      "a revealed ship",
      friends,
      { "events.12.reveal.fleets.1.ships.1.cells.0": "D4" },
      "fleets[1].ships[1].cells[0]",
    ],
    [
      "a fleet left to chance",
      againstCpu(),
      { "moves.0.move.ships": undefined },
      "Move 1 (moves[0].move.ships)",
    ],
    [
      "a shot's result",
      friends,
      { "events.5.result": "miss" },
      'Move 5, event 6 (events[5].result): the record says "miss", but the replay gives "hit".',
    ],
    ["a shot's cell", friends, { "moves.4.move.cell": "C1" }, "events[5].cell"],
    ["a card", hands, { "events.2.card": 11 }, "Event 3 (events[2].card): the record says 11"],
    ["a spell", spells, { "events.2.spell": "ice" }, "events[2].spell"],
    ["the seed", hands, { seed: "other" }, "seed is not its commitment"],
    ["the seed and its commitment", hands, otherSeed, "events[0].commitment"],
    [
      "those and the first event",
      hands,
      { ...otherSeed, "events.0.commitment": otherSeed.commitment },
      "events[2]",
    ],
    ["an option", hands, { "options.hands": 5 }, "events[0].options.hands"],
    ["an option left out", hands, { "options.deck": undefined }, "options.deck: the replay gives this"],
    ["an option out of range", hands, { "options.hands": 0 }, "options.hands"],
    ["a script that cannot be dealt", hands, { "options.script": [1, 1, 1, 1, 1] }, "fifth"],
    [
      "a script passed off as luck",
      spells,
      { practice: false, "events.0.practice": false },
      "practice: the record",
    ],
    ["the result", friends, { "result.winner": 1 }, "result.winner: the record says 1"],
    ["a move taken out", friends, { "moves.4": undefined }, "Move 5 (moves[4]): the rules refuse it"],
    ["the last move taken out", friends, { [`moves.${lastMove}`]: undefined }, "the match has not ended"],
    ["a move added", friends, { [`moves.${lastMove + 1}`]: friends.moves[lastMove] }, "The match has ended"],
    ["a move of no game", friends, { "moves.4.move.type": "nuke" }, "moves[4].move.type"],
    ["an event taken out", friends, { "events.5": undefined }, "events[5].seq"],
    ["the last event taken out", friends, { "events.12": undefined }, "(events[12]): the replay gives this"],
    [
      "an event added",
      friends,
      { "events.13": friends.events[5] },
      "Event 14 (events[13]): the record has this",
    ],
    ["a field added", friends, { "events.5.lucky": true }, "events[5].lucky"],
    ["an item added", spells, { "events.2.item.enchantments.1": "ice" }, "enchantments[1]"],
    ["a list for an object", abandoned(), { "events.2.reveal": [] }, "says […], but the replay gives {…}"],
    [
      "time running back",
      friends,
      { "moves.4.at": friends.startedAt },
      "Move 5 (moves[4].at): its time is earlier",
    ],
  ])("%s", (_what, record, changes, where) => {
    expect(refused(verifyRecord(edited(record, changes))).detail.en).toContain(where);
  });

  it("a ship moved and committed to again, to a caller who saw the events", () => {
    const { commitment, events } = friends;
    expect(verifyRecord(JSON.stringify(friends), { commitment, events }).ok).toBe(true);
    const forged = JSON.stringify(betweenFriends(["D3", "D4"]));
    expect(verifyRecord(forged, { commitment }).ok).toBe(true);
    expect(refused(verifyRecord(forged, { commitment, events })).detail.en).toBe(
      "Event 5 (events[4].commitment): this is not what was shown during the match.",
    );
  });

  it("a whole other match, to a caller who saw the commitment", () => {
    const { code, detail } = refused(verifyRecord(JSON.stringify(hands), otherSeed));
    expect([code, detail.en]).toEqual(["wrong_commitment", expect.stringContaining(otherSeed.commitment)]);
  });
});

describe("what is not a record", () => {
  const record = abandoned();
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  const withResult = (json) => edited(record, { result: "@" }).replace('"@"', json);

  it.each(
    [
      ["", "not_a_record", "not JSON"],
      [JSON.stringify(record).slice(0, -9), "not_a_record", "cut short"],
      ["null", "not_a_record", "object"],
      ['{"match": {}, "events": []}', "not_a_record", "format"],
      [edited(record, { game: "constructor" }), "not_a_record", "game"],
      [edited(record, { startedAt: "yesterday" }), "not_a_record", "startedAt"],
      [edited(record, { options: undefined }), "not_a_record", "options"],
      ['{"format": 4, "all": "different"}', "newer_format", "format 4"],
      [" ".repeat(MAX_RECORD_LENGTH + 1), "record_too_large", "16 million"],
      [edited(record, { "options.script": Array(500_000).fill("x") }), "record_too_large", "options holds"],
      [edited(record, { moves: Array(500_000).fill(0) }), "not_a_record", "moves[0]"],
      [withResult(nested(63)), "record_changed", "result"],
      [withResult(nested(64)), "record_too_large", "64 deep"],
      [withResult(nested(7e6)), "record_too_large", "at most 64 deep"],
      [withResult(`[${Array(100_000).fill(nested(60))}]`), "record_too_large", "1000000 lists"],
      [withResult(JSON.stringify(`\\"${"[".repeat(100)}`)), "record_changed", "result: the record says"],
    ].map(([text = "", code, cause = ""]) => ({ text, code, cause })),
  )("is refused as $code: $cause", ({ text, code, cause }) => {
    expect(refused(verifyRecord(text))).toMatchObject({
      code,
      detail: { en: expect.stringContaining(cause) },
    });
  });
});

describe("the summary", () => {
  it("names the match, its result and its commitment", () => {
    const record = betweenFriends();
    expect(describeVerified(accepted(verifyRecord(JSON.stringify(record))), "en").slice(1)).toEqual([
      "Battleship test: Player 1 wins (by resignation)",
      "Moves: 11. Events: 13.",
      `Commitment: ${record.commitment}`,
    ]);
  });

  it.each(LANGS)("warns of a practice match in %s, and shows a strange id as text", (lang) => {
    const lines = describeVerified(accepted(verifyRecord(edited(hardEnchant(), { id: "\u001b[2J" }))), lang);
    expect(lines.at(-1)).toMatch(/pr[aáà]ctic/);
    expect(lines[1]).toContain("\uFFFD[2J");
  });
});
