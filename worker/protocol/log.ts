// The log as JSON.
import { z } from "zod";
import type { MatchEvent } from "../../engine/game.ts";

export type LoggedEvent = MatchEvent & { text: string };

const loggedEventSchema = z.looseObject({
  seq: z.int(),
  at: z.iso.datetime(),
  type: z.string(),
  text: z.string().describe("The event in words, for people to read."),
}) as z.ZodType<LoggedEvent>;

const loggedMatchSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    options: z.looseObject({}) as z.ZodType<object>,
    pairedBy: z.enum(["quick-match", "room"]).optional().describe("Absent against the CPU and by invite."),
    status: z.enum(["waiting", "playing", "ended"]),
    result: z.object({ winner: z.literal([0, 1]).nullable(), reason: z.string() }).nullable(),
    startedAt: z.iso.datetime(),
    events: z.array(loggedEventSchema).describe("As a spectator gets them, each with its `text`."),
  })
  .meta({ id: "LoggedMatch" });

export const logSchema = z
  .object({
    matches: z.array(loggedMatchSchema),
    unreadable: z
      .array(z.object({ id: z.string(), code: z.string(), detail: z.string() }))
      .describe("The page's other matches, which a later release stored, each with its refusal."),
  })
  .meta({ id: "Log" });

export type LoggedMatch = z.infer<typeof loggedMatchSchema>;
export type Log = z.infer<typeof logSchema>;
