import { PLAYER_DELETED, SURE_TO_DELETE } from "../../words/players.ts";
import { isTurnedAway, playerApi } from "../api/player-account.ts";
import { forgetUser, keptBotTokens, keptPlayer } from "../storage/player.ts";
import { keptRooms } from "../storage/rooms.ts";
import { askFirst } from "../ui/dialog.ts";
import { button, h } from "../ui/dom.ts";
import { clearToast, toast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import { panel } from "../ui/panels.ts";
import { words } from "./words.ts";

/** `done` is told what to say once the player is gone from this browser. */
export function leavingPanel(done: (news: string) => void): HTMLElement {
  const leave = (news: string): void => {
    forgetUser();
    clearToast();
    done(news);
  };
  const forgetHere = async (): Promise<void> => {
    const detail = warnOfHostedRooms();
    const question = { title: words.sureToForget, action: words.forget, stay: words.cancel };
    if (!detail || (await askFirst({ ...question, detail }))) leave(words.forgotten);
  };
  const erase = async (): Promise<void> => {
    const question = {
      title: SURE_TO_DELETE[lang].title,
      detail: `${SURE_TO_DELETE[lang].detail} ${words.seatsGo} ${warnOfHostedRooms()}`,
      action: words.delete,
      stay: words.cancel,
    };
    if (!(await askFirst(question))) return;
    // The workshop's bots often bear their author's name, and their tokens are about to be wiped.
    for (const token of keptBotTokens().concat(keptPlayer()?.token ?? [])) {
      const answer = await playerApi.erase(token);
      if (!answer.ok && !isTurnedAway(answer)) return toast(answer.problem.detail);
    }
    leave(PLAYER_DELETED[lang]);
  };
  return panel(
    words.shared,
    h("p", {}, words.forgetHow),
    h("div", { class: "row" }, button(words.forget, forgetHere), button(words.delete, erase, "quiet")),
  );
}

/** A room belongs to no player, so their recovery code would not bring it back. */
function warnOfHostedRooms(): string {
  const rooms = keptRooms().flatMap(({ code, name, hostToken }) => (hostToken ? (name ?? code) : []));
  return rooms.length > 0 ? words.hosted(rooms.join(", ")) : "";
}
