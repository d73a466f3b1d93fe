// What differs between two lines that say the same.

import { fold, NUMBER, numbersOf, withoutAccents } from "./text.ts";

export interface Change {
  from: string;
  to: string;
}

export interface Slip {
  /** Slips with one key are one habit or one typo, however many lines show it. */
  key: string;
  kind: "numbers" | "capitals" | "accents" | "marks" | "words" | "missing" | "extra";
  change?: Change;
}

/** What is left of two texts without the start and the end that they share. */
export function changeBetween(wanted: string, got: string): Change {
  const [from, to] = [[...wanted], [...got]];
  while (from.length > 0 && from[0] === to[0]) for (const side of [from, to]) side.shift();
  while (from.length > 0 && from.at(-1) === to.at(-1)) for (const side of [from, to]) side.pop();
  return { from: from.join(""), to: to.join("") };
}

/** For lines with the same letters and the same numbers. */
export function slipsOfForm(wanted: string, got: string): Slip[] {
  const [a, b] = [wanted, got].map((text) => text.replace(NUMBER, "0")) as [string, string];
  const order = (text: string): string => fold(text).replace(/[^\p{L}0]/gu, "");
  // A number has moved among the words, or a list was read as a decimal.
  if (order(a) !== order(b)) return [{ key: `order ${order(a).replace(/0+/g, "0")}`, kind: "words" }];
  const letters = (text: string): string => text.replace(/[^\p{L}\p{M}]/gu, "");
  const differences = {
    numbers: numbersOf(wanted).join(" ") !== numbersOf(got).join(" "),
    capitals: withoutAccents(letters(a)) !== withoutAccents(letters(b)),
    accents: letters(a).toLowerCase() !== letters(b).toLowerCase(),
  };
  const kinds = (["numbers", "capitals", "accents"] as const).filter((kind) => differences[kind]);
  const [gaps = [], gotGaps = []] = [a, b].map((text) => fold(text).split(/[\p{L}0]/u));
  const changes = gaps.map((gap, at) => changeBetween(gap, gotGaps[at] as string));
  return [
    ...kinds.map((kind) => ({ key: kind, kind })),
    ...changes
      .filter(({ from, to }) => from || to)
      .map((change): Slip => ({ key: JSON.stringify(change), kind: "marks", change })),
  ];
}
