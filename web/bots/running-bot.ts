import type { Fault } from "../../bots/bot.ts";
import { ProgramBot, type Trace } from "../../bots/program-bot.ts";
import { lang } from "../ui/language.ts";
import type { Language, Program } from "./languages.ts";
import type { Crash } from "./sandbox/messages.ts";
import type { OnDownload } from "./sandbox/runtimes.ts";
import { openSandbox, type Sandbox } from "./sandbox/sandbox.ts";
import { SandboxPipe } from "./sandbox/sandbox-pipe.ts";

/** Never less time than the arena gives, since Python is slower here and so is a Chromebook. */
export const LIMITS = { moveMs: 3000, startMs: 8000, lang };

/** A foul, with all that is needed to point at its cause. */
export interface Failure {
  program: Program;
  fault: Fault;
  crash?: Crash;
}

/** A sandbox for the next run, since Python takes seconds to start and each run gets a fresh one. */
const spares = new Map<Language, Promise<Sandbox>>();

/** Settles when a run in that language could start at once. */
export function prepare(language: Language, onDownload: OnDownload): Promise<Sandbox> {
  let spare = spares.get(language);
  if (!spare) {
    spare = openSandbox(language, onDownload);
    spares.set(language, spare);
    spare.catch(() => spares.delete(language));
  }
  return spare;
}

/** A pupil's program as a bot, until its first foul. */
export class RunningBot extends ProgramBot {
  static async start(program: Program, onDownload: OnDownload, trace?: Trace): Promise<RunningBot> {
    const spare = prepare(program.language, onDownload);
    spares.delete(program.language);
    return new RunningBot(program, new SandboxPipe(await spare, program.source), trace);
  }

  private constructor(
    readonly program: Program,
    private readonly sandboxPipe: SandboxPipe,
    trace?: Trace,
  ) {
    super(() => sandboxPipe, LIMITS, trace);
  }

  /** Also before its first match, and in the middle of an answer. */
  override stop(): Promise<void> {
    return this.sandboxPipe.stop();
  }

  /** Settles only if its program throws an error. */
  get crashed(): Promise<Crash> {
    return this.sandboxPipe.crashed;
  }

  failure(fault: Fault): Failure {
    return { program: this.program, fault, crash: this.sandboxPipe.crash };
  }
}
