import { type Refused, refuser } from "../../engine/outcome.ts";
import { getCardText } from "./cards.ts";

export const REFUSALS = { card_not_in_deck: 400 } as const;

const refuse = refuser(REFUSALS);

export function fifthOfAKind(card: number, index: number): Refused {
  const place = index + 1;
  return refuse("card_not_in_deck", {
    en: `Card ${place} of the script would be a fifth "${getCardText(card, "en")}" in one hand, and the Spanish deck has four.`,
    es: `La carta ${place} del guion sería el quinto "${getCardText(card, "es")}" de una mano, y la baraja española tiene cuatro.`,
    ca: `La carta ${place} del guió seria el cinquè "${getCardText(card, "ca")}" d'una mà, i la baralla espanyola en té quatre.`,
  });
}
