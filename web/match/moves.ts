import { type Answer, randomKey } from "../../client/api.ts";
import type { LiveMatch } from "../../client/live.ts";
import type { GameTypes } from "../../engine/game.ts";
import { OFFLINE_WORDS } from "../../words/matches.ts";
import type { Match, Update } from "../../worker/api/contract.ts";
import { keep, keptMatch, type PendingMove } from "../storage/matches.ts";
import { isSecondClick } from "../ui/double-clicks.ts";
import { toast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import type { MoveSettings, SceneContext } from "./game-page.ts";
import { words } from "./words.ts";

/** One press is one move, on the position that the player saw. It is kept until it is answered. */
export class MoveSender<T extends GameTypes> {
  private pending?: { type: string; answered: Promise<unknown> };

  constructor(
    private readonly id: string,
    private readonly live: LiveMatch<T>,
    private readonly showPending: (move?: T["move"]) => void,
  ) {}

  send(move: T["move"], seq: number, settings: MoveSettings = {}): ReturnType<SceneContext<T>["move"]> {
    if (isSecondClick()) return undefined;
    const { anytime, quiet } = settings;
    if (!this.pending) return this.deliver({ move, seq: anytime ? undefined : seq, key: randomKey() }, quiet);
    if (!this.live.feed.online) toast(OFFLINE_WORDS[lang].oneMovePending);
    // What means the same on any position, such as a resignation, can wait for the answer.
    else if (anytime && move.type !== this.pending.type)
      return this.pending.answered.then(() => this.send(move, seq, settings));
    return undefined;
  }

  /** Sends again what a reload cut off. Its key keeps it from being made twice. */
  resume({ seat }: Match<T>): void {
    const { pending } = keptMatch(this.id);
    if (pending && seat !== null) this.deliver(pending);
  }

  private async deliver(pending: PendingMove, quiet = false): Promise<Answer<Update<T>>> {
    const { move, seq, key } = pending;
    keep(this.id, { pending });
    this.showPending(move);
    const answered = this.live.move(move, seq, key);
    this.pending = { type: move.type, answered };
    const answer = await answered;
    this.pending = undefined;
    keep(this.id, { pending: undefined });
    this.showPending();
    if (!answer.ok && !quiet)
      toast(answer.problem.code === "stale_seq" ? words.dropped : answer.problem.detail);
    return answer;
  }
}
