import { quote } from "shlex";
import type { MatchReport, Plan, PlannedSeries } from "../../bots/arena/series.ts";
import { otherSeat } from "../../engine/seat.ts";
import type { Terminal } from "../shell/terminal.ts";
import { ARENA_WORDS } from "./words.ts";

const REFRESH_MS = 100;
/** Where no line can be redrawn, progress takes this many. */
const LINES = 4;

/** What is shown while an arena runs. None of it is left on standard output. */
export class ProgressMeter {
  private readonly words: (typeof ARENA_WORDS)["en"];
  private readonly faulted = new Set<string>();
  private done = 0;
  private shownAt = 0;

  /** When `quiet`, only a trace that was asked for leaves anything behind. */
  constructor(
    private readonly terminal: Terminal,
    private readonly plan: Plan,
    private readonly total: number,
    private readonly quiet: boolean,
  ) {
    this.words = ARENA_WORDS[plan.lang];
    this.say(this.words.opening(plan.entrants.length, plan.matches, quote(plan.seed)));
  }

  show({ sides }: PlannedSeries, { match, winner, fault, trace }: MatchReport): void {
    const { terminal, words, total } = this;
    const names = sides.map((side) => this.plan.entrants[side]?.name);
    const [a = "", b = ""] = names;
    if (trace.length > 0) {
      terminal.status("");
      terminal.note(...[words.matchHeading(match + 1, a, b), ...trace].map((text) => [{ text }]));
    }
    // A student need not wait for the table to learn that every match is being forfeited.
    const loser = names[otherSeat(winner)] ?? "";
    if (fault && !this.faulted.has(loser)) {
      this.faulted.add(loser);
      this.say(words.firstFault(loser, fault.cause));
    }
    const done = ++this.done;
    if (!terminal.interactive) {
      if ((done * LINES) % total < LINES) this.say(words.progress(done, total));
    } else if (performance.now() - this.shownAt > REFRESH_MS) {
      this.shownAt = performance.now();
      terminal.status(words.progress(done, total));
    }
  }

  private say(line: string): void {
    if (this.quiet) return;
    this.terminal.status("");
    this.terminal.note(line);
  }
}
