import { button, h } from "../shell/dom.ts";
import { toast } from "../shell/feedback.ts";
import { forget, keptMatches } from "../shell/matches.ts";
import { dropPlayer, keptPlayer } from "../shell/player.ts";
import { isTurnedAway, playerApi } from "../shell/player-account.ts";
import { askFirst } from "../shell/question.ts";
import { forgetRoom, keptRooms } from "../shell/rooms.ts";
import { discard } from "../shell/storage.ts";
import { panel } from "./panel.ts";
import { words } from "./words.ts";

/** They would show the next person where this one hides their ships. */
const LAYOUTS = "battleship.layouts";

/** `done` is told what to say once the player is gone from this browser. */
export function leavingPanel(done: (news: string) => void): HTMLElement {
  const leave = (news: string): void => {
    // The seats go first: the other tabs reload when the player does.
    for (const { id } of keptMatches()) forget(id);
    for (const { code, hostToken } of keptRooms()) if (!hostToken) forgetRoom(code);
    discard(LAYOUTS);
    dropPlayer(keptPlayer()?.token ?? "");
    done(news);
  };
  const erase = async (): Promise<void> => {
    const question = {
      title: words.sureToDelete,
      detail: words.deleteHow,
      action: words.delete,
      stay: words.cancel,
    };
    if (!(await askFirst(question))) return;
    const token = keptPlayer()?.token;
    const answer = token ? await playerApi.erase(token) : undefined;
    if (answer?.ok === false && !isTurnedAway(answer)) toast(answer.problem.detail);
    else leave(words.deleted);
  };
  return panel(
    words.shared,
    h("p", {}, words.forgetHow),
    h(
      "div",
      { class: "row" },
      button(words.forget, () => leave(words.forgotten)),
      button(words.delete, erase, "quiet"),
    ),
  );
}
