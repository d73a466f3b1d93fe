import { quickRandom } from "../../../engine/quick-random.ts";
import { type Chances, chancesAfter, chancesOn } from "../coach/chances.ts";
import { hintOf, likeliestFirst } from "../coach/hint.ts";
import { cellsToHit } from "../coach/proofs.ts";
import { bestShot } from "../cpu/aim.ts";
import { planSalvo } from "../cpu/salvo.ts";
import { at } from "../inference/numbers.ts";
import { NO_PREFERENCE } from "../inference/odds.ts";
import type { Hint } from "../model/coach-schema.ts";
import type { Ship } from "../model/fleet.ts";
import { checkFleet } from "../placement/place.ts";
import type { Mark, Position } from "./position.ts";
import { findReadings, likelyChart, type Readings } from "./readings.ts";

/** `wrecks` are the sunk ships on which every reading agrees. With no `culprit`, the fleet does not fit the board. */
export type Solution =
  | { state: "open"; hint: Hint; wrecks: Ship[]; inDoubt: boolean }
  | { state: "won"; wrecks: Ship[] }
  | { state: "impossible"; culprit?: Mark };

/** A position always gets the same shot. */
const SEED = 1;
/** A shot that suits one reading gives way when, over all of them, it has less than this share of the best chance. */
const LEAST_SHARE_IN_DOUBT = 0.6;

/** A position is impossible only where that is proved. Where the search gives up, its chances are rough. */
export function solve(position: Position): Solution {
  if (checkFleet(position.rules)?.refusal.code === "fleet_does_not_fit") return { state: "impossible" };
  const weighed = weigh(position);
  if (!weighed) return { state: "impossible", culprit: findCulprit(position) };
  const { readings, chances } = weighed;
  const wrecks = readings.shots.flatMap(({ ship }) => ship ?? []);
  if (cellsToHit(readings.chart) === 0) return { state: "won", wrecks };
  const hint = hintOf(chances, aim(position, readings, chances), position.rules.size, position.salvo);
  return { state: "open", hint, wrecks, inDoubt: readings.inDoubt };
}

function weigh(position: Position): { readings: Readings; chances: Chances } | undefined {
  const readings = findReadings(position);
  if (!readings) return undefined;
  const chances = readings.inDoubt ? chancesOn(readings.chart) : chancesAfter(position.rules, readings.shots);
  return chances && { readings, chances };
}

/** The mark since which no layout has fitted. A correction can mend a position, so it looks from the end. */
function findCulprit(position: Position): Mark | undefined {
  return position.marks.findLast((_, index) => weigh({ ...position, marks: position.marks.slice(0, index) }));
}

/**
 * The cells to fire at, best first. `hard` is always told which ship sank, so in doubt it aims by a likely
 * reading. Where sinkings are not announced it has none, and the likeliest cells are taken.
 */
function aim({ rules, announced, salvo = 1 }: Position, readings: Readings, chances: Chances): number[] {
  const likeliest = likeliestFirst(chances);
  const { inDoubt } = readings;
  const chart = inDoubt ? announced && likelyChart(readings, rules) : readings.chart;
  if (!chart) return likeliest;
  const count = Math.min(salvo, likeliest.length);
  const random = quickRandom(SEED);
  const shots =
    count === 1 ? [bestShot(chart, NO_PREFERENCE, random)] : planSalvo(chart, NO_PREFERENCE, count, random);
  const least = inDoubt ? LEAST_SHARE_IN_DOUBT * at(chances.byCell, at(likeliest, count - 1)) : 0;
  return [...new Set([...shots.filter((cell) => at(chances.byCell, cell) > least), ...likeliest])];
}
