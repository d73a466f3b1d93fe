import * as z from "zod";

export const HABIT_KINDS = [
  "edge",
  "corners",
  "centre",
  "top",
  "bottom",
  "left",
  "right",
  "across",
  "down",
  "cells",
  "apart",
  "together",
  "repeats",
  "mirrors",
] as const;
export type HabitKind = (typeof HABIT_KINDS)[number];

export const habitSchema = z.object({
  kind: z.enum(HABIT_KINDS),
  strength: z.number().min(0).max(1).describe("From 0, no more often than most people, to 1, always."),
});
export type NoticedHabit = z.infer<typeof habitSchema>;
