import { OFFLINE_WORDS } from "../../words/matches.ts";
import type { Problem } from "../../worker/api/contract.ts";
import { fill, h } from "../ui/dom.ts";
import { announce } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";

/** A connection that comes back, or an answer that comes, sooner than this is not worth a word. */
const GRACE_MS = 1200;

interface Trouble {
  offline?: boolean;
  shortage?: Problem;
  movePending?: boolean;
  clockRuns?: boolean;
}

/** Says that the connection is down or slow, and what that means for the match. */
export class OfflineBanner {
  readonly element = h("p", { class: "offline", hidden: true });
  private readonly state: Trouble = {};
  private timer?: ReturnType<typeof setTimeout>;

  /** A live match's or a room's `connection` listener. */
  readonly connection = (online: boolean, shortage?: Problem): void =>
    this.note({ offline: !online, shortage });

  note(changes: Trouble): void {
    const { offline, shortage, movePending, clockRuns } = Object.assign(this.state, changes);
    const text = [
      offline && (shortage?.detail ?? OFFLINE_WORDS[lang].reconnecting),
      movePending && OFFLINE_WORDS[lang].movePending,
      clockRuns && !shortage && OFFLINE_WORDS[lang].clockRuns,
    ];
    fill(this.element, text.filter(Boolean).join(" "));
    if (offline || movePending) this.timer ??= setTimeout(() => this.show(), GRACE_MS);
    else this.hide();
  }

  hide(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.element.hidden = true;
  }

  private show(): void {
    this.element.hidden = false;
    announce(`${this.element.textContent}`);
  }
}
