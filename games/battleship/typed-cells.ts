import { parseCell } from "./cells.ts";

const RUN_OF_CELLS = /^([a-z]\d+)+$/i;

/**
 * Splits a list as people type it: `A1 B2`, `a1,b2`, `a 1, b 2`, `1A 2B` or `A1B2`. What is no cell
 * stays in it, to be refused by name. So does `A1-A3`, which could mean two cells or three.
 */
export function splitCells(text: string): string[] {
  const words = text.normalize("NFKC").match(/[^\s,;:.]+/g) ?? [];
  const cells: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    const pair = words.slice(at, at + 2).join(" ");
    if (RUN_OF_CELLS.test(word)) cells.push(...word.split(/(?=[a-z])/i));
    else if (!parseCell(word) && parseCell(pair)) {
      cells.push(pair);
      at++;
    } else cells.push(word);
  }
  return cells;
}
