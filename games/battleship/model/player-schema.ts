import * as z from "zod";
import { LEVELS } from "./options.ts";

export const WINS_KEPT = 200;
export const FIRST_SHOTS = 5;

const heatSchema = z.object({
  matches: z.int(),
  cells: z.array(z.int()).describe("In how many of those matches each cell was one, row by row."),
});

const winSchema = z.object({
  at: z.iso.datetime(),
  shots: z.int(),
  size: z.int(),
  touching: z.boolean(),
  lengths: z.array(z.int()).describe("Of each ship, longest first."),
});

export const totalsSchema = z.object({
  levels: z.partialRecord(z.enum(LEVELS), z.object({ played: z.int(), won: z.int() })),
  wins: z.array(winSchema).describe(`The latest ${WINS_KEPT} fleets sunk, oldest first. Salvo is left out.`),
  boards: z.array(
    z.object({
      size: z.int(),
      hidden: heatSchema.describe("Where the player's ships lay, in the fleets that they laid out."),
      firstShots: heatSchema.describe(`Where their first ${FIRST_SHOTS} shots went.`),
    }),
  ),
});

export type Totals = z.infer<typeof totalsSchema>;
export type Heat = z.infer<typeof heatSchema>;
export type Win = z.infer<typeof winSchema>;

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
