import { expect, test } from "vitest";
import { newsAfterMatch, waitOf } from "../../client/room-news.ts";
import { onPodium } from "../../client/rooms.ts";
import { LANGS } from "../../words/language.ts";
import { explainRejoinCode } from "../../words/rooms.ts";

const MATCH = { id: "m", round: 1, members: ["a", "b"], status: "ended", winner: "a" };

function roomWith({ own = "present", other = "present", match = {}, ...rest }) {
  const members = [
    { id: "a", name: "Ana", status: own },
    { id: "b", name: "Bru", status: other },
    { id: "c", name: "Cai", status: "present" },
  ];
  const matches = [{ ...MATCH, ...match }];
  return {
    you: "a",
    status: "playing",
    pairing: "swiss",
    round: 1,
    rounds: 2,
    byes: [],
    members,
    matches,
    ...rest,
  };
}

test.each([
  [{}, /^$/],
  [{ match: { winner: null } }, /Ana – Bru: a draw, half a point each/],
  [{ match: { winner: null, unplayed: true } }, /neither fired, so neither scores/],
  [{ match: { winner: "b", overruled: true } }, /Bru won \(the host's decision\)/],
  [{ own: "away" }, /not being paired/],
  [{ own: "removed" }, /has removed you from/],
  [{ other: "removed" }, /removed your opponent/],
])("after a match, a member of a room with %j is told %s, in each language", (state, expected) => {
  const [en, ...others] = LANGS.map((lang) => newsAfterMatch(roomWith(state), "m", lang));
  expect(en.join(" ")).toMatch(expected);
  for (const other of others) expect(other.filter((line) => !en.includes(line))).toHaveLength(en.length);
});

test.each([
  [{}, "round"],
  [{ rounds: 1 }, "last"],
  [{ you: "c" }, "late"],
  [{ you: "c", rounds: 1 }, "tooLate"],
  [{ you: "c", pairing: "round-robin", byes: [{ round: 1, member: "c" }] }, "rest"],
  [{ you: "c", pairing: "round-robin", byes: [{ round: 1, member: "c" }], rounds: 1 }, "last"],
  [{ paused: true }, "paused"],
  [{ you: "c", byes: [{ round: 1, member: "c" }] }, "point"],
  [{ round: 2, rounds: 3, byes: [{ round: 1, member: "a" }], match: { round: 2 } }, "round"],
  [{ pairing: "arena", rounds: null }, "opponent"],
  [{ pairing: "arena", rounds: null, cutShort: true }, "cutShort"],
  [{ members: [] }, "removed"],
  [{ own: "left" }, undefined],
  [{ own: "away", status: "ended" }, "ended"],
])("in a room with %j a member is promised only what will come: %s", (state, wait) => {
  expect(waitOf(roomWith(state))).toBe(wait);
});

test("the podium is for those who played, and a shared rank shares a step", () => {
  const line = (id, rank, wins, losses) => ({ id, rank, wins, draws: 0, losses, status: "present" });
  const members = [line("bye", 1, 0, 0), line("a", 2, 1, 0), line("b", 2, 1, 0), line("c", 4, 0, 1)];
  const steps = [1, 2, 3].map((step) => onPodium({ members }, step).map(({ id }) => id));
  expect(steps).toEqual([["a", "b"], [], ["c"]]);
});

test.each(LANGS)("in %s, the host is told whom a rejoin code is for", (lang) => {
  expect(explainRejoinCode("Ana", lang)).toContain("Ana");
});
