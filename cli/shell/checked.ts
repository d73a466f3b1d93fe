// Checks what was typed against a game's own schema, and names a fault as the terminal names the field.
import type { core, ZodType } from "zod";
import { invalid } from "../../engine/input.ts";
import type { Lang, Phrase } from "../../engine/language.ts";
import { Refusal } from "./refusal.ts";
import { WORDS } from "./words.ts";

/** What the user calls each key: a flag, or a name in every language. */
export type Labels = Record<string, string | Phrase>;

export function checked<T>(schema: ZodType<T>, input: unknown, labels: Labels, lang: Lang): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as core.$ZodIssue;
  const fault = describeFault(issue, lang);
  // What is left is JSON of the wrong shape, whose writer knows the API's names.
  if (!fault) throw new Refusal(invalid(parsed.error).refusal.detail[lang], "invalid");
  const field = nameField(issue.path, labels, lang);
  throw new Refusal(`${field && `${field}: `}${fault}.`, "invalid");
}

function nameField(path: PropertyKey[], labels: Labels, lang: Lang): string {
  const parts = path.map((key) => {
    if (typeof key === "number") return ` ${key + 1}`;
    const label = labels[key as string] ?? String(key);
    return `, ${typeof label === "string" ? label : label[lang]}`;
  });
  return parts.join("").replace(/^, /, "");
}

function describeFault(issue: core.$ZodIssue, lang: Lang): string | undefined {
  const words = WORDS[lang];
  switch (issue.code) {
    case "custom":
      return issue.params?.phrase?.[lang];
    case "too_big":
      return (issue.origin === "string" ? words.atMostCharacters : words.atMost)(`${issue.maximum}`);
    case "too_small":
      return issue.origin === "string" ? words.notEmpty : words.atLeast(`${issue.minimum}`);
    case "invalid_value":
      return words.mustBe(
        new Intl.ListFormat(lang, { type: "disjunction" }).format(issue.values.map(String)),
      );
    default:
      return undefined;
  }
}
