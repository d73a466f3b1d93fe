import { describe, expect, it } from "vitest";
import { eventSchemaFor } from "../../../engine/record.ts";
import { CARDS, getCardText, getCardValue } from "../../../games/set-i-mig/cards.ts";
import { setIMig } from "../../../games/set-i-mig/index.ts";
import { playComputerTurn } from "../../../games/set-i-mig/rules.ts";
import { checkOptions, refused, startMatch } from "../test-match.ts";

type Match = ReturnType<typeof startMatch<"set-i-mig">>;

const dealt = (match: Match) => match.events.filter((event) => event.type === "card");

function play(options: object, ...moves: ("draw" | "stand" | "finish")[]) {
  const match = startMatch("set-i-mig", options);
  for (const type of moves) match.play({ type });
  return match;
}

describe("cards", () => {
  it("are worth their number, and figures half a point", () => {
    expect(CARDS.map(getCardValue)).toEqual([1, 2, 3, 4, 5, 6, 7, 0.5, 0.5, 0.5]);
  });

  it("are named in Catalan unless a language is given", () => {
    expect(CARDS.map((card) => getCardText(card)).join()).toBe("1,2,3,4,5,6,7,sota,cavall,rei");
    expect([getCardText(9, "es"), getCardText(9, "en")]).toEqual(["caballo", "knight"]);
  });
});

it.each([
  { player: 6, cards: [10, 6], total: 6.5 },
  { player: 7.5, cards: [5, 5], total: 10 },
  { player: 4, cards: [4], total: 4 },
  { player: 0.5, cards: [8], total: 0.5 },
])("the bank draws $cards against $player and no more", ({ player, cards, total }) => {
  const left = [...cards, 7];
  expect(playComputerTurn(player, () => left.shift() as number)).toBe(total);
  expect(left).toEqual([7]);
});

describe("one hand", () => {
  it("is lost at once over 7.5, and the bank does not play", () => {
    const match = play({ script: [7, 1] }, "draw");
    expect(match.result).toEqual({ winner: 1, reason: "bust" });
    expect(match.view.cards[1]).toEqual([]);
  });

  it("still asks at exactly 7.5", () => {
    expect(play({ script: [7, 8] }, "draw")).toMatchObject({ result: null, turn: 0 });
  });

  it("goes to the bank on a tie, even at 7.5", () => {
    expect(play({ script: [7, 8, 9, 7] }, "draw", "stand").result).toEqual({
      winner: 1,
      reason: "bank_reached",
    });
  });

  it("is won when the bank goes over", () => {
    const match = play({ script: [7, 6, 2] }, "stand");
    expect(match.result).toEqual({ winner: 0, reason: "bank_bust" });
    expect(match.view).toMatchObject({ totals: [7, 8], score: [1, 0] });
  });

  it("takes no move from the bank's seat", () => {
    expect(refused(play({}).attempt({ type: "draw" }, 1)).code).toBe("not_your_turn");
  });
});

describe("a run of hands", () => {
  it("deals the next hand at once and keeps the last in view", () => {
    expect(play({ hands: 3, script: [7, 6, 2, 3] }, "stand").view).toMatchObject({
      hand: 2,
      cards: [[{ card: 3 }], []],
      score: [1, 0],
      settled: { hand: 1, winner: 0, totals: [7, 8], cards: [[{ card: 7 }], [{ card: 6 }, { card: 2 }]] },
    });
  });

  it.each([
    { script: [7, 6, 2, 7, 6, 2], result: { winner: 0, reason: "most_hands" } },
    { script: [1, 1, 1, 1], result: { winner: 1, reason: "most_hands" } },
    { script: [7, 6, 2, 1, 1], result: { winner: null, reason: "tied" } },
  ])("ends $result.reason for $result.winner", ({ script, result }) => {
    expect(play({ hands: 2, script }, "stand", "stand").result).toEqual(result);
  });

  it("has no winner when the player leaves while ahead", () => {
    const match = play({ hands: 9, script: [7, 6, 2] }, "stand", "finish");
    expect(match.result).toEqual({ winner: null, reason: "finished" });
  });

  it("gives events and views that their schemas describe in full", () => {
    const match = play({ hands: 2, deck: "spanish" }, "stand", "stand");
    expect(eventSchemaFor(setIMig).array().parse(match.events)).toEqual(match.events);
    expect(setIMig.schemas.view.parse(match.view)).toEqual(match.view);
  });
});

