import { RESULT_NAMES } from "../../../../games/battleship/model/names.ts";
import { lang } from "../../../ui/language.ts";
import { decimal } from "../../../ui/numbers.ts";
import { percent } from "../board/heat.ts";
import type { ReviewedShot } from "./chart.ts";
import { words } from "./words.ts";

export function commentOnShot(
  { cell, result, chance, best, wasted, rough }: ReviewedShot,
  number: number,
): string {
  const beaten = percent(best.chance) !== percent(chance);
  return [
    words.shot(number, cell, RESULT_NAMES[result][lang], percent(chance)),
    wasted && words.hopeless,
    beaten ? words.better(best.cell, percent(best.chance)) : words.unbeaten,
    rough && words.roughShot,
  ]
    .filter(Boolean)
    .join(" ");
}

export function commentOnSalvo(shots: ReviewedShot[], number: number): string {
  const expected = decimal(shots.reduce((sum, { chance }) => sum + chance, 0));
  const onOffer = decimal(shots.reduce((sum, { best }) => sum + best.chance, 0));
  const hits = shots.filter(({ result }) => result !== "miss").length;
  return [
    words.salvo(number, shots.map(({ cell }) => cell).join(", "), hits, expected),
    onOffer === expected ? words.unbeatenSalvo : words.betterSalvo(onOffer),
    shots.some(({ rough }) => rough) && words.roughShot,
  ]
    .filter(Boolean)
    .join(" ");
}
