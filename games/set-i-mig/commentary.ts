// A review and a player's totals, worded for a page or a terminal to draw.
import type { Lang } from "../../words/language.ts";
import { decimal, type Figure, percent, signed } from "../../words/numbers.ts";
import type { Share } from "../../words/progress.ts";
import { withHalves } from "./cards.ts";
import { HANDS_WON } from "./texts.ts";
import type { Review, SetIMig } from "./types.ts";

interface Comment {
  /** Of the event that the decision led to. */
  seq: number;
  /** Tells it from the match's other decisions. */
  title: string;
  played: string;
  verdict: string;
  isSlip: boolean;
}

const en = {
  betterMove: "Better move chosen",
  perfect: "Perfect play averages",
  luck: "Luck, in hands",
  slips: "Slips",
  title: (hand: number, total: string): string => `Hand ${hand}, with ${total}`,
  draw: "The player drew.",
  stand: "The player stood.",
  right: (chance: string): string => `That was best: it wins ${chance} of the time.`,
  wrong: (chance: string, best: string): string =>
    `That wins ${chance} of the time; the other choice, ${best}.`,
};

export const COMMENTARY_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    betterMove: "Mejor jugada elegida",
    perfect: "Media del juego perfecto",
    luck: "Suerte, en manos",
    slips: "Errores",
    title: (hand, total) => `Mano ${hand}, con ${total}`,
    draw: "El jugador pidió carta.",
    stand: "El jugador se plantó.",
    right: (chance) => `Era lo mejor: gana el ${chance} de las veces.`,
    wrong: (chance, best) => `Así gana el ${chance} de las veces; con la otra opción, el ${best}.`,
  },
  ca: {
    betterMove: "Millor jugada triada",
    perfect: "Mitjana del joc perfecte",
    luck: "Sort, en mans",
    slips: "Errors",
    title: (hand, total) => `Mà ${hand}, amb ${total}`,
    draw: "El jugador va demanar carta.",
    stand: "El jugador es va plantar.",
    right: (chance) => `Era el millor: guanya el ${chance} de les vegades.`,
    wrong: (chance, best) => `Així guanya el ${chance} de les vegades; amb l'altra opció, el ${best}.`,
  },
};

export function describeReview(review: Review, lang: Lang): { figures: Figure[]; comments: Comment[] } {
  const { decisions, hands, wins, perfectWins, luck, mistakes } = review;
  const words = COMMENTARY_WORDS[lang];
  return {
    figures: [
      [HANDS_WON[lang], `${wins} / ${hands}`],
      [words.perfect, decimal(perfectWins)],
      [words.luck, signed(luck)],
      [words.slips, `${mistakes} / ${decisions.length}`],
    ],
    comments: decisions.map((decision) => {
      const { seq, hand, total, played, best, cost } = decision;
      const chance = percent(decision[played], lang);
      const isSlip = cost > 0;
      const verdict = isSlip ? words.wrong(chance, percent(decision[best], lang)) : words.right(chance);
      return { seq, title: words.title(hand, withHalves(total)), played: words[played], verdict, isSlip };
    }),
  };
}

export function describeProgress(totals: SetIMig["totals"], lang: Lang): Share[] | undefined {
  if (totals.hands === 0) return undefined;
  return [
    { label: HANDS_WON[lang], part: totals.handsWon, whole: totals.hands },
    { label: COMMENTARY_WORDS[lang].betterMove, part: totals.bestDecisions, whole: totals.decisions },
  ].filter(({ whole }) => whole > 0);
}
