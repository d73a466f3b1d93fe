// The exercise's tasks and cases. Only the cards are chosen here: the game works out every answer.

import { createChance } from "../engine/chance.ts";
import { PLAYER } from "../engine/solo.ts";
import { CARDS, formatTotal, getCardText, getCardValue, LIMIT, totalOf } from "../games/set-i-mig/cards.ts";
import { DEFAULT_OPTIONS } from "../games/set-i-mig/options.ts";
import { apply, BANK, setup } from "../games/set-i-mig/rules.ts";
import { PROMPT, texts } from "../games/set-i-mig/texts.ts";
import type { Event } from "../games/set-i-mig/types.ts";
import { allowed } from "../system/refusal.ts";

export type TaskName = "getCardValue" | "getCardText" | "playComputerTurn" | "playUserTurn" | "main";

export interface Task {
  name: TaskName;
  signature: string;
  points: number;
  cases: Case[];
}

export interface Case {
  argument: string;
  cards: number[];
  answers: number[];
  /** Without these, what it prints does not matter. */
  lines?: ExpectedLine[];
  value?: number | string;
}

export interface ExpectedLine {
  text: string;
  /** It sums up a turn or the game, and the student may have left it to `main`. */
  optional?: boolean;
}

/** A hand as the game plays it, cut into the parts that the methods share out. */
interface Hand {
  answers: number[];
  totals: [player: number, bank: number];
  userTurn: string[];
  userResult: string[];
  bankTurn: string[];
  verdict: string[];
}

const LANG = "ca";
const [STAND, DRAW] = [0, 1];

/** The player takes all of their cards, and then stands unless they are over. */
function play(player: number[], bank: number[]): Hand {
  const options = { ...DEFAULT_OPTIONS, script: [...player, ...bank] };
  const chance = createChance("marking");
  const tell = (events: Event[]): string[] =>
    events.flatMap((event) => texts.event(event, { lang: LANG, viewer: PLAYER, options }));
  const cardsOf = (events: Event[], seat: number): Event[] =>
    events.filter((event) => event.type === "card" && event.seat === seat);

  let step = setup(options, chance);
  const userTurn = tell(step.events);
  const answers: number[] = [];
  while (!step.result) {
    const draws = step.state.dealt < player.length;
    answers.push(draws ? DRAW : STAND);
    step = allowed(
      apply(step.state, PLAYER, { type: draws ? "draw" : "stand" }, { chance, waiting: false }),
      LANG,
    );
    userTurn.push(PROMPT[LANG], ...tell(cardsOf(step.events, PLAYER)));
  }
  const { events, state } = step;
  const totals: Hand["totals"] = [totalOf(state.cards[PLAYER]), totalOf(state.cards[BANK])];
  const stood = tell(events.filter(({ type }) => type === "stood"));
  const settled = tell(events.filter(({ type }) => type === "settled"));
  const [userResult, verdict] = totals[PLAYER] > LIMIT ? [settled, []] : [stood, settled];
  return { answers, totals, userTurn, userResult, bankTurn: tell(cardsOf(events, BANK)), verdict };
}

const required = (lines: string[]): ExpectedLine[] => lines.map((text) => ({ text }));
const optional = (lines: string[]): ExpectedLine[] => lines.map((text) => ({ text, optional: true }));

function cardCases(answer: (card: number) => number | string): Case[] {
  return CARDS.map((card) => ({ argument: `${card}`, cards: [], answers: [], value: answer(card) }));
}

function computerTurn(player: number[], bank: number[]): Case {
  const { totals, userResult, bankTurn, verdict } = play(player, bank);
  const lines = [...optional(userResult), ...required(bankTurn), ...optional(verdict)];
  return { argument: formatTotal(totals[PLAYER]), cards: bank, answers: [], lines, value: totals[BANK] };
}

function userTurn(player: number[]): Case {
  const hand = play(player, []);
  const lines = [...required(hand.userTurn), ...optional(hand.userResult)];
  return { argument: "", cards: player, answers: hand.answers, lines, value: hand.totals[PLAYER] };
}

function game(player: number[], bank: number[]): Case {
  const hand = play(player, bank);
  const lines = required([...hand.userTurn, ...hand.userResult, ...hand.bankTurn, ...hand.verdict]);
  return { argument: "", cards: [...player, ...bank], answers: hand.answers, lines };
}

export function makeScheme(): Task[] {
  return [
    {
      name: "getCardValue",
      signature: "public static double getCardValue(int)",
      points: 1,
      cases: cardCases(getCardValue),
    },
    {
      name: "getCardText",
      signature: "public static String getCardText(int)",
      points: 1,
      cases: cardCases((card) => getCardText(card, LANG)),
    },
    {
      name: "playComputerTurn",
      signature: "public static double playComputerTurn(double)",
      points: 3,
      cases: [
        computerTurn([6], [10, 6]), // It passes the player.
        computerTurn([5], [2, 3]), // A tie.
        computerTurn([8], [9]), // The least that there is to reach.
        computerTurn([7, 9], [7, 8]), // A tie on exactly 7.5.
        computerTurn([7, 9], [1, 4, 2, 1]), // Over by a half.
        computerTurn([6, 9], [5, 5]), // Well over.
      ],
    },
    {
      name: "playUserTurn",
      signature: "public static double playUserTurn()",
      points: 3,
      cases: [
        userTurn([6]), // Stands at once.
        userTurn([9]),
        userTurn([1, 2, 4]),
        userTurn([10, 6, 1]), // Asked even on exactly 7.5.
        userTurn([7, 8, 9]), // Draws on 7.5, and is over by a half.
        userTurn([3, 5]),
      ],
    },
    {
      name: "main",
      signature: "public static void main(String[])",
      points: 2,
      cases: [
        game([2, 3, 3], []), // The brief's three examples.
        game([10, 6, 1], [5, 5]),
        game([6], [10, 6]),
        game([5], [5]), // A tie.
        game([7, 8], [4, 3, 9]), // A tie on exactly 7.5.
        game([4, 3], [6, 8, 1]), // The bank wins with exactly 7.5.
        game([7, 9, 8], []), // Each side over by a half.
        game([2, 4], [5, 3]),
      ],
    },
  ];
}
