import { CARDS, type DealtCard, getCardValue, LIMIT, SUITS, totalOf } from "./cards.ts";
import type { Deck } from "./options.ts";
import type { Hint } from "./types.ts";

/**
 * The cards that have left the deck, as one number with a digit for each value, so that it can be
 * the key of a cache. Nothing ever leaves the endless deck.
 */
type Gone = number;
const DIGIT = 16;

const VALUES = [...new Set(CARDS.map(getCardValue))].map((value, index) => ({
  value,
  copies: CARDS.filter((card) => getCardValue(card) === value).length * SUITS.length,
  digit: DIGIT ** index,
}));

/** The chance of winning by standing. Only some hundreds of hands exist, so the cache stays small. */
const STANDING: Record<Deck, Map<number, number>> = { endless: new Map(), spanish: new Map() };

/** The exact chances of the player's hand, from the cards left. It knows neither seed nor script. */
export function advise(deck: Deck, cards: DealtCard[]): Hint {
  const total = totalOf(cards);
  const gone = VALUES.reduce((out, { value, digit }) => {
    const held = cards.filter(({ card }) => getCardValue(card) === value).length;
    return without(deck, out, held * digit);
  }, 0);
  const stand = total > LIMIT ? 0 : winByStanding(deck, gone, total);
  const draw = winByDrawing(deck, gone, total, new Map());
  const bust = overNextCard(deck, gone, (value) => Number(total + value > LIMIT));
  return { move: { type: draw > stand ? "draw" : "stand" }, stand, draw, bust };
}

/** The share of hands that perfect play wins. */
export function perfectPlay(deck: Deck): number {
  return winByDrawing(deck, 0, 0, new Map());
}

function winByDrawing(deck: Deck, gone: Gone, total: number, known: Map<number, number>): number {
  return remember(known, gone, total, () =>
    overNextCard(deck, gone, (value, rest) => {
      const next = total + value;
      if (next > LIMIT) return 0;
      return Math.max(winByStanding(deck, rest, next), winByDrawing(deck, rest, next, known));
    }),
  );
}

function winByStanding(deck: Deck, gone: Gone, playerTotal: number): number {
  return remember(STANDING[deck], gone, playerTotal, () => {
    const known = new Map<number, number>();
    const bankBusts = (out: Gone, total: number): number => {
      if (total >= playerTotal) return Number(total > LIMIT);
      return remember(known, out, total, () =>
        overNextCard(deck, out, (value, rest) => bankBusts(rest, total + value)),
      );
    };
    return bankBusts(gone, 0);
  });
}

/** The mean of `worth` over the card that comes next. */
function overNextCard(deck: Deck, gone: Gone, worth: (value: number, rest: Gone) => number): number {
  let sum = 0;
  let cardsLeft = 0;
  for (const { value, copies, digit } of VALUES) {
    const left = copies - (Math.floor(gone / digit) % DIGIT);
    if (left > 0) sum += left * worth(value, without(deck, gone, digit));
    cardsLeft += left;
  }
  return sum / cardsLeft;
}

function without(deck: Deck, gone: Gone, more: Gone): Gone {
  return deck === "endless" ? gone : gone + more;
}

function remember(cache: Map<number, number>, gone: Gone, total: number, compute: () => number): number {
  const key = gone * DIGIT + total;
  const chance = cache.get(key) ?? compute();
  cache.set(key, chance);
  return chance;
}
