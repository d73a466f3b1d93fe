import { createCpu } from "../../games/battleship/cpu/index.ts";
import { makeCell, squaresFrom } from "../../games/battleship/model/cells.ts";
import { type BoardRules, listShips, PRESET_NAMES, PRESETS } from "../../games/battleship/model/fleet.ts";
import type { Shot } from "../../games/battleship/model/marks.ts";
import type { Level } from "../../games/battleship/model/options.ts";
import { scatter } from "../../games/battleship/placement/scatter.ts";
import { sinkFleet } from "./play.ts";

export type NamedBoard = [name: string, rules: BoardRules];

/** Every preset on one size of board, with and without touching. */
export function presetBoards(size: number): NamedBoard[] {
  return PRESET_NAMES.flatMap((preset) =>
    [true, false].map(
      (touching): NamedBoard => [
        `${preset}${touching ? "" : ", no touching"}`,
        { size, touching, fleet: PRESETS[preset] },
      ],
    ),
  );
}

/** The shots of one match. Those of `easy` leave many hits open, which is the hard case for a hint. */
export function playMatch(rules: BoardRules, level: Level, random: () => number, fleet?: string[][]): Shot[] {
  const cpu = createCpu({ rules, level, random });
  return sinkFleet(cpu, fleet ?? cpu.hide(), rules);
}

/** About so many positions of a match, evenly spaced from a random start, without the opening. */
export function positionsOf(shots: Shot[], count: number, random: () => number): Shot[][] {
  const every = Math.ceil(shots.length / count);
  const offset = Math.floor(random() * every);
  return [...shots.keys()]
    .filter((fired) => fired > 0 && fired % every === offset)
    .map((fired) => shots.slice(0, fired));
}

/** Every layout is equally likely, as hints assume, however many draws that takes. */
export function evenFleet(rules: BoardRules, random: () => number): string[][] {
  const lengths = listShips(rules.fleet).map(({ size }) => size);
  const anchors = scatter(rules, lengths, random, { draws: Infinity, triesAShip: 1 }) ?? [];
  return anchors.map((anchor) => squaresFrom(anchor, anchor.length, anchor.vertical).map(makeCell));
}
