// A player's totals, worked out and worded for a page or a terminal to draw.
import type { Lang } from "../../words/language.ts";
import { decimal, type Figure, NO_FIGURE } from "../../words/numbers.ts";
import { labelPlayer } from "../../words/players.ts";
import type { Share } from "../../words/progress.ts";
import { sum } from "./inference/numbers.ts";
import { LEVEL_NAMES } from "./model/names.ts";
import { LEVELS } from "./model/options.ts";
import type { Heat, Totals, Win } from "./model/player-schema.ts";

interface Tally {
  played: number;
  won: number;
}

/** With the tallies that are kept for every game. */
type PlayerTotals = Totals & Tally & { opponents: (Tally & { name: string | null; bot?: boolean })[] };

/** Wins under the same rules, oldest first. Only those can be compared by their shots. */
export interface AlikeWins {
  rules: string;
  wins: [Win, ...Win[]];
  /** The last, the best and the mean of their shots. */
  figures: Figure[];
}

export interface HeatMap extends Heat {
  title: string;
  size: number;
}

export interface Progress {
  shares: Share[];
  /** From the rules of the latest win. */
  alikeWins: AlikeWins[];
  /** From the size that was played last. */
  boards: { name: string; hidden: HeatMap; firstShots: HeatMap }[];
}

const en = {
  matchesWon: "Matches won",
  shotsToWin: "Shots to win",
  ships: "ships",
  apart: "no touching",
  last: "Last",
  best: "Best",
  mean: "Mean",
  par: "Hard CPU",
  hidden: "Where you hide",
  firstShots: "Where you fire first",
};

export const PROGRESS_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    matchesWon: "Partidas ganadas",
    shotsToWin: "Disparos para ganar",
    ships: "barcos",
    apart: "sin tocarse",
    last: "Última",
    best: "Mejor",
    mean: "Media",
    par: "CPU difícil",
    hidden: "Dónde te escondes",
    firstShots: "Dónde empiezas a tirar",
  },
  ca: {
    matchesWon: "Partides guanyades",
    shotsToWin: "Trets per guanyar",
    ships: "vaixells",
    apart: "sense tocar-se",
    last: "Darrera",
    best: "Millor",
    mean: "Mitjana",
    par: "CPU difícil",
    hidden: "On t'amagues",
    firstShots: "On comences a tirar",
  },
};

export function describeProgress(totals: PlayerTotals, lang: Lang): Progress | undefined {
  if (totals.played === 0) return undefined;
  const words = PROGRESS_WORDS[lang];
  return {
    shares: winShares(totals, lang),
    alikeWins: groupWins(totals.wins, lang),
    boards: totals.boards.map(({ size, hidden, firstShots }) => ({
      name: `${size} × ${size}`,
      hidden: { ...hidden, size, title: words.hidden },
      firstShots: { ...firstShots, size, title: words.firstShots },
    })),
  };
}

/** What `parShots` gave. That is slow, so each client works it out in its own time. */
export function parFigure(par: number | undefined, lang: Lang): Figure {
  return [PROGRESS_WORDS[lang].par, par === undefined ? NO_FIGURE : `≈ ${decimal(par, 0)}`];
}

function winShares(totals: PlayerTotals, lang: Lang): Share[] {
  const share = (label: string, tally?: Tally): Share[] =>
    tally?.played ? [{ label, part: tally.won, whole: tally.played }] : [];
  return [
    ...share(PROGRESS_WORDS[lang].matchesWon, totals),
    ...LEVELS.flatMap((level) => share(`CPU ${LEVEL_NAMES[level][lang]}`, totals.levels[level])),
    ...totals.opponents.flatMap((opponent) => share(labelPlayer(opponent, lang), opponent)),
  ];
}

function groupWins(all: Win[], lang: Lang): AlikeWins[] {
  const words = PROGRESS_WORDS[lang];
  const byRules = new Map<string, AlikeWins["wins"]>();
  for (const win of [...all].reverse()) {
    const { size, lengths, touching } = win;
    const rules = `${size} × ${size}, ${words.ships} ${lengths.join(" ")}${touching ? "" : `, ${words.apart}`}`;
    byRules.set(rules, [win, ...(byRules.get(rules) ?? [])]);
  }
  return [...byRules].map(([rules, wins]) => {
    const shots = wins.map((win) => win.shots);
    const figures: Figure[] = [
      [words.last, `${shots.at(-1)}`],
      [words.best, `${Math.min(...shots)}`],
      [words.mean, decimal(sum(shots) / shots.length)],
    ];
    return { rules, wins, figures };
  });
}
