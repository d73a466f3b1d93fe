import { expect, test } from "vitest";
import { describeProgress, parFigure } from "../../../games/battleship/progress.ts";
import { LANGS } from "../../../words/language.ts";
import { describeShare } from "../../../words/progress.ts";

const NOTHING = { played: 0, won: 0, opponents: [], levels: {}, wins: [], boards: [] };
const win = (shots, rules = {}) => ({
  at: "2026-01-01T00:00:00Z",
  shots,
  size: 8,
  touching: true,
  lengths: [3, 2],
  ...rules,
});

test("there is no progress before a match has counted", () => {
  expect(describeProgress(NOTHING, "en")).toBeUndefined();
});

test("wins are shared out by level, easiest first, and by opponent", () => {
  const levels = { hard: { played: 3, won: 1 }, easy: { played: 1, won: 1 } };
  const opponents = [
    { name: "Pau", bot: true, played: 2, won: 0 },
    { name: null, played: 2, won: 2 },
  ];
  const { shares } = describeProgress({ ...NOTHING, played: 8, won: 4, levels, opponents }, "en");
  expect(shares.map((share) => `${share.label}: ${describeShare(share, "en")}`)).toEqual([
    "Matches won: 4 of 8 · 50%",
    "CPU easy: 1 of 1 · 100%",
    "CPU hard: 1 of 3 · 33.3%",
    "Pau (bot): 0 of 2 · 0%",
    "No name: 2 of 2 · 100%",
  ]);
});

test("shots are compared only under the same rules, from those of the latest win", () => {
  const wins = [win(50, { touching: false }), win(30), win(21), win(40, { touching: false }), win(25)];
  const { alikeWins } = describeProgress({ ...NOTHING, played: 5, won: 5, wins }, "en");
  expect(
    alikeWins.map(({ rules, wins, figures }) => [rules, wins.map(({ shots }) => shots), figures.join(" ")]),
  ).toEqual([
    ["8 × 8, ships 3 2", [30, 21, 25], "Last,25 Best,21 Mean,25.3"],
    ["8 × 8, ships 3 2, no touching", [50, 40], "Last,40 Best,40 Mean,45"],
  ]);
  expect([parFigure(43.6, "en"), parFigure(undefined, "ca")]).toEqual([
    ["Hard CPU", "≈ 44"],
    ["CPU difícil", "–"],
  ]);
});

test("each board has two heat maps, titled in each language", () => {
  const [hidden, firstShots] = [
    { matches: 1, cells: [1, 1, 0, 0] },
    { matches: 2, cells: [2, 0, 0, 1] },
  ];
  const totals = { ...NOTHING, played: 2, boards: [{ size: 2, hidden, firstShots }] };
  const boards = LANGS.map((lang) => describeProgress(totals, lang).boards[0]);
  expect(boards[0]).toEqual({
    name: "2 × 2",
    hidden: { ...hidden, size: 2, title: "Where you hide" },
    firstShots: { ...firstShots, size: 2, title: "Where you fire first" },
  });
  expect(new Set(boards.map((board) => board.hidden.title)).size).toBe(LANGS.length);
});
