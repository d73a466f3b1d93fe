import type { Chance } from "../../engine/chance.ts";
import { CARDS, type DealtCard, SUITS } from "./cards.ts";
import type { State } from "./types.ts";

/** Stored matches depend on this order and on the streams' names, so neither ever changes. */
const DECK: DealtCard[] = CARDS.flatMap((card) => SUITS.map((suit) => ({ card, suit })));

/** Picks evenly among the cards that the deck still holds and the script allows. */
export function nextCard({ options, hand, cards, dealt }: State, chance: Chance): DealtCard {
  const onTable = cards.flat();
  const gone = options.deck === "spanish" ? onTable : [];
  const scripted = options.script?.[dealt];
  const candidates = DECK.filter(
    ({ card, suit }) =>
      card === (scripted ?? card) && !gone.some((other) => other.card === card && other.suit === suit),
  );
  return candidates[chance(`card/${hand}/${onTable.length}`).below(candidates.length)] as DealtCard;
}
