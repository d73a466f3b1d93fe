import { newsAfterMatch } from "../../client/room-news.ts";
import { OFFLINE_WORDS } from "../../words/matches.ts";
import { boardAddress, dueMatch, watchRoom } from "../api/live-room.ts";
import { goWhenReachable } from "../api/reachable.ts";
import { keptPlayer } from "../storage/player.ts";
import { memberAddress } from "../storage/rooms.ts";
import { button, fill, h } from "../ui/dom.ts";
import { announce } from "../ui/feedback.ts";
import { lang, translated } from "../ui/language.ts";

const RETURN_SECONDS = 6;
/** In an arena the next match begins at once, and the result still deserves a glance. */
const GLANCE_MS = 2000;

const words = translated({
  en: {
    back: "Back to the standings",
    soon: (seconds: number) => `To the standings in ${seconds} s`,
    stay: "Stay here",
    fetched: "You will be taken to your next match.",
  },
  es: {
    back: "Volver a la clasificación",
    soon: (seconds) => `A la clasificación en ${seconds} s`,
    stay: "Quedarme aquí",
    fetched: "Te llevaremos a tu próxima partida.",
  },
  ca: {
    back: "Torna a la classificació",
    soon: (seconds) => `A la classificació en ${seconds} s`,
    stay: "Queda't aquí",
    fetched: "Et portarem a la propera partida.",
  },
});

/** Takes a member from an ended match to the standings or, if they stay to review it, to their next board. */
export class BackToRoom {
  readonly element: HTMLElement;
  private readonly news = h("p", { role: "status" });
  private readonly note = h("small");
  private readonly stayButton = button(words.stay, () => this.link.focus(), "quiet");
  private readonly link: HTMLElement;
  private readonly stopWatching: () => void;
  private isExpected = false;
  private readonly closing = new AbortController();
  /** Aborts if the member stays, which they may until the standings have answered. */
  private countdown?: AbortController;
  private departure?: ReturnType<typeof setTimeout>;

  constructor(code: string, matchId: string, justEnded: boolean) {
    const address = memberAddress(code);
    const leaveAt = Date.now() + (justEnded ? GLANCE_MS : 0);
    this.link = h("a", { class: "button primary", href: address }, words.back);
    this.element = h("div", { class: "row" }, this.news, this.link, this.stayButton, this.note);
    this.stayButton.hidden = !justEnded;
    if (justEnded) this.countDown(address);
    const goTo = (next: string): void => {
      this.stay();
      this.departure ??= setTimeout(() => this.go(next, this.closing.signal), leaveAt - Date.now());
    };
    this.stopWatching = watchRoom(
      { code, token: keptPlayer()?.token },
      {
        room: (room) => {
          const news = newsAfterMatch(room, matchId, lang).join(" ");
          if (news !== this.news.textContent) fill(this.news, news);
          const id = dueMatch(room);
          const { status } = room.members.find((member) => member.id === room.you) ?? {};
          if (id) goTo(boardAddress(id));
          // Only the room's page offers the way back in.
          else if (status === "away" && room.status === "playing" && !justEnded) goTo(address);
          this.isExpected = room.status === "playing" && status === "present" && !room.cutShort;
          if (!this.countdown) this.stay();
          if (room.status === "ended") this.stopWatching();
        },
      },
      { brief: true },
    );
  }

  /** The member has found something to do here. */
  stay(): void {
    this.countdown?.abort();
    this.countdown = undefined;
    this.stayButton.hidden = true;
    fill(this.note, this.isExpected && words.fetched);
  }

  dispose(): void {
    this.stay();
    this.closing.abort();
    clearTimeout(this.departure);
    this.stopWatching();
  }

  private countDown(address: string): void {
    let left = RETURN_SECONDS;
    fill(this.note, words.soon(left));
    announce(words.soon(left));
    this.countdown = new AbortController();
    const { signal } = this.countdown;
    const timer = setInterval(() => {
      fill(this.note, words.soon(--left));
      if (left > 0) return;
      clearInterval(timer);
      void this.go(address, signal);
    }, 1000);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  private go(address: string, signal: AbortSignal): Promise<void> {
    return goWhenReachable(address, signal, () => fill(this.note, OFFLINE_WORDS[lang].reconnecting));
  }
}
