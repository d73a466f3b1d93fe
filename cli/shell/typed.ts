// Readers for what people type or paste, wherever they do it.

import type { ZodType } from "zod";
import { type MatchLink, parseMatchLink } from "../../client/links.ts";
import { invalid } from "../../engine/input.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { WORDS } from "./words.ts";

const MAX_ECHO_LENGTH = 30;

/** Shortens what a user typed, to quote it in a message. */
export function echo(text: string): string {
  return text.length > MAX_ECHO_LENGTH ? `${text.slice(0, MAX_ECHO_LENGTH)}…` : text;
}

export function unquote(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, "$2");
}

/** Its range is for whoever uses it to check. */
export function readWholeNumber(text: string, what: string, lang: Lang): number {
  const typed = text.normalize("NFKC").trim();
  if (/^[+-]?\d{1,15}$/.test(typed)) return Number(typed);
  throw new Refusal(WORDS[lang].notANumber(what, echo(text)));
}

/** An address, less whatever quotes, brackets or full stop a chat left around it. */
export function findAddress(text: string): URL | null {
  return URL.parse(/https?:\/\/[^\s"'<>]*[\w-]/i.exec(text)?.[0] ?? "");
}

export function inFragment({ hash }: URL, name: string): string | undefined {
  return new URLSearchParams(hash.slice(1)).get(name) ?? undefined;
}

export function readLink(text: string, lang: Lang): MatchLink {
  const link = parseMatchLink(findAddress(text)?.href ?? "");
  if (!link) throw new Refusal(WORDS[lang].notALink);
  return link;
}

/** Without a scheme, a port or an IP address suggests `sobremesa serve`, and a bare name a deployment. */
export function readOrigin(text: string, lang: Lang): string {
  const typed = text.trim();
  const scheme = /^(localhost|[\d.]+|[^/]*:\d+)(\/|$)/.test(typed) ? "http" : "https";
  const url = URL.parse(typed.includes("://") ? typed : `${scheme}://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Refusal(WORDS[lang].notAnAddress(echo(text)));
  return url.origin;
}

/** What the user calls each key: a flag, or a name in every language. */
export type Labels = Record<string, string | Phrase>;

/** Checks what was typed against a game's own schema, and names a fault as the terminal names the field. */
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
