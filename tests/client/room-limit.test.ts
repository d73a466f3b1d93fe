import { expect, test } from "vitest";
import { fewerRounds, warnOfLimit } from "../../client/room-limit.ts";
import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { ROOM_DEFAULTS } from "../../games/contests.ts";
import { LANGS } from "../../words/language.ts";

const CLASS = {
  pairing: "swiss",
  memberCount: 30,
  members: [],
  minutes: 20,
  options: { ...DEFAULT_OPTIONS, ...ROOM_DEFAULTS },
  fits: { matches: 270, rounds: 18, members: 80 },
};
const ARENA = { pairing: "arena", fits: { matches: 270, rounds: null, members: 200 } };
const fitting = (rounds, members) => ({ memberCount: 200, fits: { matches: 9, rounds, members } });

test.each([{}, ARENA, { memberCount: 80 }, { memberCount: 200, fits: undefined }])(
  "the host of a room that fits is told nothing: %j",
  (changes) => {
    const room = { ...CLASS, ...changes };
    expect([warnOfLimit(room, "en"), fewerRounds(room)]).toEqual([undefined, undefined]);
  },
);

test.each([
  [fitting(2, 80), "It fits with 2 rounds, or with 80 players.", 2],
  [fitting(1, 1), "It fits with 1 round.", 1],
  [fitting(0, 8), "It fits with 8 players.", undefined],
  [fitting(0, 1), "It needs fewer players and rounds", undefined],
  [{ ...fitting(null, 19), pairing: "arena" }, "It fits with 19 players.", undefined],
  [{ ...ARENA, memberCount: 200 }, "after about 270 matches", undefined],
  [{ ...ARENA, members: [{ bot: true }, { bot: true }] }, "after about 270 matches", undefined],
])("the host of %j is told: %s", (changes, text, rounds) => {
  const room = { ...CLASS, ...changes };
  expect(warnOfLimit(room, "en")).toContain(text);
  expect(new Set(LANGS.map((lang) => warnOfLimit(room, lang))).size).toBe(LANGS.length);
  expect(fewerRounds(room)).toBe(rounds);
});
