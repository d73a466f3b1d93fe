import { stringify } from "csv-stringify/browser/esm/sync";
import type { Lang } from "./language.ts";

export type Cell = string | number | Date | null | undefined;

/** Spaces before the sign do not stop every spreadsheet, and some take the full-width signs too. */
const LIKE_A_FORMULA = /^([\t\r]|\s*[=+\-@＝＋－＠])/;
const MONTH = `(${[
  "jan(uary)?|feb(ruary|rero?)?|mar(ch|zo|ç)?|apr(il)?|mayo?|jun(e|io|y)?|jul(y|iol?)?|aug(ust)?",
  "sep(t|ti?emb(er|re))?|oct(ober|ubre)?|novi?emb(er|re)|nov|dec(ember)?",
  "ene(ro)?|gen(er)?|abr(il)?|maig|ago(sto?)?|set(embre)?|dic(iembre)?|des(embre)?",
].join("|")})`;
/** What Excel would turn into a number, a time, a date, a truth value or an error, in any of our languages. */
const LIKE_A_VALUE = new RegExp(
  `^\\s*(${[
    "[($€£.,]*\\d[\\d\\s.,:/+-]*(e[+-]?\\d+)?\\s*([%$€£)]|[ap]m?)?",
    `\\d+[\\s/-]*${MONTH}[\\d\\s/-]*`,
    `${MONTH}[\\s/-]*\\d[\\d\\s,/-]*`,
    "true|false|verdadero|falso|cert|fals|#(n/[ad]|\\S+[!?])",
  ].join("|")})\\s*$`,
  "i",
);

/**
 * A CSV that Excel opens rightly when it is set to this language. It takes UTF-8 only with a byte-order mark,
 * and wants `;` and a decimal comma in Spanish and Catalan. Text stays text, so give a number as a number.
 */
export function makeCsv(rows: Cell[][], lang: Lang): string {
  const [delimiter, point] = lang === "en" ? [",", "."] : [";", ","];
  return stringify(rows, {
    bom: true,
    delimiter,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    cast: {
      number: (number) => String(number).replace(".", point),
      string: asText,
      // In UTC. Excel reads this as a date in every locale, and ISO's own form as text.
      date: (date) => date.toISOString().slice(0, 19).replace("T", " "),
    },
  });
}

/** With a `'` in front, if a spreadsheet would run it or change it. */
function asText(text: string): string {
  return LIKE_A_FORMULA.test(text) || LIKE_A_VALUE.test(text) ? `'${text}` : text;
}
