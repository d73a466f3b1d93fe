import type { MatchEvent } from "../../../engine/game.ts";
import { type BySeat, withSeat } from "../../../engine/seat.ts";
import { type DealtCard, LIMIT, totalOf, withHalves } from "../../../games/set-i-mig/cards.ts";
import { HANDS_WON } from "../../../games/set-i-mig/texts.ts";
import type { SetIMig, SettledHand } from "../../../games/set-i-mig/types.ts";
import { fill, h, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { drawCard, drawChickpea } from "./card.ts";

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

const MAX_CHICKPEAS = 10;

/** One side of the table: a name, the hands it has won, its cards and their total. */
export class TablePlace {
  readonly element: HTMLElement;
  private readonly cards: HTMLElement;
  private readonly name = h("h2");
  private readonly total = h("p", { class: "total" });
  private readonly won = h("span", { class: "tally" });
  private readonly chickpeas = h("span", { class: "chickpeas", "aria-hidden": true });
  private shown: DealtCard[] = [];

  constructor(whenEmpty: string, keepsScore: boolean) {
    this.cards = h("div", { class: "cards", "data-empty": whenEmpty });
    this.element = h(
      "section",
      { class: "place" },
      h("div", { class: "sitter" }, this.name, keepsScore && this.won, keepsScore && this.chickpeas),
      this.total,
      this.cards,
    );
  }

  /** Cards and chickpeas already there stay, so that only new ones move. */
  show(name: string, cards: DealtCard[], won: number): void {
    fill(this.name, name);
    set(this.element, { "aria-label": name });
    if (this.shown.some((card, index) => card !== cards[index])) fill(this.cards);
    this.cards.append(...cards.slice(this.cards.childElementCount).map(drawCard));
    this.shown = cards;
    set(this.cards, { style: { "--count": cards.length } });

    const total = totalOf(cards);
    fill(this.total, withHalves(total));
    set(this.total, { style: { "--filled": total / LIMIT }, "data-over": total > LIMIT });

    fill(this.won, `${HANDS_WON[lang]}: ${won}`);
    const heap = Math.min(won, MAX_CHICKPEAS);
    while (this.chickpeas.childElementCount > heap) this.chickpeas.lastElementChild?.remove();
    for (let index = this.chickpeas.childElementCount; index < heap; index++) {
      this.chickpeas.append(drawChickpea(index));
    }
  }
}
