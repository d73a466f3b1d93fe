import * as z from "zod";
import { because, nameSchema, oneLine, seatSchema } from "../../engine/input.ts";
import { MAX_NAME_LENGTH } from "../../words/text.ts";
import { DEFAULT_OPTIONS as DEFAULTS, MAX_SCRIPT_LENGTH, MAX_WEAPONS, MODES } from "./options.ts";
import { bySpell, CASTS, SPELLS } from "./spells.ts";
import { GENDERS, MAX_DAMAGE, MAX_SPEED, MIN_SPEED } from "./weapon.ts";

const spellSchema = z.enum(SPELLS).meta({ id: "EnchantSpell" });
const damageSchema = z.int().min(0).max(MAX_DAMAGE);
const indexSchema = z.int().describe("The weapon's place in `view.weapons`, from 0.");

const weaponShape = {
  name: nameSchema.meta({ example: "Daga" }),
  epithet: z.string().trim().normalize().max(MAX_NAME_LENGTH).check(oneLine).optional(),
  gender: z.enum(GENDERS).optional().describe("For Spanish and Catalan. Left out, a noun in -a is feminine."),
  minDamage: damageSchema,
  maxDamage: damageSchema,
  speed: z
    .number()
    .refine(
      (speed) => speed >= MIN_SPEED && speed <= MAX_SPEED,
      because({
        en: `The attack speed runs from ${MIN_SPEED} to ${MAX_SPEED}`,
        es: `La velocidad de ataque va de ${MIN_SPEED} a ${MAX_SPEED}`,
        ca: `La velocitat d'atac va de ${MIN_SPEED} a ${MAX_SPEED}`,
      }),
    )
    .meta({ minimum: MIN_SPEED, maximum: MAX_SPEED }),
};

export const weaponSchema = z
  .strictObject(weaponShape)
  .refine(
    ({ minDamage, maxDamage }) => minDamage <= maxDamage,
    because({
      en: "The minimum damage is above the maximum",
      es: "El daño mínimo es mayor que el máximo",
      ca: "El dany mínim és més gran que el màxim",
    }),
  )
  .meta({ id: "EnchantWeapon" });

export const optionsSchema = z.strictObject({
  mode: z.enum(MODES).default(DEFAULTS.mode).describe("`hard`: several weapons, three spells each, and DPS."),
  weapons: z.array(weaponSchema).min(1).max(MAX_WEAPONS).default(DEFAULTS.weapons),
  script: z.array(z.enum(CASTS)).max(MAX_SCRIPT_LENGTH).optional().describe("What the first casts come to."),
});

const enchantSchema = z.strictObject({ type: z.literal("enchant"), weapon: indexSchema.optional() });
const finishSchema = z.strictObject({ type: z.literal("finish") });

export const moveSchema = z.discriminatedUnion("type", [
  enchantSchema,
  z.strictObject({ type: z.literal("add"), weapon: weaponSchema }).describe("Hard mode only."),
  finishSchema,
]);

export const itemSchema = z
  .object({
    ...weaponShape,
    baseSpeed: z.number().describe("The speed that the weapon was brought with."),
    speed: z.number().describe("In hard mode, baseSpeed + agility points / 10."),
    enchantments: z.array(spellSchema).describe("Oldest first."),
    dps: z.number().optional().describe("In hard mode, the mean damage divided by `speed`."),
  })
  .meta({ id: "EnchantItem", description: "A weapon as it now is." });

const change = { seat: seatSchema, weapon: indexSchema, item: itemSchema };

export const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("enchanted"),
    ...change,
    spell: spellSchema,
    replaced: spellSchema.optional(),
  }),
  z.object({ type: z.literal("lost"), ...change, spell: spellSchema }),
  z.object({ type: z.literal("added"), ...change }),
]);

export const viewSchema = z.object({
  weapons: z.array(itemSchema),
  casts: z.int().describe("Casts so far, on all weapons."),
  best: z.array(z.int()).describe("In hard mode, the places of the weapons with the highest DPS."),
});

export const hintQuerySchema = z.object({
  weapon: z.coerce.number().int().optional().describe("The weapon's place, 0 by default."),
  want: z
    .string()
    .max(100)
    .optional()
    .meta({ description: "Spells for the weapon to have at once.", example: "fire,ice" }),
});

export const hintSchema = z.object({
  move: z.union([enchantSchema, finishSchema]).describe("`finish` once the wanted spells are there."),
  weapon: indexSchema,
  chances: z
    .object({ ...bySpell(() => z.number()), lose: z.number() })
    .describe("The chance of each outcome of the next cast."),
  want: z.array(spellSchema),
  expectedCasts: z.number().optional().describe("Casts to reach `want`, on average."),
});

const tally = {
  casts: z.int(),
  losses: z.int(),
  expectedLosses: z.number().describe("A tenth of the casts on a weapon that had something to lose."),
};

const spellTallySchema = z.object({ count: z.int(), expected: z.number() });

export const reviewSchema = z.object({
  ...tally,
  luck: z.number().describe("Losses below expectedLosses."),
  spells: z.object(bySpell(() => spellTallySchema)).describe("How often each came, beside its summed odds."),
  weapons: z.array(z.object({ item: itemSchema, ...tally })),
});

export const totalsSchema = z.object({
  casts: z.int(),
  weapons: z
    .array(itemSchema)
    .describe("The best that matches ended with: most spells first, then most DPS."),
});
