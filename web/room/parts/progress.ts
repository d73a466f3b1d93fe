import { describeProgress } from "../../../words/rooms.ts";
import type { Room } from "../../../worker/api/contract.ts";
import { fill, h } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";

const TICK_MS = 250;

/** How far a room has got, and what it is waiting for. */
export class ProgressLine {
  readonly element = h("p", { class: "room-progress" });
  private timer?: ReturnType<typeof setInterval>;

  show(room: Room, serverNow: string): void {
    const serverAheadMs = Date.parse(serverNow) - Date.now();
    const tick = (): void => {
      const text = describeProgress(room, lang, Date.now() + serverAheadMs);
      if (text !== this.element.textContent) fill(this.element, text);
    };
    this.stop();
    tick();
    if (room.status === "playing") this.timer = setInterval(tick, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
