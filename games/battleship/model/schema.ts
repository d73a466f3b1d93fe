import * as z from "zod";
import { because, nameSchema, oneLine, seatSchema } from "../../../engine/input.ts";
import { MAX_SIZE, MIN_SIZE } from "./cells.ts";
import { MAX_SHIP_KINDS, MAX_SHIPS, PRESET_NAMES } from "./fleet.ts";
import { SHOT_RESULTS } from "./marks.ts";
import { DEFAULT_OPTIONS as DEFAULTS, LEVELS, MAX_TURN_SECONDS, OPPONENTS, PLACEMENTS } from "./options.ts";

const kindSchema = z.strictObject({
  name: nameSchema,
  count: z.int().min(1).max(MAX_SHIPS),
  size: z.int().min(1).max(MAX_SIZE),
});

const customFleetSchema = z
  .array(kindSchema)
  .min(1)
  .max(MAX_SHIP_KINDS)
  .refine(
    (fleet) => fleet.reduce((ships, kind) => ships + kind.count, 0) <= MAX_SHIPS,
    because({
      en: `A fleet has at most ${MAX_SHIPS} ships`,
      es: `Una flota tiene como máximo ${MAX_SHIPS} barcos`,
      ca: `Una flota té com a màxim ${MAX_SHIPS} vaixells`,
    }),
  )
  .refine(
    (fleet) => new Set(fleet.map((kind) => kind.name)).size === fleet.length,
    because({
      en: "Two kinds of ship have the same name",
      es: "Hay dos tipos de barco con el mismo nombre",
      ca: "Hi ha dos tipus de vaixell amb el mateix nom",
    }),
  );

export const optionsSchema = z
  .strictObject({
    size: z.int().min(MIN_SIZE).max(MAX_SIZE).default(DEFAULTS.size),
    fleet: z.union([z.enum(PRESET_NAMES), customFleetSchema]).default(DEFAULTS.fleet),
    touching: z.boolean().default(DEFAULTS.touching).describe("False keeps ships apart, corners too."),
    shootAgain: z.boolean().default(DEFAULTS.shootAgain).describe("A hit earns another shot."),
    turnSeconds: z.int().min(0).max(MAX_TURN_SECONDS).default(DEFAULTS.turnSeconds).describe("0: no clock."),
    opponent: z.enum(OPPONENTS).default(DEFAULTS.opponent),
    level: z.enum(LEVELS).default(DEFAULTS.level),
    placement: z.enum(PLACEMENTS).default(DEFAULTS.placement),
    first: seatSchema.default(DEFAULTS.first).describe("The seat that fires first."),
    salvo: z
      .boolean()
      .optional()
      .describe("A turn is a salvo: one shot for each of the shooter's ships afloat."),
  })
  // Kept as false, it would raise the match's format for nothing.
  .overwrite(({ salvo, ...options }) => (salvo ? { ...options, salvo } : options))
  .refine(
    ({ salvo, shootAgain }) => !(salvo && shootAgain),
    because({
      en: "Salvo cannot be played with another shot after a hit",
      es: "Las salvas no se pueden jugar repitiendo tiro al acertar",
      ca: "Les salves no es poden jugar repetint tret en encertar",
    }),
  );

export const cellSchema = z.string().max(16).check(oneLine).meta({ example: "B7" });

const shipSchema = z
  .strictObject({ name: nameSchema, cells: z.array(cellSchema).min(1).max(MAX_SIZE) })
  .meta({ id: "Ship" });

export const fireSchema = z.strictObject({ type: z.literal("fire"), cell: cellSchema });

export const salvoSchema = z
  .strictObject({ type: z.literal("salvo"), cells: z.array(cellSchema).max(MAX_SHIPS) })
  .describe("With the option `salvo`, in place of `fire`. All are chosen before any is answered.");

export const moveSchema = z.discriminatedUnion("type", [
  fireSchema,
  salvoSchema,
  z.strictObject({
    type: z.literal("place"),
    ships: z.array(shipSchema).max(MAX_SHIPS).optional().describe("Left out, the fleet is placed at random."),
  }),
  z.strictObject({ type: z.literal("pause") }),
  z.strictObject({ type: z.literal("resign") }),
  z.strictObject({ type: z.literal("cancel") }).describe("Until the first shot or timeout. Nobody wins."),
]);

export const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("placed"), seat: seatSchema, commitment: z.string() }),
  z.object({
    type: z.literal("shot"),
    seat: seatSchema.describe("The seat that fired."),
    cell: cellSchema,
    result: z.enum(SHOT_RESULTS),
    ship: shipSchema.optional().describe("The ship that sank."),
  }),
  z.object({ type: z.literal("paused"), seat: seatSchema }),
  z.object({ type: z.literal("resigned"), seat: seatSchema }),
  z.object({ type: z.literal("cancelled"), seat: seatSchema }),
]);

const boardSchema = z
  .object({
    placed: z.boolean(),
    ships: z.array(shipSchema).describe("Sunk ships, and all of them for their owner or after the end."),
    marks: z.array(z.string()).describe("A text a row: `.` not fired at, `o` miss, `x` hit, `#` sunk."),
    inventory: z.array(z.object({ ...kindSchema.shape, afloat: z.int() })),
  })
  .meta({ id: "Board" });

export const viewSchema = z.object({
  phase: z.enum(["placing", "firing"]),
  paused: z.boolean(),
  missedTurns: z.tuple([z.int(), z.int()]).describe("Turns missed in a row, by seat."),
  boards: z.tuple([boardSchema, boardSchema]).describe("Each seat's own waters."),
});

export const revealSchema = z.object({
  fleets: z.array(z.object({ seat: seatSchema, ships: z.array(shipSchema), salt: z.string() })),
});
