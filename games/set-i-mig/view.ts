import { bySeat } from "../../engine/seat.ts";
import { totalOf } from "./cards.ts";
import type { State, View } from "./types.ts";

/** Every card is dealt face up, so all viewers see the same. */
export function view({ hand, cards, score, settled }: State): View {
  return { hand, cards, totals: bySeat((seat) => totalOf(cards[seat])), score, settled };
}
