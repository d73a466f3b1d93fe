import type { Refusal } from "../engine/outcome.ts";
import { type Cpu, createCpu } from "../games/battleship/cpu/index.ts";
import type { BoardRules } from "../games/battleship/model/fleet.ts";
import type { Shot } from "../games/battleship/model/marks.ts";
import { type Level, MATCHES_REMEMBERED } from "../games/battleship/model/options.ts";
import type { PastMatch } from "../games/battleship/model/types.ts";
import type { Bot } from "./bot.ts";
import { createCpu as createDensity } from "./density.ts";
import type { Layout } from "./referee.ts";

export type BotLevel = Level | "density";

/** A built-in player. It needs no process, and cannot forfeit. */
export class LevelBot implements Bot {
  readonly timing = { moves: 0, ms: 0 };
  private cpu!: Cpu;
  private shots: Shot[] = [];
  private past: PastMatch[] = [];

  constructor(
    private readonly level: BotLevel,
    private readonly random: () => number,
  ) {}

  begin(rules: BoardRules): void {
    const { level, past, random } = this;
    this.cpu =
      level === "density" ? createDensity({ rules, random }) : createCpu({ rules, level, past, random });
    this.shots = [];
  }

  async place(): Promise<Layout> {
    return this.timed(() => this.cpu.hide());
  }

  async fire(count: number): Promise<string[]> {
    return this.timed(() => (count === 1 ? [this.cpu.aim(this.shots)] : this.cpu.salvo(this.shots, count)));
  }

  hear(shot: Shot, own: boolean): void {
    if (own) this.shots.push(shot);
  }

  async refused({ detail }: Refusal): Promise<never> {
    throw new Error(`${this.level}: ${detail.en}`);
  }

  end(_: boolean, seen?: PastMatch): void {
    if (seen) this.past = [...this.past, seen].slice(-MATCHES_REMEMBERED);
  }

  async stop(): Promise<void> {}

  private timed<T>(decide: () => T): T {
    const start = performance.now();
    const decision = decide();
    this.timing.ms += performance.now() - start;
    this.timing.moves++;
    return decision;
  }
}
