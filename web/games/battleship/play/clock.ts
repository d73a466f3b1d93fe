import { CLOCK_HELD } from "../../../../words/matches.ts";
import { formatClock } from "../../../../words/numbers.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { announce } from "../../../ui/feedback.ts";
import { lang } from "../../../ui/language.ts";
import { words } from "./words.ts";

const TICK_MS = 200;
const HURRY_SECONDS = 10;

/** The countdown. It only shows the time: the server's alarm is what ends a turn. */
export class Clock {
  readonly element = h("span", { class: "clock", role: "timer", "aria-label": words.timeLeft, hidden: true });
  /** Says why the clock stands still, while it does. */
  readonly reason = h("small", { class: "held" });
  private serverAheadMs = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly turnSeconds: number) {}

  synchronize(serverNow: string): void {
    this.serverAheadMs = Date.parse(serverNow) - Date.now();
  }

  run({ deadline, held }: Pick<Match, "deadline" | "held">, ownTurn: boolean): void {
    const reason = held && CLOCK_HELD[held][lang];
    if (reason && reason !== this.reason.textContent) announce(reason);
    fill(this.reason, reason);
    this.stop();
    this.element.hidden = !deadline;
    if (!deadline) return;
    let shown = -1;
    const tick = (): void => {
      const exact = (Date.parse(deadline) - Date.now() - this.serverAheadMs) / 1000;
      const left = Math.min(Math.max(Math.ceil(exact), 0), this.turnSeconds);
      if (left === shown) return;
      if (ownTurn && left === HURRY_SECONDS && shown > left) announce(words.hurry(left));
      shown = left;
      const urgent = left <= Math.min(HURRY_SECONDS, this.turnSeconds / 2);
      set(fill(this.element, formatClock(left)), {
        "data-urgent": urgent,
        style: { "--left": left / this.turnSeconds },
      });
    };
    tick();
    this.timer = setInterval(tick, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
