// Marks as people type them.
import { MAX_SHIPS } from "../../../../games/battleship/model/fleet.ts";
import type { ShotResult } from "../../../../games/battleship/model/marks.ts";
import { splitCells } from "../../../../games/battleship/salvo.ts";
import { cellsMarked, type Mark, readMark } from "../../../../games/battleship/solver/position.ts";
import { allowed, Refusal } from "../../../../system/refusal.ts";
import type { Lang } from "../../../../words/language.ts";
import { echo, readWholeNumber } from "../../../shell/typed.ts";
import { SOLVE_WORDS } from "./words.ts";

export function readMarks(result: ShotResult, text: string, size: number, lang: Lang): Mark[] {
  const typed = splitCells(text.replace(/\s*\p{Dash}\s*/gu, "-"));
  return typed.map((word) => allowed(readMark(result, echo(word), size), lang));
}

/** Lists tell nothing of the order of the shots, so the sinkings come last, where any hit can be part of them. */
export function readUnordered(
  lists: Partial<Record<ShotResult, string[]>>,
  size: number,
  lang: Lang,
): Mark[] {
  const read = (result: ShotResult): Mark[] => readMarks(result, lists[result]?.join(" ") ?? "", size, lang);
  const [misses, hits, sinkings] = [read("miss"), read("hit"), read("sunk")];
  const struck = new Set([...hits, ...sinkings].flatMap(cellsMarked));
  const both = misses.find(({ cell }) => struck.has(cell));
  if (both) throw new Refusal(SOLVE_WORDS[lang].missAndHit(both.cell));
  const sunk = new Set(sinkings.flatMap(cellsMarked));
  return [...misses, ...hits.filter(({ cell }) => !sunk.has(cell)), ...sinkings];
}

export function readShots(text: string, name: string, lang: Lang): number {
  const shots = readWholeNumber(text, name, lang);
  if (shots < 1 || shots > MAX_SHIPS) throw new Refusal(SOLVE_WORDS[lang].shotsRange(MAX_SHIPS));
  return shots;
}
