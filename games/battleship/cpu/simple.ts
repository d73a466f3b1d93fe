import { cellsIn, cellsOf } from "../inference/berths.ts";
import { type Chart, countBerths } from "../inference/chart.ts";
import { at, pick, pickBest, zeros } from "../inference/numbers.ts";
import { NO_PREFERENCE, reckonOdds } from "../inference/odds.ts";

/** `easy`: any cell not yet fired at, but for those that the no-touch rule shows to be water. */
export function randomShot(chart: Chart, random: () => number): number {
  if (chart.margin === 0) return pick(chart.unfired, random);
  const berthsOn = countBerths(chart, ({ hidden, wounded }) => hidden.concat(wounded));
  return pickBest(chart.unfired, (cell) => Math.sign(at(berthsOn, cell)), random);
}

/** `normal`: hunts at random on a checkerboard, then tries the cells next to a hit, along a line first. */
export function huntAndTarget(chart: Chart, random: () => number): number {
  const { size, unfired, hits, squadrons } = chart;
  if (hits.length > 0) {
    const leads = followHits(chart);
    // The earlier shots of a salvo may have taken every lead.
    if (unfired.some((cell) => at(leads, cell) > 0))
      return pickBest(unfired, (cell) => at(leads, cell), random);
  }
  const berthsOn = countBerths(chart, ({ hidden }) => hidden);
  const longAfloat = squadrons.some(({ length }) => length > 1);
  const onCheckerboard = (cell: number): boolean => (Math.floor(cell / size) + (cell % size)) % 2 === 0;
  return pickBest(
    unfired,
    (cell) => at(berthsOn, cell) && (longAfloat && onCheckerboard(cell) ? 2 : 1),
    random,
  );
}

/** The usual bot, which the admiral hides from: it fires where ships can lie in most ways. */
export function densestShot(chart: Chart, random: () => number): number {
  const ways =
    chart.hits.length > 0
      ? reckonOdds(chart, NO_PREFERENCE).wounded
      : countBerths(chart, ({ hidden }) => hidden);
  return pickBest(chart.unfired, (cell) => at(ways, cell), random);
}

/** For each cell next to a hit, the most hits that one ship through both could account for. */
function followHits({ size, squadrons, hitLayer }: Chart): number[] {
  const leads = zeros(size * size);
  for (const berth of squadrons.flatMap(({ wounded }) => wounded)) {
    const hits = cellsIn(berth, hitLayer);
    for (const cell of cellsOf(berth)) {
      const besideHit = hits.includes(cell - berth.step) || hits.includes(cell + berth.step);
      if (besideHit) leads[cell] = Math.max(at(leads, cell), hits.length);
    }
  }
  return leads;
}
