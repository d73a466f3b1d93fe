// The shapes of a room on the wire.
import * as z from "zod";
import { oneLine } from "../../engine/input.ts";
import { CONTEST_GAME } from "../../games/contests.ts";
import { GAMES } from "../../games/registry.ts";
import { MAX_NAME_LENGTH } from "../../words/text.ts";
import { DEFAULT_WAIT_SECONDS, MAX_BREAK_SECONDS, MAX_MINUTES, MAX_ROUNDS } from "./limits.ts";
import { fitsSchema, makerKeySchema, type Problem, playerSchema } from "./match.ts";

const pairingSchema = z.enum(["swiss", "round-robin", "arena"]);
export type Pairing = z.infer<typeof pairingSchema>;

export type HostAction = "start" | "end" | "pause" | "resume";

const roundsSchema = z.int().min(1).max(MAX_ROUNDS).optional();

export const startRequestSchema = z.object({
  rounds: roundsSchema.describe("In place of those that the room was made with. An arena has none."),
});

export const roomRequestSchema = z.strictObject({
  name: z.string().trim().normalize().max(MAX_NAME_LENGTH).check(oneLine).nullable().optional(),
  options: z
    .looseObject({})
    .optional()
    .describe("Battleship's. The room sets `opponent` and `first` itself."),
  pairing: pairingSchema.default("swiss"),
  rounds: roundsSchema.describe("By default, as many as the members need."),
  minutes: z.number().positive().max(MAX_MINUTES).default(20).describe("How long an arena lasts."),
  breakSeconds: z.number().min(0).max(MAX_BREAK_SECONDS).default(15).describe("Between rounds."),
  waitSeconds: z
    .number()
    .min(0)
    .max(MAX_BREAK_SECONDS)
    .optional()
    .describe(
      `In an arena, how long two who have just met wait for someone else who is playing. By default ${DEFAULT_WAIT_SECONDS}.`,
    ),
  key: makerKeySchema,
});

export type RoomRequest = z.input<typeof roomRequestSchema>;

const memberSchema = playerSchema.extend({
  id: z.string(),
  rank: z.int().describe("From 1. Members whom no tie-break parts share one."),
  points: z.number(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  byes: z.int().describe("Those that scored a point, as they do in a Swiss."),
  buchholz: z
    .number()
    .describe("The sum of the opponents' points. In a Swiss, unplayed rounds add to it too."),
  status: z
    .enum(["present", "away", "left", "removed"])
    .describe(
      "Only those present are paired. `away`: they were gone as their match ended, and have not been back.",
    ),
});

const roomMatchSchema = z.object({
  id: z.string(),
  round: z.int(),
  members: z.tuple([z.string(), z.string()]).describe("By seat. Seat 0 fires first."),
  status: z.enum(["playing", "ended"]),
  winner: z.string().nullable(),
  unplayed: z
    .literal(true)
    .optional()
    .describe("Its loser forfeited without firing. With no winner, neither fired, and neither scores."),
  overruled: z.literal(true).optional().describe("`winner` is the host's decision, and null is a draw."),
});

const byeSchema = z.object({ round: z.int(), member: z.string() });

export const roomSchema = z
  .object({
    code: z.string(),
    name: z.string().nullable(),
    status: z.enum(["open", "playing", "ended"]),
    pairing: pairingSchema,
    round: z.int().describe("The latest to be paired, or 0. In an arena, each pairing of those free is one."),
    rounds: z.int().nullable().describe("How many there will be, as things stand. Null in an arena."),
    minutes: z.number(),
    breakSeconds: z.number(),
    waitSeconds: z.number().optional().describe("If the host set it."),
    nextRoundAt: z.iso
      .datetime()
      .nullable()
      .describe("During a break. Once past, the room waits for two members."),
    endsAt: z.iso.datetime().nullable().describe("When an arena that has started ends."),
    stopsAt: z.iso
      .datetime()
      .nullable()
      .describe("The round waits only for pairs who are both absent. Their matches are stopped then."),
    paused: z.boolean().describe("The host has stopped every clock and pairing. The three times are null."),
    deserted: z.boolean().describe("No member is present, so the room waits. The three times are null."),
    fits: fitsSchema.optional().describe("What the site's limit for a room allows. Only before the start."),
    cutShort: z
      .literal(true)
      .optional()
      .describe("It has reached that limit. It pairs no more, and ends when its matches have."),
    options: GAMES[CONTEST_GAME].schemas.options,
    you: z.string().nullable().describe("The caller's member id."),
    host: z.boolean().describe("The caller has the host's token."),
    memberCount: z.int().describe("Those who have not left or been removed."),
    playingCount: z.int().describe("Matches in play."),
    members: z.array(memberSchema).describe("By rank."),
    matches: z.array(roomMatchSchema),
    byes: z.array(byeSchema),
  })
  .meta({ id: "Room" });

export type Room = z.infer<typeof roomSchema>;
export type Member = z.infer<typeof memberSchema>;
export type RoomMatch = z.infer<typeof roomMatchSchema>;
export type Bye = z.infer<typeof byeSchema>;

export const rejoinCodeSchema = z.object({
  rejoinCode: z.string().describe("Six letters and digits, like a room's code. It works once."),
  expiresAt: z.iso.datetime(),
});
export type RejoinCode = z.infer<typeof rejoinCodeSchema>;

export const removedMemberSchema = playerSchema.extend({ id: z.string() });
export type RemovedMember = z.infer<typeof removedMemberSchema>;

export const roomHelloSchema = z.object({
  type: z.literal("hello"),
  token: z.string().optional().describe("A player's or the host's."),
  passive: z.boolean().optional().describe("Says who is asking, but brings back no member who is away."),
});

export const roomUpdateSchema = z.object({
  type: z.literal("room"),
  room: roomSchema,
  now: z.iso.datetime().describe("The server's time."),
  greeted: z.boolean().describe("The socket's hello has been heard, so `you` and `host` hold."),
});

export type RoomMessage = z.infer<typeof roomUpdateSchema> | { type: "problem"; problem: Problem };
