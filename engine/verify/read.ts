import * as z from "zod";
import { FORMAT } from "../format.ts";
import { invalid, parseInput } from "../input.ts";
import { type Outcome, ok, type Refused, refuser } from "../outcome.ts";
import { recordHeadSchema } from "../record.ts";
import { holdsMoreThan } from "./difference.ts";
import { newerFormat, notARecord, notJson } from "./refusals.ts";

/** In characters. The longest match, indented, takes under half of it. */
export const MAX_RECORD_LENGTH = 16_000_000;

/** The most values that the options or one move may hold. Real ones hold under 2,000. */
const MAX_VALUES_IN_PART = 5000;

/** How deep a record's lists and objects may lie inside each other. Real ones stop short of ten. */
const MAX_NESTING = 64;

/** The most lists and objects in a record. */
const MAX_CONTAINERS = 1_000_000;

const refuse = refuser({ record_too_large: 413 });

function checkPartSize(part: unknown, path: string): Refused | undefined {
  return holdsMoreThan(part, MAX_VALUES_IN_PART) ? partTooLarge(path) : undefined;
}

/** Counts brackets before `JSON.parse` does, since it spends some 50 bytes of memory on each. */
function checkRecordSize(json: string): Refused | undefined {
  if (json.length > MAX_RECORD_LENGTH) return tooLarge();
  let depth = 0;
  let containers = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (character === "\\") index++;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      if (++depth > MAX_NESTING) return tooDeep();
      if (++containers > MAX_CONTAINERS) return tooManyContainers();
    }
  }
  return undefined;
}

function tooLarge(): Refused {
  const millions = MAX_RECORD_LENGTH / 1_000_000;
  return refuse("record_too_large", {
    en: `A record has at most ${millions} million characters.`,
    es: `Un acta tiene como máximo ${millions} millones de caracteres.`,
    ca: `Una acta té com a màxim ${millions} milions de caràcters.`,
  });
}

function tooDeep(): Refused {
  return refuse("record_too_large", {
    en: `A record's lists and objects are nested at most ${MAX_NESTING} deep.`,
    es: `Las listas y los objetos de un acta se anidan como máximo ${MAX_NESTING} niveles.`,
    ca: `Les llistes i els objectes d'una acta s'imbriquen com a màxim ${MAX_NESTING} nivells.`,
  });
}

function tooManyContainers(): Refused {
  return refuse("record_too_large", {
    en: `A record has at most ${MAX_CONTAINERS} lists and objects.`,
    es: `Un acta tiene como máximo ${MAX_CONTAINERS} listas y objetos.`,
    ca: `Una acta té com a màxim ${MAX_CONTAINERS} llistes i objectes.`,
  });
}

function partTooLarge(path: string): Refused {
  return refuse("record_too_large", {
    en: `${path} holds more than ${MAX_VALUES_IN_PART} values, which no match does.`,
    es: `${path} contiene más de ${MAX_VALUES_IN_PART} valores, y ninguna partida llega a tantos.`,
    ca: `${path} conté més de ${MAX_VALUES_IN_PART} valors, i cap partida no n'arriba a tenir tants.`,
  });
}

/** A game's own parts stay exactly as written, because the replay is compared with them. */
const writtenSchema = recordHeadSchema.extend({
  options: z.unknown(),
  result: z.unknown(),
  moves: z.array(z.unknown()),
  events: z.array(z.unknown()),
});

export type WrittenRecord = z.infer<typeof writtenSchema>;

const newerSchema = z.object({ format: z.int().gt(FORMAT) });

export function readRecord(text: string, gameNames: string[]): Outcome<WrittenRecord> {
  const overgrown = checkRecordSize(text);
  if (overgrown) return overgrown;
  let json: unknown;
  try {
    // `trim` also takes off a byte-order mark.
    json = JSON.parse(text.trim());
  } catch (error) {
    return notJson((error as Error).message);
  }
  const newer = newerSchema.safeParse(json);
  if (newer.success) return newerFormat(newer.data.format);
  const written = parseInput(writtenSchema.extend({ game: z.enum(gameNames) }), json);
  return written.ok ? written : notARecord(written.refusal);
}

/** A schema lists every fault before it answers, so the size of what it is given is bounded first. */
export function readPart<T>(schema: z.ZodType<T>, part: unknown, path: (string | number)[]): Outcome<T> {
  const overgrown = checkPartSize(part, z.core.toDotPath(path));
  if (overgrown) return overgrown;
  const parsed = schema.safeParse(part);
  if (parsed.success) return ok(parsed.data);
  const issues = parsed.error.issues.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
  return notARecord(invalid(new z.ZodError(issues)).refusal);
}
