import type { RoomTicket } from "../../../client/rooms.ts";
import { nameRoom } from "../../../words/rooms.ts";
import type { Problem, Room } from "../../../worker/api/contract.ts";
import { watchRoom } from "../../api/live-room.ts";
import { OfflineBanner } from "../../match/offline.ts";
import { forgetRoom } from "../../storage/rooms.ts";
import { fill, h, part, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { notice, problemNotice, retryButton } from "../../ui/notice.ts";
import { ProgressLine } from "./progress.ts";
import { words } from "./words.ts";

/** What the projector and a member's page share: a room that is kept up to date until it is gone. */
export abstract class RoomPage {
  protected readonly progress = new ProgressLine();
  protected readonly offline = new OfflineBanner();
  private stopWatching?: () => void;

  protected abstract show(room: Room): void;

  protected follow(ticket: RoomTicket, settings?: { brief: boolean }): void {
    this.stopWatching?.();
    this.stopWatching = watchRoom(
      ticket,
      {
        room: (room, now) => {
          this.progress.show(room, now);
          this.show(room);
        },
        connection: this.offline.connection,
        dismissed: (problem) => this.close(ticket.code, problem),
      },
      settings,
    );
  }

  protected close(code: string, problem: Problem): void {
    this.offline.hide();
    this.progress.stop();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const isGone = problem.code === "no_such_room";
    if (isGone) {
      forgetRoom(code);
      document.title = `${nameRoom(code, lang)} · Sobremesa`;
    }
    const another = h("a", { class: "button primary", href: "/room/" }, words.joinRoom);
    const reload = retryButton(() => location.reload());
    const why = isGone ? notice(words.gone, words.goneDetail, another) : problemNotice(problem, reload);
    fill(
      part("main"),
      h("h1", { class: "visually-hidden" }, nameRoom(code, lang)),
      set(why, { role: "alert" }),
    );
  }
}

export function roomTitle({ name, code }: Room): HTMLElement {
  return h("h1", {}, name ? h("bdi", {}, name) : nameRoom(code, lang));
}
