import { type Lang, parseLang } from "../../words/language.ts";
import { load } from "../storage/storage.ts";

/** The page's language. It is constant: a switch reloads the page, which puts back what was on show. */
export const lang: Lang =
  [`${load("lang")}`, ...navigator.languages].map(parseLang).find((known) => known) ?? "en";

/** Picks the page's language from a set of texts. English gives the shape that the others must fill. */
export function translated<Words>(words: { en: Words } & Record<Lang, NoInfer<Words>>): Words {
  return words[lang];
}
