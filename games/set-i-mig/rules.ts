import type { Chance } from "../../engine/chance.ts";
import type { MoveContext, Result, Step } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { bySeat, type Seat, withSeat } from "../../engine/seat.ts";
import { PLAYER } from "../../engine/solo.ts";
import { CARDS, type DealtCard, getCardValue, LIMIT, SUITS, totalOf } from "./cards.ts";
import type { Options } from "./options.ts";
import type { Move, SetIMig, SettledHand, State, View } from "./types.ts";

export const BANK = 1;

type Play = Step<SetIMig>;

/** The bank draws until it reaches the player's total. Gives its own total, even above 7.5. */
export function playComputerTurn(playerTotal: number, drawCard: () => number): number {
  let total = 0;
  while (total < playerTotal) total += getCardValue(drawCard());
  return total;
}

export function setup(options: Options, chance: Chance): Play {
  const state: State = { options, hand: 0, cards: [[], []], dealt: 0, score: [0, 0], settled: null };
  return openHand({ state, events: [] }, chance);
}

export function apply(state: State, _seat: Seat, move: Move, { chance }: MoveContext): Outcome<Play> {
  switch (move.type) {
    case "draw":
      return ok(draw(state, chance));
    case "stand":
      return ok(stand(state, chance));
    case "finish":
      return ok({ state, events: [], result: { winner: null, reason: "finished" } });
  }
}

function draw(state: State, chance: Chance): Play {
  const play = deal({ state, events: [] }, PLAYER, chance);
  return totalOf(play.state.cards[PLAYER]) > LIMIT ? settle(play, "bust", chance) : play;
}

function stand(state: State, chance: Chance): Play {
  const total = totalOf(state.cards[PLAYER]);
  let play: Play = { state, events: [{ type: "stood", seat: PLAYER, total }] };
  const bankTotal = playComputerTurn(total, () => {
    play = deal(play, BANK, chance);
    return play.state.cards[BANK].at(-1)?.card as number;
  });
  return settle(play, bankTotal > LIMIT ? "bank_bust" : "bank_reached", chance);
}

function openHand({ state, events }: Play, chance: Chance): Play {
  const hand = state.hand + 1;
  const opened: Play = {
    state: { ...state, hand, cards: [[], []] },
    events: state.options.hands > 1 ? [...events, { type: "hand", hand }] : events,
  };
  return deal(opened, PLAYER, chance);
}

function deal({ state, events }: Play, seat: Seat, chance: Chance): Play {
  const card = nextCard(state, chance);
  const held = [...state.cards[seat], card];
  return {
    state: { ...state, cards: withSeat(state.cards, seat, held), dealt: state.dealt + 1 },
    events: [...events, { type: "card", seat, ...card, total: totalOf(held) }],
  };
}

function settle({ state, events }: Play, reason: SettledHand["reason"], chance: Chance): Play {
  const { options, hand, cards } = state;
  const winner: Seat = reason === "bank_bust" ? PLAYER : BANK;
  const score = withSeat(state.score, winner, state.score[winner] + 1);
  const settlement = { hand, winner, reason, totals: bySeat((seat) => totalOf(cards[seat])) };
  const play: Play = {
    state: { ...state, score, settled: { ...settlement, cards } },
    events: [...events, { type: "settled", ...settlement, score }],
  };
  if (hand < options.hands) return openHand(play, chance);
  return { ...play, result: options.hands === 1 ? { winner, reason } : resultOfRun(score) };
}

function resultOfRun([player, bank]: State["score"]): Result<SetIMig["reason"]> {
  if (player === bank) return { winner: null, reason: "tied" };
  return { winner: player > bank ? PLAYER : BANK, reason: "most_hands" };
}

/** Every card is dealt face up, so all viewers see the same. */
export function view({ hand, cards, score, settled }: State): View {
  return { hand, cards, totals: bySeat((seat) => totalOf(cards[seat])), score, settled };
}

/** Stored matches depend on this order and on the streams' names, so neither ever changes. */
const DECK: DealtCard[] = CARDS.flatMap((card) => SUITS.map((suit) => ({ card, suit })));

/** Picks evenly among the cards that the deck still holds and the script allows. */
function nextCard({ options, hand, cards, dealt }: State, chance: Chance): DealtCard {
  const onTable = cards.flat();
  const gone = options.deck === "spanish" ? onTable : [];
  const scripted = options.script?.[dealt];
  const candidates = DECK.filter(
    ({ card, suit }) =>
      card === (scripted ?? card) && !gone.some((other) => other.card === card && other.suit === suit),
  );
  return candidates[chance(`card/${hand}/${onTable.length}`).below(candidates.length)] as DealtCard;
}
