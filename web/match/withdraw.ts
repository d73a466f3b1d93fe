// An offer to play must not be taken once its sender has gone.
import type { Api, Ticket } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import { toast } from "../ui/feedback.ts";
import { words } from "./words.ts";

/** Ends a match that is no longer on show, or says that it could not. It goes out even if the page is closing. */
export async function withdraw<T extends GameTypes>(
  api: Api<T>,
  ticket: Ticket,
  move: T["move"],
): Promise<void> {
  const answer = await api.move(ticket, { move });
  if (!answer.ok && answer.problem.code !== "match_ended") toast(words.notWithdrawn);
}

/** `pagehide` would not tell leaving from a reload. */
export function whenLinkFollowed(leave: () => void, signal: AbortSignal): void {
  const onClick = ({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
    if ((target as Element).closest("a[href]:not([download])") && !(ctrlKey || metaKey || shiftKey)) leave();
  };
  document.addEventListener("click", onClick, { signal });
}
