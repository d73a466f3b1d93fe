import * as z from "zod";
import { because, seatSchema } from "../../engine/input.ts";
import { CARDS, SUITS } from "./cards.ts";
import { DECKS, DEFAULT_OPTIONS as DEFAULTS, MAX_HANDS, MAX_SCRIPT_LENGTH } from "./options.ts";

const cardSchema = z
  .number()
  .refine(
    (number) => CARDS.some((card) => card === number),
    because({
      en: "A card is a whole number from 1 to 10",
      es: "Una carta es un número entero del 1 al 10",
      ca: "Una carta és un nombre enter de l'1 al 10",
    }),
  )
  .meta({ type: "integer", minimum: 1, maximum: 10, description: "8, 9 and 10 are figures, worth 0.5." });

export const optionsSchema = z.strictObject({
  deck: z.enum(DECKS).default(DEFAULTS.deck).describe("`spanish` deals each hand from the real 40 cards."),
  hands: z.int().min(1).max(MAX_HANDS).default(DEFAULTS.hands).describe("How many hands the match has."),
  script: z.array(cardSchema).max(MAX_SCRIPT_LENGTH).optional().describe("The first cards to be dealt."),
});

const decisionSchema = z.enum(["draw", "stand"]);

export const moveSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("draw") }),
  z.strictObject({ type: z.literal("stand") }).describe("The bank then plays, within this move."),
  z.strictObject({ type: z.literal("finish") }).describe("Leaves the table. The hand in play is void."),
]);

const dealtCardSchema = z.object({ card: cardSchema, suit: z.enum(SUITS) }).meta({ id: "SetIMigCard" });
const handNumberSchema = z.int().describe("Which hand of the match, from 1.");
const scoreSchema = z.tuple([z.int(), z.int()]).describe("Hands won by the player and by the bank.");
const handTotalsSchema = z.tuple([z.number(), z.number()]).describe("The player's total and the bank's.");

const settlement = {
  hand: handNumberSchema,
  winner: seatSchema,
  reason: z.enum(["bust", "bank_bust", "bank_reached"]),
  totals: handTotalsSchema,
};

export const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hand"), hand: handNumberSchema }).describe("Opens each of several hands."),
  z.object({
    type: z.literal("card"),
    seat: seatSchema.describe("0 for the player, 1 for the bank."),
    ...dealtCardSchema.shape,
    total: z.number().describe("That seat's total with this card."),
  }),
  z.object({ type: z.literal("stood"), seat: seatSchema, total: z.number() }),
  z.object({ type: z.literal("settled"), ...settlement, score: scoreSchema }),
]);

const cardsSchema = z
  .tuple([z.array(dealtCardSchema), z.array(dealtCardSchema)])
  .describe("The player's cards and the bank's, in the order dealt.");

export const viewSchema = z.object({
  hand: handNumberSchema,
  cards: cardsSchema,
  totals: handTotalsSchema,
  score: scoreSchema,
  settled: z
    .object({ ...settlement, cards: cardsSchema })
    .nullable()
    .describe("The latest hand to be settled. The next is dealt at once, so this is where to find it."),
});

const odds = {
  stand: z.number().describe("The chance of winning the hand by standing."),
  draw: z.number().describe("The chance of winning it by drawing and then playing perfectly."),
};

export const hintSchema = z.object({
  move: z.object({ type: decisionSchema }),
  ...odds,
  bust: z.number().describe("The chance that the next card goes over 7.5."),
});

export const reviewSchema = z.object({
  decisions: z.array(
    z.object({
      seq: z.int(),
      hand: handNumberSchema,
      total: z.number().describe("The player's total before deciding."),
      played: decisionSchema,
      best: decisionSchema,
      ...odds,
      cost: z.number().describe("The chance of winning that the decision gave up."),
    }),
  ),
  mistakes: z.int().describe("Decisions that were not the best."),
  hands: z.int().describe("Hands settled."),
  wins: z.int(),
  perfectWins: z.number().describe("What perfect play wins in as many hands, on average."),
  expectedWins: z.number().describe("perfectWins less the cost of the decisions in those hands."),
  luck: z.number().describe("Wins above expectedWins."),
});

export const totalsSchema = z.object({
  hands: z.int(),
  handsWon: z.int(),
  decisions: z.int(),
  bestDecisions: z.int().describe("Those in which the better move was chosen."),
});
