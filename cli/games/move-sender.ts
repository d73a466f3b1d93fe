import type { Answer } from "../../client/api.ts";
import { Refusal } from "../../system/refusal.ts";
import { OFFLINE_WORDS } from "../../words/matches.ts";
import type { Context } from "../shell/context.ts";
import { echo } from "../shell/typed.ts";
import { within } from "../shell/waiting.ts";

/** After this long a move is shown as pending, and the prompt comes back. */
const PENDING_AFTER_MS = 1500;

/** Makes each line that a person enters one move at most, on the position that was showing at the time. */
export class MoveSender {
  private changedAt = 0;
  /** Settles when the move that is on its way has been answered. */
  pending?: Promise<unknown>;

  constructor(private readonly context: Context) {}

  notePositionChanged(): void {
    this.changedAt = performance.now();
  }

  /** `send` must name the position too, since it may change while the move travels. */
  async carryOut(typed: string, send: () => Promise<Answer<unknown>>): Promise<void> {
    const { terminal, words, lang } = this.context;
    const dropped = new Refusal(words.moveDropped(echo(typed)), "stale_seq");
    if (this.pending) throw new Refusal(OFFLINE_WORDS[lang].oneMovePending);
    if (terminal.enteredAt < this.changedAt) throw dropped;
    const answered = send().then((answer) => {
      this.pending = undefined;
      if (answer.ok) return { refusal: undefined };
      const { code, detail } = answer.problem;
      return { refusal: code === "stale_seq" ? dropped : new Refusal(detail, code) };
    });
    this.pending = answered;
    const inTime = await within(PENDING_AFTER_MS, answered);
    if (inTime?.refusal) throw inTime.refusal;
    if (inTime) return;
    terminal.note(`${OFFLINE_WORDS[lang].movePending} ${words.mayBeDropped}`);
    void answered.then(({ refusal }) => refusal && terminal.print(refusal.message));
  }
}
