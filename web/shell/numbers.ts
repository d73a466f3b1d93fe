import { lang } from "./language.ts";

export function percent(chance: number): string {
  return chance.toLocaleString(lang, { style: "percent", maximumFractionDigits: 1 });
}

export function decimal(number: number, maximumFractionDigits = 1): string {
  return number.toLocaleString(lang, { maximumFractionDigits });
}

export function dateAndTime(iso: string): string {
  return new Date(iso).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
}
