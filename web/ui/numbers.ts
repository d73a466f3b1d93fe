import { shortOfCertain } from "../../engine/certainty.ts";
import { lang } from "./language.ts";

/** The page's language as the player's region writes it, if the browser says. */
const locale = navigator.languages.find((tag) => RegExp(`^${lang}-[A-Z]{2}$`).test(tag)) ?? lang;

/** Always with a decimal point, which the games' own lines have in every language: `7.5`, `1.2`. */
function format(number: number, options: Intl.NumberFormatOptions): string {
  const parts = new Intl.NumberFormat(locale, { ...options, useGrouping: false }).formatToParts(number);
  return parts.map(({ type, value }) => (type === "decimal" ? "." : value)).join("");
}

export function signed(number: number): string {
  return format(number, { maximumFractionDigits: 1, signDisplay: "exceptZero" });
}

export function percent(chance: number): string {
  return format(shortOfCertain(chance, 1), { style: "percent", maximumFractionDigits: 1 });
}

export function decimal(number: number, maximumFractionDigits = 1): string {
  return format(number, { maximumFractionDigits });
}

export function dateAndTime(iso: string): string {
  return new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

export function timeOfDay(iso: string): string {
  return new Date(iso).toLocaleTimeString(locale);
}
