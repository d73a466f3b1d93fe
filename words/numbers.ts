import type { Lang, Phrase } from "./language.ts";

/** A headline number, written out, and what it counts. */
export type Figure = [label: string, value: string];

/** Stands where there is no figure. */
export const NO_FIGURE = "–";

/** Sums of exact chances can miss 0 or 1 by this much. */
const ROUNDING_ERROR = 1e-12;
const DAY_SECONDS = 86_400;
const PERCENT_SIGN: Phrase = { en: "%", es: "\u00a0%", ca: "\u00a0%" };

/** With a decimal point, which the games' own lines have in every language: `7.5`, `1.2`. */
export function decimal(number: number, mostDecimals = 1): string {
  return `${Number(number.toFixed(mostDecimals))}`;
}

/** As the language writes it, for a report that is no game's: a mark, or a bot's statistics. */
export function localDecimal(number: number, lang: Lang, decimals?: number): string {
  return number.toLocaleString(lang, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function signed(number: number): string {
  const text = decimal(number);
  return Number(text) > 0 ? `+${text}` : text;
}

/** A chance out of 100. Only a certainty is rounded to 0 or 100. */
export function outOfHundred(chance: number, mostDecimals: number): string {
  const isCertain = chance < ROUNDING_ERROR || chance > 1 - ROUNDING_ERROR;
  const least = isCertain ? 0 : 10 ** -mostDecimals;
  return decimal(Math.min(Math.max(chance * 100, least), 100 - least), mostDecimals);
}

export function percent(chance: number, lang: Lang, mostDecimals = 1): string {
  return outOfHundred(chance, mostDecimals) + PERCENT_SIGN[lang];
}

/** `0:45`, `2:00:00` or `6 d 23:59:59`. */
export function formatClock(seconds: number): string {
  const time = new Date(seconds * 1000).toISOString().slice(11, 19);
  const days = Math.floor(seconds / DAY_SECONDS);
  return days ? `${days} d ${time}` : time.replace(/^(00:)?0?/, "");
}

/** What a clock shows that counts down to an ISO time, and stops there. */
export function clockUntil(time: string, now: number): string {
  return formatClock(Math.max(0, Math.ceil((Date.parse(time) - now) / 1000)));
}
