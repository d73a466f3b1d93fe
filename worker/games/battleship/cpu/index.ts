import { cellAtIndex } from "../cells.ts";
import type { BoardRules } from "../fleet.ts";
import type { Shot } from "../marks.ts";
import type { Level } from "../options.ts";
import { placeFleet } from "../placement/place.ts";
import type { PastMatch } from "../types.ts";
import { drawChart } from "./chart.ts";
import { density } from "./density.ts";

export interface CpuSetup {
  rules: BoardRules;
  level: Level;
  past?: PastMatch[];
  random: () => number;
}

export interface Cpu {
  hide(): string[][];
  aim(shots: Shot[]): string;
}

export function createCpu({ rules, level, random }: CpuSetup): Cpu {
  return {
    hide() {
      const placed = placeFleet(rules, random);
      if (!placed.ok) throw new Error("The fleet does not fit");
      return placed.value.map(({ cells }) => cells);
    },
    aim(shots) {
      const scores = density(drawChart(rules, shots));
      const least = level === "easy" ? 0 : Math.max(...scores);
      const cells = scores.flatMap((score, cell) => (score >= least ? cell : []));
      return cellAtIndex(cells[Math.floor(random() * cells.length)] as number, rules.size);
    },
  };
}
