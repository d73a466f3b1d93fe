// Checks what was typed against a game's own schema, and names a fault as the terminal names the field.
import type { ZodType } from "zod";
import { invalid } from "../../engine/input.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang, Phrase } from "../../words/language.ts";

/** What the user calls each key: a flag, or a name in every language. */
export type Labels = Record<string, string | Phrase>;

export function checked<T>(schema: ZodType<T>, input: unknown, labels: Labels, lang: Lang): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const { field, detail } = invalid(parsed.error).refusal;
  if (!field) throw new Refusal(detail[lang], "invalid");
  const name = nameField(field.path, labels, lang);
  throw new Refusal(`${name && `${name}: `}${field.fault[lang]}.`, "invalid");
}

function nameField(path: PropertyKey[], labels: Labels, lang: Lang): string {
  const parts = path.map((key) => {
    if (typeof key === "number") return ` ${key + 1}`;
    const label = labels[key as string] ?? String(key);
    return `, ${typeof label === "string" ? label : label[lang]}`;
  });
  return parts.join("").replace(/^, /, "");
}
