import { cellsIn, cellsOf } from "../inference/berths.ts";
import { type Chart, countBerths } from "../inference/chart.ts";
import { at, pickBest, zeros } from "../inference/numbers.ts";

/** How good a shot each cell is. */
type Appeal = (cell: number) => number;

/** The most appealing cells, best first. */
export function bestCells({ unfired }: Chart, appeal: Appeal, count: number, random: () => number): number[] {
  const left = [...unfired];
  return zeros(count).flatMap(() => left.splice(left.indexOf(pickBest(left, appeal, random)), 1));
}

/** `easy`: any cell not yet fired at, but for those that the no-touch rule shows to be water. */
export function anywhere(chart: Chart): Appeal {
  if (chart.margin === 0) return () => 0;
  const berthsOn = countBerths(chart, ({ hidden, wounded }) => hidden.concat(wounded));
  return (cell) => Math.sign(at(berthsOn, cell));
}

/** `normal`: tries the cells next to a hit, along a line first, and otherwise hunts on a checkerboard. */
export function huntAndTarget(chart: Chart): Appeal {
  const { size, squadrons } = chart;
  const leads = followHits(chart);
  const berthsOn = countBerths(chart, ({ hidden }) => hidden);
  const longAfloat = squadrons.some(({ length }) => length > 1);
  const onCheckerboard = (cell: number): boolean => (Math.floor(cell / size) + (cell % size)) % 2 === 0;
  const hunt = (cell: number): number =>
    at(berthsOn, cell) && (longAfloat && onCheckerboard(cell) ? 0.5 : 0.25);
  return (cell) => at(leads, cell) || hunt(cell);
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
