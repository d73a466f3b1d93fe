import type { Lang, Phrase } from "../../words/language.ts";

/** The most that a hand may be worth. */
export const LIMIT = 7.5;

export const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SUITS = ["coins", "cups", "swords", "clubs"] as const;
type Suit = (typeof SUITS)[number];

export interface DealtCard {
  card: number;
  suit: Suit;
}

const FIGURES: Record<number, Phrase> = {
  8: { en: "jack", es: "sota", ca: "sota" },
  9: { en: "knight", es: "caballo", ca: "cavall" },
  10: { en: "king", es: "rey", ca: "rei" },
};

const OF_SUIT: Record<Suit, Phrase> = {
  coins: { en: "of coins", es: "de oros", ca: "d'oros" },
  cups: { en: "of cups", es: "de copas", ca: "de copes" },
  swords: { en: "of swords", es: "de espadas", ca: "d'espases" },
  clubs: { en: "of clubs", es: "de bastos", ca: "de bastos" },
};

export function getCardValue(card: number): number {
  return card in FIGURES ? 0.5 : card;
}

export function getCardText(card: number, lang: Lang = "ca"): string {
  return FIGURES[card]?.[lang] ?? String(card);
}

/** A card's name with its suit: `rei de copes`. */
export function describeCard({ card, suit }: DealtCard, lang: Lang): string {
  return `${getCardText(card, lang)} ${OF_SUIT[suit][lang]}`;
}

export function totalOf(cards: DealtCard[]): number {
  return cards.reduce((total, { card }) => total + getCardValue(card), 0);
}

/** 5.5 as it is said at the table: 5½. */
export function withHalves(total: number): string {
  return total % 1 ? `${Math.floor(total) || ""}½` : `${total}`;
}

export function formatTotal(total: number): string {
  return total.toFixed(1);
}
