import { makeCell, onBoard, parseCell } from "../../games/battleship/cells.ts";
import type { Cpu, CpuSetup } from "../../games/battleship/cpu/index.ts";
import { type BoardRules, listShips } from "../../games/battleship/fleet.ts";
import { resolveShot, type Shot } from "../../games/battleship/marks.ts";
import { nameShips } from "../../games/battleship/opponent.ts";
import { MATCHES_REMEMBERED } from "../../games/battleship/options.ts";
import { checkLayout } from "../../games/battleship/placement/layout.ts";
import type { PastMatch } from "../../games/battleship/types.ts";

/** A bot at one level. */
export type Player = (setup: Omit<CpuSetup, "level">) => Cpu;

/** A bot broke the rules. */
export class Foul extends Error {}

/** Lets a bot fire until the whole fleet is sunk, and gives its shots. */
export function sinkFleet(cpu: Pick<Cpu, "aim">, layout: string[][], rules: BoardRules): Shot[] {
  const ships = nameShips(layout, rules);
  const fired = new Set<string>();
  const shots: Shot[] = [];
  for (let afloat = ships.length; afloat > 0; ) {
    const aimed = cpu.aim([...shots]);
    const square = parseCell(String(aimed));
    if (!square || !onBoard(square, rules.size))
      throw new Foul(`aim gave ${aimed}, which is not on the board`);
    const cell = makeCell(square);
    if (fired.has(cell)) throw new Foul(`aim gave ${cell} twice`);
    fired.add(cell);
    const shot = resolveShot(ships, cell, (part) => fired.has(part));
    shots.push(shot);
    if (shot.ship) afloat--;
  }
  return shots;
}

/** A bot's layout, checked as a person's would be. */
export function hideFleet(cpu: Cpu, rules: BoardRules): string[][] {
  const layout = cpu.hide();
  const lengths = (sizes: number[]): string => sizes.toSorted((a, b) => b - a).join(", ");
  const given = lengths(layout.map((cells) => cells.length));
  const wanted = lengths(listShips(rules.fleet).map(({ size }) => size));
  if (given !== wanted) throw new Foul(`hide gave ships of ${given} cells, not ${wanted}`);
  const checked = checkLayout(rules, nameShips(layout, rules));
  if (!checked.ok) throw new Foul(`hide gave a layout that is refused: ${checked.refusal.detail.en}`);
  return checked.value.map(({ cells }) => cells);
}

/** The share of a series that `player` wins. They take turns to start, and each remembers the other. */
export function playSeries(
  players: [Player, Player],
  rules: BoardRules,
  matches: number,
  random: () => number,
): number {
  const pasts: PastMatch[][] = [[], []];
  let wins = 0;
  for (let match = 0; match < matches; match++) {
    const cpus = players.map((player, seat) => player({ rules, past: pasts[seat], random }));
    const fleets = cpus.map((cpu) => hideFleet(cpu, rules));
    const [own = [], other = []] = cpus.map((cpu, seat) =>
      sinkFleet(cpu, fleets[1 - seat] as string[][], rules).map(({ cell }) => cell),
    );
    // The loser never gets to fire the rest of its shots, so the winner does not learn them.
    const lead = match % 2 === 0 ? 1 : 0;
    const won = own.length < other.length + lead;
    const fired = won
      ? [own, other.slice(0, own.length - lead)]
      : [own.slice(0, other.length - 1 + lead), other];
    for (const seat of [0, 1]) {
      const seen = { fleet: fleets[1 - seat], shots: fired[1 - seat] } as PastMatch;
      pasts[seat] = [...(pasts[seat] as PastMatch[]), seen].slice(-MATCHES_REMEMBERED);
    }
    if (won) wins++;
  }
  return wins / matches;
}
