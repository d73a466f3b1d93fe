import type { BoardRules } from "../../fleet.ts";
import type { Berth } from "../../inference/berths.ts";
import { at, sum } from "../../inference/numbers.ts";
import type { PastMatch } from "../../types.ts";
import { learnFavouriteCells } from "./favourite-cells.ts";
import { type History, Leaning, readHistory } from "./history.ts";
import { learnRegions } from "./regions.ts";
import { learnRepeats } from "./repeats.ts";
import { learnSpacing } from "./spacing.ts";

/** The chance that the opponent drops every habit, however long it has held. */
const CHANGE_OF_HEART = 0.03;
/** A repeat may take its ships from several recent layouts, as when each is a variation on a favourite. */
const MIXED_SHARE = 0.4;
const LAYOUTS_MIXED = 6;

/** One way that the present fleet may have been laid out: each ship at random, by habit or as before. */
export interface Theory {
  credence: number;
  /** These three add up to 1. */
  random: number;
  habit: number;
  kept: number;
  /** The ships of this many earlier layouts. */
  before: Berth[];
  layouts: number;
}

export interface Habits {
  history: History;
  leaning: Leaning;
  spacing: number[];
  theories: Theory[];
}

/** All that one or more earlier matches tell of an opponent. */
export function learnHabits(rules: BoardRules, past: PastMatch[]): Habits {
  const history = readHistory(rules, past);
  const { fleets } = history;
  const leaning = new Leaning(history);
  learnRegions(history, leaning);
  const { chance, kept } = learnRepeats(history, leaning);
  learnFavouriteCells(history, leaning);

  const recency = fleets.map((_, match) => 1 / (fleets.length - match));
  const share = (chance * (1 - MIXED_SHARE)) / sum(recency);
  const recent = fleets.slice(-LAYOUTS_MIXED);
  const theories = [
    { credence: CHANGE_OF_HEART, random: 1, habit: 0, kept: 0, before: [], layouts: 1 },
    { credence: 1 - chance, random: 0, habit: 1, kept: 0, before: [], layouts: 1 },
    {
      credence: chance * MIXED_SHARE,
      random: 0,
      habit: 1 - kept,
      kept,
      before: recent.flatMap(({ berths }) => berths),
      layouts: recent.length,
    },
    ...fleets.map(({ berths }, match) => ({
      credence: share * at(recency, match),
      random: 0,
      habit: 1 - kept,
      kept,
      before: berths,
      layouts: 1,
    })),
  ];
  return { history, leaning, spacing: learnSpacing(history), theories };
}
