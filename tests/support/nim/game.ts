// Nim for two people: take one to three sticks, and the last stick wins. It is as careless as a game
// may be: its schemas are not unions, and it leaves turns, waiting and hints to the referee.
import * as z from "zod";
import { seatSchema } from "../../../engine/input.ts";
import { ok } from "../../../engine/outcome.ts";
import { otherSeat } from "../../../engine/seat.ts";
import { texts } from "./texts.ts";

const move = z.strictObject({ type: z.literal("take"), count: z.int().min(1).max(3) });

export const nim = {
  schemas: {
    options: z.strictObject({ sticks: z.int().min(1).max(30).default(7) }),
    move,
    event: z.object({ type: z.literal("taken"), seat: seatSchema, count: z.int() }),
    view: z.object({ sticks: z.int() }),
    reveal: z.object({}),
    hintQuery: z.object({}),
    hint: z.object({ move }),
    review: z.object({}),
  },
  refusals: {},
  texts,
  check: () => undefined,
  people: () => 2,
  scripted: () => false,
  setup: ({ sticks }) => ({ state: { sticks, turn: 0 }, events: [] }),
  apply(state, seat, move) {
    const count = Math.min(move.count, state.sticks);
    const sticks = state.sticks - count;
    return ok({
      state: { sticks, turn: otherSeat(seat) },
      events: [{ type: "taken", seat, count }],
      result: sticks === 0 ? { winner: seat, reason: "last_stick" } : undefined,
    });
  },
  turn: ({ turn }) => turn,
  view: ({ sticks }) => ({ sticks }),
  reveal: () => ({}),
  hint: ({ sticks }) => ok({ move: { type: "take", count: sticks % 4 || 1 } }),
  *review() {
    yield 0;
    return {};
  },
  rematch: (options) => ({ options }),
};
