import { fill, h } from "../dom.ts";
import { announce } from "../feedback.ts";
import { words } from "./words.ts";

/** A connection that comes back sooner than this is not worth a word. */
const GRACE_MS = 1200;

/** Says that the connection is down, and what that means for the match. */
export class OfflineBanner {
  readonly element = h("p", { class: "offline", hidden: true });
  private readonly stakes = { clockRuns: false, movePending: false };
  private timer?: ReturnType<typeof setTimeout>;

  note(stakes: Partial<typeof this.stakes>): void {
    const { clockRuns, movePending } = Object.assign(this.stakes, stakes);
    const text = [words.reconnecting, clockRuns && words.clockRuns, movePending && words.movePending];
    fill(this.element, text.filter(Boolean).join(" "));
  }

  showSoon(): void {
    this.timer ??= setTimeout(() => {
      this.element.hidden = false;
      announce(`${this.element.textContent}`);
    }, GRACE_MS);
  }

  hide(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.element.hidden = true;
  }
}
