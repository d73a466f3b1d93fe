import { lang } from "./language.ts";

/** The page's language as the player's region writes it, if the browser says. */
const locale = navigator.languages.find((tag) => RegExp(`^${lang}-[A-Z]{2}$`).test(tag)) ?? lang;

export function dateAndTime(iso: string): string {
  return new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function timeOfDay(iso: string): string {
  return new Date(iso).toLocaleTimeString(locale);
}