describe("the deck", () => {
  function hundredHands(deck: string) {
    const match = startMatch("set-i-mig", { deck, hands: 100 });
    const hands = [];
    while (!match.result) {
      const events = match.play({ type: match.view.totals[0] < 6 ? "draw" : "stand" });
      if (events.some(({ type }) => type === "settled")) hands.push(match.view.settled?.cards.flat() ?? []);
    }
    return hands.map((cards) => cards.map(({ card, suit }) => card + suit));
  }
  const repeats = (cards: string[]) => new Set(cards).size < cards.length;

  it("if Spanish, never repeats a card in a hand, and is whole again for the next", () => {
    const hands = hundredHands("spanish");
    expect(hands).toHaveLength(100);
    expect(hands.filter(repeats)).toEqual([]);
    expect(new Set(hands.flat()).size).toBe(40);
  });

  it("if endless, does repeat cards", () => {
    expect(hundredHands("endless").some(repeats)).toBe(true);
  });

  // Stored matches replay from these draws. The answers come from a second implementation of the manual.
  it.each([
    {
      deck: "endless",
      cards:
        "4 cups, 2 coins, 5 cups, 5 coins, 5 swords, 7 coins, 9 cups, 2 clubs, 1 cups, 6 clubs, 3 coins, 9 swords, 5 cups",
    },
    {
      deck: "spanish",
      cards:
        "4 cups, 5 cups, 5 coins, 4 swords, 2 cups, 7 coins, 9 swords, 1 clubs, 2 clubs, 6 cups, 3 coins, 5 coins",
    },
  ])("deals the same $deck cards from a seed for ever", ({ deck, cards }) => {
    const match = play({ deck, hands: 4 }, "stand", "stand", "stand", "stand");
    expect(dealt(match).map(({ card, suit }) => `${card} ${suit}`)).toEqual(cards.split(", "));
  });
});

describe("a script", () => {
  it("gives way to the seed when it runs out", () => {
    const second = (seed: string) => {
      const match = startMatch("set-i-mig", { script: [8] }, seed);
      match.play({ type: "draw" });
      return dealt(match).map(({ card }) => card);
    };
    const hands = Array.from({ length: 100 }, (_, seed) => second(`${seed}`));
    expect(new Set(hands.map(([first]) => first))).toEqual(new Set([8]));
    expect(new Set(hands.map(([, next]) => next))).toEqual(new Set(CARDS));
  });

  it("deals four Spanish aces in four suits", () => {
    const match = play({ deck: "spanish", script: [1, 1, 1, 1] }, "draw", "draw", "draw");
    expect(new Set(dealt(match).map(({ suit }) => suit)).size).toBe(4);
  });

  it("marks the match as practice, and is dropped by a rematch", () => {
    const { options, events } = play({ hands: 2, script: [1] });
    expect([setIMig.scripted(options), setIMig.scripted(play({}).options)]).toEqual([true, false]);
    expect(setIMig.rematch(options, events)).toStrictEqual({ options: { deck: "endless", hands: 2 } });
  });

  it.each([
    { script: [1, 1, 1, 1, 1] },
    { deck: "spanish", hands: 3, script: [7, 7, 7, 7, 7, 7] },
    { deck: "spanish", hands: 100, script: Array.from({ length: 1000 }, (_, index) => 1 + (index % 10)) },
  ])("is accepted when every way of playing can deal it: %#", (options) => {
    expect(checkOptions(setIMig, options).ok).toBe(true);
  });
});

it.each([
  [{ script: [2, 11] }, "script[1]: A card is a whole number from 1 to 10"],
  [{ script: [0] }, "from 1 to 10"],
  [{ script: [1.5] }, "whole number"],
  [{ script: Array(1001).fill(1) }, "1000"],
  [{ deck: "spanish", script: [1, 1, 1, 1, 1] }, 'Card 5 of the script would be a fifth "1"'],
  [{ deck: "spanish", script: [7, 7, 7, 7, 7] }, 'fifth "7"'],
  [
    { deck: "spanish", hands: 9, script: [7, 7, 10, 10, 10, 10, 10] },
    'Card 7 of the script would be a fifth "king"',
  ],
  [{ deck: "french" }, "deck"],
  [{ hands: 0 }, "hands"],
  [{ hands: 101 }, "100"],
  [{ hand: 2 }, '"hand"'],
])("refuses bad options and names the cause: %#", (options, cause) => {
  const refusal = refused(checkOptions(setIMig, options));
  expect(refusal.status).toBe(400);
  expect(refusal.detail.en).toContain(cause);
});
