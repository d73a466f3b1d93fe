import type { Lang } from "./language.ts";

// Built as the module loads, since a Worker's request has no time for it.
const RULES: Record<Lang, Intl.PluralRules> = {
  en: new Intl.PluralRules("en"),
  es: new Intl.PluralRules("es"),
  ca: new Intl.PluralRules("ca"),
};

/**
 * The form that a count takes, with the count in place of `#`.
 * Spanish and Catalan class whole millions as `many`, whose nouns are those of `other`.
 */
export function plural(lang: Lang, count: number, one: string, other: string): string {
  return (RULES[lang].select(count) === "one" ? one : other).replace("#", `${count}`);
}
