import { BotMatch } from "../../bots/referee.ts";
import { type BySeat, bySeat, SEATS, type Seat } from "../../engine/seat.ts";
import type { Cpu, CpuSetup } from "../../games/battleship/cpu/index.ts";
import type { BoardRules } from "../../games/battleship/model/fleet.ts";
import type { Shot } from "../../games/battleship/model/marks.ts";
import { MATCHES_REMEMBERED } from "../../games/battleship/model/options.ts";
import type { PastMatch } from "../../games/battleship/model/types.ts";

/** A bot at one level. */
export type Contender = (setup: Omit<CpuSetup, "level">) => Cpu;

/** A bot broke the rules. */
export class RuleBroken extends Error {}

/** Every fleet here is given, so a match's seed decides nothing. */
const SEED = "bench";

function place(botMatch: BotMatch, seat: Seat, layout: string[][]): void {
  const placed = botMatch.place(seat, layout);
  if (!placed.ok) throw new RuleBroken(`hide gave a layout that is refused: ${placed.refusal.detail.en}`);
}

function fire(botMatch: BotMatch, cpu: Pick<Cpu, "aim">, shots: Shot[]): void {
  const aimed = String(cpu.aim([...shots]));
  const fired = botMatch.fire([aimed]);
  if (!fired.ok) {
    const fault = fired.refusal.code === "already_fired" ? " twice" : ", which is not on the board";
    throw new RuleBroken(`aim gave ${aimed}${fault}`);
  }
  shots.push(...fired.value);
}

function fireSalvo(botMatch: BotMatch, cpu: Cpu, shots: Shot[]): void {
  const aimed = cpu.salvo([...shots], botMatch.shotsDue).map(String);
  const fired = botMatch.fire(aimed);
  if (!fired.ok) throw new RuleBroken(`salvo gave ${aimed.join(" ")}: ${fired.refusal.detail.en}`);
  shots.push(...fired.value);
}

/** Who wins a match of Salvo with these fleets. Seat 0 fires first. */
export function playSalvo(cpus: BySeat<Cpu>, fleets: BySeat<string[][]>, rules: BoardRules): Seat {
  const botMatch = new BotMatch({ ...rules, salvo: true, first: 0 }, SEED);
  const shots = bySeat((): Shot[] => []);
  for (const seat of SEATS) place(botMatch, seat, fleets[seat]);
  while (botMatch.winner === undefined) fireSalvo(botMatch, cpus[botMatch.turn], shots[botMatch.turn]);
  return botMatch.winner;
}

/** Lets a bot fire until the whole fleet is sunk, and gives its shots. */
export function sinkFleet(cpu: Pick<Cpu, "aim">, layout: string[][], rules: BoardRules): Shot[] {
  const botMatch = new BotMatch(rules, SEED, true);
  for (const seat of SEATS) place(botMatch, seat, layout);
  const shots: Shot[] = [];
  while (botMatch.winner === undefined) fire(botMatch, cpu, shots);
  return shots;
}

/** A bot's layout, checked as a person's would be. */
export function hideFleet(cpu: Cpu, rules: BoardRules): string[][] {
  const botMatch = new BotMatch(rules, SEED);
  place(botMatch, 0, cpu.hide());
  return botMatch.fleetOf(0).map(({ cells }) => cells);
}

/** The share of a series that the first player wins. They take turns to start, and each remembers the other. */
export function playSeries(
  contenders: [Contender, Contender],
  rules: BoardRules,
  matches: number,
  random: () => number,
): number {
  const pasts = bySeat((): PastMatch[] => []);
  let wins = 0;
  for (let match = 0; match < matches; match++) {
    const botMatch = new BotMatch({ ...rules, first: (match % 2) as Seat }, SEED);
    const cpus = bySeat((seat) => contenders[seat]({ rules, past: pasts[seat], random }));
    const shots = bySeat((): Shot[] => []);
    for (const seat of SEATS) place(botMatch, seat, cpus[seat].hide());
    while (botMatch.winner === undefined) fire(botMatch, cpus[botMatch.turn], shots[botMatch.turn]);
    for (const seat of SEATS)
      pasts[seat] = [...pasts[seat], botMatch.seenBy(seat)].slice(-MATCHES_REMEMBERED);
    if (botMatch.winner === 0) wins++;
  }
  return wins / matches;
}
