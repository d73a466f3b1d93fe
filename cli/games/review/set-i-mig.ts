import type { Voice } from "../../../engine/game.ts";
import type { Review, SetIMig } from "../../../games/set-i-mig/types.ts";
import type { Lang } from "../../../words/language.ts";
import { type Line, percent, signed, tabulate } from "../../shell/lines.ts";

const en = {
  wins: "Hands won",
  perfect: "Perfect play averages",
  luck: "Luck, in hands",
  mistakes: "Slips",
  draw: "drawing",
  stand: "standing",
  slip: (hand: number, total: number, played: string, best: string): string =>
    `Hand ${hand}, with ${total}: the chance of winning was ${played}, against ${best}.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    wins: "Manos ganadas",
    perfect: "Media del juego perfecto",
    luck: "Suerte, en manos",
    mistakes: "Errores",
    draw: "pidiendo carta",
    stand: "plantándose",
    slip: (hand, total, played, best) => `Mano ${hand}, con ${total}: se ganaba un ${played}, y un ${best}.`,
  },
  ca: {
    wins: "Mans guanyades",
    perfect: "Mitjana del joc perfecte",
    luck: "Sort, en mans",
    mistakes: "Errors",
    draw: "demanant carta",
    stand: "plantant-se",
    slip: (hand, total, played, best) => `Mà ${hand}, amb ${total}: es guanyava un ${played}, i un ${best}.`,
  },
};

export function writeSetIMigReview(review: Review, { lang }: Voice<SetIMig>): Line[] {
  const { decisions, hands, wins, perfectWins, luck, mistakes } = review;
  const words = WORDS[lang];
  const slips = decisions
    .filter(({ cost }) => cost > 0)
    .map((decision) => {
      const odds = (choice: "draw" | "stand"): string => `${percent(decision[choice])} ${words[choice]}`;
      return words.slip(decision.hand, decision.total, odds(decision.played), odds(decision.best));
    });
  const figures = tabulate([
    [words.wins, `${wins} / ${hands}`],
    [words.perfect, perfectWins.toFixed(1)],
    [words.luck, signed(luck)],
    [words.mistakes, `${mistakes} / ${decisions.length}`],
  ]);
  return [...slips, ...figures];
}
