// What is wrong with a field, as a player would be told it. Zod's own words are for programmers.
import type { core } from "zod";
import { makePhrase, type Phrase } from "../words/language.ts";

/** Gives nothing for JSON of the wrong shape, which no form sends and whose writer knows the API. */
export function describeFault(issue: core.$ZodIssue): Phrase | undefined {
  switch (issue.code) {
    case "custom":
      return issue.params?.phrase;
    case "too_big":
      return issue.origin === "string" ? atMostCharacters(issue.maximum) : atMost(issue.maximum);
    case "too_small":
      return issue.origin === "string" ? NOT_EMPTY : atLeast(issue.minimum);
    case "invalid_value":
      return oneOf(issue.values.map(String));
    default:
      return undefined;
  }
}

export const NOT_EMPTY: Phrase = {
  en: "cannot be empty",
  es: "no puede quedar en blanco",
  ca: "no pot quedar en blanc",
};

export function atMost(limit: number | bigint): Phrase {
  return { en: `at most ${limit}`, es: `como máximo ${limit}`, ca: `com a màxim ${limit}` };
}

export function atLeast(limit: number | bigint): Phrase {
  return { en: `at least ${limit}`, es: `como mínimo ${limit}`, ca: `com a mínim ${limit}` };
}

function atMostCharacters(limit: number | bigint): Phrase {
  const { en, es, ca } = atMost(limit);
  return { en: `${en} characters`, es: `${es} caracteres`, ca: `${ca} caràcters` };
}

function oneOf(values: string[]): Phrase {
  const list = makePhrase((lang) => new Intl.ListFormat(lang, { type: "disjunction" }).format(values));
  return { en: `must be ${list.en}`, es: `debe ser ${list.es}`, ca: `ha de ser ${list.ca}` };
}
