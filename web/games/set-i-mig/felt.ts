import type { MatchEvent } from "../../../engine/game.ts";
import { type BySeat, withSeat } from "../../../engine/seat.ts";
import type { DealtCard } from "../../../games/set-i-mig/cards.ts";
import type { SetIMig, SettledHand } from "../../../games/set-i-mig/types.ts";

/** What lies on the table. The view skips from one decision to the next; this follows every card. */
export interface Felt {
  hand: number;
  cards: BySeat<DealtCard[]>;
  score: BySeat<number>;
  stood?: boolean;
  /** The hand on the table, once it is decided. */
  settled?: SettledHand;
  previous?: SettledHand;
}

export function feltAfter(events: MatchEvent<SetIMig>[]): Felt {
  return events.reduce(advance, { hand: 1, cards: [[], []], score: [0, 0] });
}

function advance(felt: Felt, event: MatchEvent<SetIMig>): Felt {
  const { cards, score, settled } = felt;
  switch (event.type) {
    case "hand":
      return { hand: event.hand, cards: [[], []], score, previous: settled };
    case "card":
      return { ...felt, cards: withSeat(cards, event.seat, [...cards[event.seat], event]) };
    case "stood":
      return { ...felt, stood: true };
    case "settled":
      return { ...felt, score: event.score, settled: { ...event, cards } };
    default:
      return felt;
  }
}
