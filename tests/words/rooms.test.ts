import { expect, test } from "vitest";
import { LANGS } from "../../words/language.ts";
import { labelPlayer, playsAs } from "../../words/players.ts";
import { CUT_SHORT, describeProgress, HOST_QUESTIONS, nameRoom } from "../../words/rooms.ts";

const inSeconds = (seconds) => new Date(seconds * 1000).toISOString();
const ALONE = [{ status: "present" }, { status: "away" }];
const ROOM = {
  status: "playing",
  round: 2,
  rounds: 3,
  memberCount: 2,
  playingCount: 0,
  nextRoundAt: null,
  endsAt: null,
  members: [{ status: "present" }, { status: "present" }],
};

test.each([
  [{ status: "open", memberCount: 1 }, "1 player"],
  [{ status: "open" }, "2 players"],
  [{ playingCount: 1 }, "Round 2 of 3 · 1 match in play"],
  [{ nextRoundAt: inSeconds(9) }, "Round 2 of 3 · next round in 0:09"],
  [{ nextRoundAt: inSeconds(9), members: ALONE }, "Round 2 of 3 · next round in 0:09"],
  [{ nextRoundAt: inSeconds(-1), members: ALONE }, "Round 2 of 3 · waiting for two players to be here"],
  [{ rounds: 1 }, "Round 2 of 2"],
  [{ rounds: null, endsAt: inSeconds(5400), playingCount: 4 }, "1:30:00 left · 4 matches in play"],
  [{ paused: true, playingCount: 1 }, "Round 2 of 3 · paused by the host"],
  [{ paused: true, rounds: null }, "Arena · paused by the host"],
  [{ deserted: true }, "Round 2 of 3 · waiting, since nobody is connected"],
  [
    { stopsAt: inSeconds(42), playingCount: 1 },
    "Round 2 of 3 · waiting 0:42 for players who are not connected",
  ],
  [{ status: "ended" }, "The tournament is over"],
  [{ status: "ended", cutShort: true }, `The tournament is over · ${CUT_SHORT.en}`],
  [
    { rounds: null, endsAt: inSeconds(60), playingCount: 2, cutShort: true },
    `The last matches · 2 matches in play · ${CUT_SHORT.en}`,
  ],
])("a room with %j says %s, and the same in each language", (state, expected) => {
  const [en, ...others] = LANGS.map((lang) => describeProgress({ ...ROOM, ...state }, lang, 0));
  expect(en).toBe(expected);
  for (const other of others) {
    expect(other).not.toBe(en);
    expect(other.match(/[\d:]+|·/g)).toEqual(en.match(/[\d:]+|·/g));
  }
});

test.each(LANGS)("in %s, a phrase names the room or the player that it is about", (lang) => {
  const { erase, remove } = HOST_QUESTIONS[lang];
  for (const text of [nameRoom("K7M2QX", lang), erase("K7M2QX").title]) expect(text).toContain("K7M2QX");
  const bot = labelPlayer({ name: "Ada", bot: true }, lang);
  for (const text of [remove(bot).title, playsAs(bot, lang)]) expect(text).toContain("Ada (bot)");
});
