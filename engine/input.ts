import * as z from "zod";
import { ca, en, es } from "zod/locales";
import { type Lang, makePhrase, type Phrase } from "../words/language.ts";
import { MAX_NAME_LENGTH, printable } from "../words/text.ts";
import { describeFault } from "./faults.ts";
import { type Outcome, ok, type Refused, refuser } from "./outcome.ts";
import type { Seat } from "./seat.ts";

const MAX_DETAIL_LENGTH = 300;

export const INPUT_REFUSALS = { invalid: 400 } as const;
const refuse = refuser(INPUT_REFUSALS);

/** Parameters for a zod `refine` whose message is a phrase. */
export function because(phrase: Phrase): { params: { phrase: Phrase } } {
  return { params: { phrase } };
}

/** Admits only text that is safe on one line of a log or a terminal. */
export const oneLine = z.refine<string>(
  (text) => printable(text) === text,
  because({
    en: "Line breaks and control characters are not allowed",
    es: "No se admiten saltos de línea ni caracteres de control",
    ca: "No s'admeten salts de línia ni caràcters de control",
  }),
);

export const nameSchema = z.string().trim().normalize().min(1).max(MAX_NAME_LENGTH).check(oneLine);

// Not `z.literal([0, 1])`, of which the OpenAPI generator keeps only the first value.
export const seatSchema = z.int().min(0).max(1) as z.ZodType as z.ZodType<Seat>;

export function parseInput<T>(schema: z.ZodType<T>, input: unknown, field?: string): Outcome<T> {
  const parsed = schema.safeParse(input);
  return parsed.success ? ok(parsed.data) : invalid(parsed.error, field);
}

/** Names the first field at fault, in every language. */
export function invalid({ issues }: z.core.$ZodError, field?: string): Refused {
  const issue = likeliest(issues);
  const keys = (field ? [field, ...issue.path] : issue.path) as (string | number)[];
  const path = z.core.toDotPath(keys);
  const word = (lang: Lang): string => (path ? `${path}: ` : "") + wordIssue(issue, lang);
  const refused = refuse(
    "invalid",
    makePhrase((lang) => printable(word(lang).slice(0, MAX_DETAIL_LENGTH))),
  );
  const fault = describeFault(issue);
  return fault ? { ok: false, refusal: { ...refused.refusal, field: { path: keys, fault } } } : refused;
}

/** A union's own message says nothing, so follow the branch that got furthest into the input. */
function likeliest(issues: z.core.$ZodIssue[]): z.core.$ZodIssue {
  const issue = issues[0] as z.core.$ZodIssue;
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return issue;
  const depth = ({ path, code }: z.core.$ZodIssue): number =>
    path.length * 2 + (code === "invalid_type" || code === "invalid_value" ? 0 : 1);
  const branch = issue.errors.map(likeliest).reduce((a, b) => (depth(b) > depth(a) ? b : a));
  return { ...branch, path: [...issue.path, ...branch.path] };
}

const LOCALES = { en: en(), es: es(), ca: ca() };
const EXPECTED: Phrase = {
  en: "Missing or of the wrong type; expected",
  es: "Falta o es de otro tipo; se esperaba",
  ca: "Falta o és d'un altre tipus; s'esperava",
};

function wordIssue(issue: z.core.$ZodIssue, lang: Lang): string {
  if (issue.code === "custom") return issue.params?.phrase?.[lang] ?? issue.message;
  // Zod's own words for this quote the input, which a finished issue no longer holds.
  if (issue.code === "invalid_type") return `${EXPECTED[lang]} ${issue.expected}`;
  // An unknown discriminator reads best as a wrong choice among the known ones.
  const choices = issue.code === "invalid_union" && "options" in issue ? issue.options : undefined;
  const raw = choices ? { code: "invalid_value", values: choices } : issue;
  return LOCALES[lang].localeError(raw as z.core.$ZodRawIssue) as string;
}
