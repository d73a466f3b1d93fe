import { stringify } from "csv-stringify/browser/esm/sync";
import type { Lang } from "./language.ts";

export type Cell = string | number | null | undefined;

/**
 * A CSV that Excel opens rightly when it is set to this language. It takes UTF-8 only with a byte-order mark,
 * wants `;` and a decimal comma in Spanish and Catalan, and would run text that starts like a formula.
 */
export function makeCsv(rows: Cell[][], lang: Lang): string {
  const [delimiter, point] = lang === "en" ? [",", "."] : [";", ","];
  return stringify(rows, {
    bom: true,
    delimiter,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { number: (number) => String(number).replace(".", point) },
  });
}
