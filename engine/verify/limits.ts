import { type Refused, refuser } from "../outcome.ts";
import { holdsMoreThan } from "./difference.ts";

/** In characters. The longest match, indented, takes under half of it. */
export const MAX_RECORD_LENGTH = 16_000_000;

/** The most values that the options or one move may hold. Real ones hold under 2,000. */
const MAX_VALUES_IN_PART = 5000;

/** How deep a record's lists and objects may lie inside each other. Real ones stop short of ten. */
const MAX_NESTING = 64;

/** The most lists and objects in a record. */
const MAX_CONTAINERS = 1_000_000;

const refuse = refuser({ record_too_large: 413 });

export function checkPartSize(part: unknown, path: string): Refused | undefined {
  return holdsMoreThan(part, MAX_VALUES_IN_PART) ? partTooLarge(path) : undefined;
}

/** Counts brackets before `JSON.parse` does, since it spends some 50 bytes of memory on each. */
export function checkRecordSize(json: string): Refused | undefined {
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
