// A seat is opened by its own token, or by its player's where it was taken on another device.
import type { Answer, Api, Ticket } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Update } from "../../worker/api/contract.ts";
import { keptMatch } from "../storage/matches.ts";
import { dropPlayer, keptPlayer } from "../storage/player.ts";

export function ownTicket(id: string): Ticket {
  return { id, token: keptMatch(id).token ?? keptPlayer()?.token };
}

/** A player who was deleted on another device can still watch. */
export async function readAsOwner<T extends GameTypes>(
  api: Api<T>,
  { id, token }: Ticket,
): Promise<Answer<Update<T>>> {
  const answer = await api.read({ id, token });
  if (answer.ok || answer.problem.status !== 401 || !token || token === keptMatch(id).token) return answer;
  dropPlayer(token);
  return api.read({ id });
}

/** Makes the player if need be. No match waits for that, or fails with it. */
export function giveSeatToPlayer(id: string): void {
  const { token, claimed } = keptMatch(id);
  if (!token || claimed !== undefined) return;
  import("../api/player-account.ts").then(
    ({ takeSeatsAlong }) => takeSeatsAlong(),
    () => undefined,
  );
}
