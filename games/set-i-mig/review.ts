import type { MatchEvent } from "../../engine/game.ts";
import { PLAYER } from "../../engine/solo.ts";
import { advise, perfectPlay } from "./adviser.ts";
import { type DealtCard, totalOf } from "./cards.ts";
import type { Options } from "./options.ts";
import type { Review, SetIMig } from "./types.ts";

/** Sets each decision beside the adviser's, and splits the score into skill and luck. */
export function review({ deck }: Options, events: MatchEvent<SetIMig>[]): Review {
  const decisions: Review["decisions"] = [];
  let held: DealtCard[] = [];
  let hands = 0;
  let wins = 0;

  const decide = (seq: number, played: "draw" | "stand"): void => {
    const { move, stand, draw } = advise(deck, held);
    const cost = Math.max(stand, draw) - { stand, draw }[played];
    decisions.push({
      seq,
      hand: hands + 1,
      total: totalOf(held),
      played,
      best: move.type,
      stand,
      draw,
      cost,
    });
  };

  for (const event of events) {
    if (event.type === "stood") decide(event.seq, "stand");
    else if (event.type === "card" && event.seat === PLAYER) {
      if (held.length > 0) decide(event.seq, "draw");
      held.push(event);
    } else if (event.type === "settled") {
      held = [];
      hands = event.hand;
      wins = event.score[PLAYER];
    }
  }

  const perfectWins = hands * perfectPlay(deck);
  const expectedWins = decisions.reduce(
    (left, { hand, cost }) => left - (hand > hands ? 0 : cost),
    perfectWins,
  );
  const mistakes = decisions.filter(({ cost }) => cost > 0).length;
  return { decisions, mistakes, hands, wins, perfectWins, expectedWins, luck: wins - expectedWins };
}
