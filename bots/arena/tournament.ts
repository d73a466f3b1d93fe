import { type BySeat, otherSeat } from "../../engine/seat.ts";
import type { Fault } from "../bot.ts";
import { chanceOfGap, LUCK, RunningMean } from "../statistics.ts";
import type { Entrant } from "./entrants.ts";
import type { Organiser } from "./lanes.ts";
import type { MatchReport, PlannedSeries, SideReport } from "./series.ts";

/** A bot's line of the table. `--json` prints it, so its names are a promise. */
export interface BotLine {
  name: string;
  wins: number;
  /** Forfeits included. */
  losses: number;
  forfeits: number;
  shots: number | null;
  shotsError: number | null;
  /** How many of the random fleets it sank, which `shots` is the mean of. */
  fleetsSunk: number;
  moveMs: number | null;
  /** One of each kind, and how often that kind came. */
  faults: (Fault & { count: number })[];
}

export interface HeadToHead {
  bots: BySeat<string>;
  wins: BySeat<number>;
  forfeits: BySeat<number>;
  p: number;
  significant: boolean;
}

export interface ArenaResults {
  bots: BotLine[];
  pairs: HeadToHead[];
}

type Meeting = { sides: BySeat<number> } & Pick<HeadToHead, "wins" | "forfeits">;

class BotTally {
  readonly shots = new RunningMean();
  readonly faults = new Map<Fault["kind"], { fault: Fault; count: number; place: number }>();
  moves = 0;
  ms = 0;
  hasAnswered = false;
  lifeless?: Fault;

  /** Keeps the earliest of a kind in the schedule, and not in time, so that a seed repeats the report. */
  addFault(fault: Fault, place: number): void {
    const kept = this.faults.get(fault.kind);
    const earliest = kept && kept.place < place ? kept : { fault, place };
    this.faults.set(fault.kind, { ...earliest, count: (kept?.count ?? 0) + 1 });
  }
}

/** Who meets whom, and running totals. It keeps nothing of a single match, so its memory does not grow. */
export class Tournament implements Organiser {
  readonly schedule: PlannedSeries["sides"][];
  private readonly tallies: BotTally[];
  private readonly meetings = new Map<PlannedSeries["sides"], Meeting>();
  private readonly places = new WeakMap<PlannedSeries, number>();
  private handedOut = 0;

  /** With `gauntlet`, the first entrant meets each of the others, and they do not meet. */
  constructor(
    private readonly entrants: Entrant[],
    private readonly matches: number,
    gauntlet: boolean,
    private readonly watch: (series: PlannedSeries, report: MatchReport) => void = () => {},
  ) {
    const sides = [...entrants.keys()];
    const pairs = (gauntlet ? [0] : sides).flatMap((a) =>
      sides.slice(a + 1).map((b): BySeat<number> => [a, b]),
    );
    for (const pair of pairs) this.meetings.set(pair, { sides: pair, wins: [0, 0], forfeits: [0, 0] });
    this.schedule = [...sides.map((side): [number] => [side]), ...pairs];
    this.tallies = entrants.map(() => new BotTally());
  }

  next(): PlannedSeries | undefined {
    const sides = this.schedule[this.handedOut];
    if (!sides) return undefined;
    const series: PlannedSeries = { sides, lifeless: {} };
    for (const side of sides) {
      const { lifeless, hasAnswered } = this.tally(side);
      if (lifeless && !hasAnswered) series.lifeless[side] = lifeless;
    }
    this.places.set(series, this.handedOut++);
    return series;
  }

  played(series: PlannedSeries, report: MatchReport): void {
    const { match, winner, shots, fault } = report;
    const meeting = this.meetings.get(series.sides);
    const loser = otherSeat(winner);
    if (meeting) meeting.wins[winner]++;
    if (meeting && fault) meeting.forfeits[loser]++;
    if (!meeting && !fault) this.tally(series.sides[0]).shots.add(shots);
    const place = (this.places.get(series) as number) * this.matches + match;
    if (fault) this.tally(series.sides[loser] as number).addFault(fault, place);
    this.watch(series, report);
  }

  finished({ sides }: PlannedSeries, reports: SideReport[]): void {
    for (const [seat, { moves, ms, hasAnswered, lifeless }] of reports.entries()) {
      const tally = this.tally(sides[seat] as number);
      tally.moves += moves;
      tally.ms += ms;
      tally.hasAnswered ||= hasAnswered;
      tally.lifeless ??= lifeless;
    }
  }

  results(): ArenaResults {
    // After an interruption, some pairs have not met.
    const met = [...this.meetings.values()].filter(({ wins }) => wins[0] + wins[1] > 0);
    const pairs = met.map(({ sides, wins, forfeits }): HeadToHead => {
      const bots = sides.map((side) => this.entrants[side]?.name) as BySeat<string>;
      const p = chanceOfGap(...wins);
      return { bots, wins, forfeits, p, significant: p < LUCK };
    });
    return { bots: this.entrants.map(({ name }, side) => standing(name, this.tally(side), pairs)), pairs };
  }

  private tally(side: number): BotTally {
    return this.tallies[side] as BotTally;
  }
}

function standing(name: string, { shots, faults, moves, ms }: BotTally, pairs: HeadToHead[]): BotLine {
  const record = { wins: 0, losses: 0, forfeits: 0 };
  for (const { bots, wins, forfeits } of pairs.filter((pair) => pair.bots.includes(name))) {
    const seat = bots[0] === name ? 0 : 1;
    record.wins += wins[seat];
    record.losses += wins[otherSeat(seat)];
    record.forfeits += forfeits[seat];
  }
  const kinds = [...faults.values()].sort((a, b) => a.place - b.place);
  return {
    name,
    ...record,
    shots: shots.mean,
    shotsError: shots.standardError,
    fleetsSunk: shots.count,
    moveMs: moves > 0 ? ms / moves : null,
    faults: kinds.map(({ fault, count }) => ({ ...fault, count })),
  };
}
