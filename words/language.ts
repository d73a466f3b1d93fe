export const LANGS = ["en", "es", "ca"] as const;
export type Lang = (typeof LANGS)[number];

/** One text in every language, so that a missing translation fails the type check. */
export type Phrase = Record<Lang, string>;

export function makePhrase(word: (lang: Lang) => string): Phrase {
  return { en: word("en"), es: word("es"), ca: word("ca") };
}

/** Reads a language tag or a locale, such as `ca`, `es-MX` or `ca_ES.UTF-8`. */
export function parseLang(tag: string): Lang | undefined {
  const [primary] = tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGS.find((lang) => lang === primary);
}
