import { addCell, within } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";

/**
 * Chooses a salvo shot by shot. Each is aimed as if the earlier ones had found any ship that lies under them,
 * so that they spread out, while a ship that is known to be hit stays worth firing at.
 */
export function aimInTurn(chart: Chart, count: number, aim: (chart: Chart) => number): number[] {
  const salvo: number[] = [];
  let rest = chart;
  while (salvo.length < Math.min(count, chart.unfired.length)) {
    const cell = aim(rest);
    salvo.push(cell);
    rest = without(cell, rest);
  }
  return salvo;
}

function without(cell: number, chart: Chart): Chart {
  const closedLayer = [...chart.closedLayer];
  addCell(closedLayer, cell, chart.size);
  return {
    ...chart,
    unfired: chart.unfired.filter((other) => other !== cell),
    squadrons: chart.squadrons.map((squadron) => ({
      ...squadron,
      hidden: squadron.hidden.filter((berth) => !within(berth, closedLayer)),
    })),
  };
}
