import { type Refused, refuser } from "../../engine/outcome.ts";
import { getCardText, getCardValue, LIMIT, SUITS } from "./cards.ts";
import type { Options } from "./options.ts";
import { playComputerTurn } from "./rules.ts";

/**
 * Refuses a script that the Spanish deck might be unable to deal. Where a hand ends depends on the
 * player, so every way of playing is tried: a match that starts can then never get stuck.
 */
export function checkScript({ deck, hands, script }: Options): Refused | undefined {
  if (deck !== "spanish" || !script) return undefined;
  // For each place in the script where a hand can start, the earliest hand that can.
  const handAt = new Map([[0, 1]]);
  for (let start = 0; start < script.length; start++) {
    const hand = handAt.get(start);
    if (hand === undefined || hand > hands) continue;
    const ends = handEnds(script, start);
    const refused = checkCopies(script, start, Math.max(...ends), SUITS.length);
    if (refused) return refused;
    for (const end of ends) handAt.set(end, Math.min(handAt.get(end) ?? Infinity, hand + 1));
  }
  return checkCopies(script, 0, script.length, SUITS.length * hands);
}

/** Where in the script a hand that starts at `start` can end: one place for each way of playing it. */
function handEnds(script: number[], start: number): number[] {
  const ends: number[] = [];
  let total = 0;
  for (let next = start; next < script.length && total <= LIMIT; ) {
    total += getCardValue(script[next++] as number);
    let end = next;
    // Past the script's end any card will do, since chance deals only what the deck holds.
    if (total <= LIMIT) playComputerTurn(total, () => script[end++] ?? 1);
    ends.push(end);
  }
  return ends;
}

function checkCopies(script: number[], start: number, end: number, most: number): Refused | undefined {
  const copies = new Map<number, number>();
  for (const [offset, card] of script.slice(start, end).entries()) {
    const count = (copies.get(card) ?? 0) + 1;
    if (count > most) return fifthOfAKind(card, start + offset);
    copies.set(card, count);
  }
  return undefined;
}

export const REFUSALS = { card_not_in_deck: 400 } as const;

const refuse = refuser(REFUSALS);

function fifthOfAKind(card: number, index: number): Refused {
  const place = index + 1;
  return refuse("card_not_in_deck", {
    en: `Card ${place} of the script would be a fifth "${getCardText(card, "en")}" in one hand, and the Spanish deck has four.`,
    es: `La carta ${place} del guion sería el quinto "${getCardText(card, "es")}" de una mano, y la baraja española tiene cuatro.`,
    ca: `La carta ${place} del guió seria el cinquè "${getCardText(card, "ca")}" d'una mà, i la baralla espanyola en té quatre.`,
  });
}
