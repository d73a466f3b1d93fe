import { makeMatchLink } from "../../client/links.ts";
import { followRoom, type RoomListeners } from "../../client/live-room.ts";
import { ownMatch, RoomApi, type RoomTicket } from "../../client/rooms.ts";
import { CONTEST_GAME } from "../../games/contests.ts";
import type { Room } from "../../worker/api/contract.ts";
import { keptMatch } from "../storage/matches.ts";
import { lang } from "../ui/language.ts";
import { keepAwake } from "./wake.ts";

export const roomApi = new RoomApi(location.origin, lang);

/** Follows a room until the function that it gives is called. A page may be unattended, so it is passive. */
export function watchRoom(ticket: RoomTicket, listeners: RoomListeners, { brief = false } = {}): () => void {
  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort();
    socket.close();
  };
  // A browser is not told why a socket would not open, and the room may have been erased meanwhile.
  const stopIfGone = async (): Promise<void> => {
    const answer = await roomApi.read({ code: ticket.code }, { brief: true });
    if (answer.ok || answer.problem.code !== "no_such_room" || stopping.signal.aborted) return;
    stop();
    listeners.dismissed?.(answer.problem);
  };
  const connection = (online: boolean): void => {
    listeners.connection?.(online);
    if (!online) void stopIfGone();
  };
  const socket = followRoom(roomApi, ticket, { ...listeners, connection }, { brief, passive: true });
  keepAwake(socket, stopping.signal);
  return stop;
}

/** The id of the match that awaits the member. The room may hear of a match's end after this browser has. */
export function dueMatch(room: Room): string | undefined {
  const id = ownMatch(room)?.id;
  return id && !keptMatch(id).result ? id : undefined;
}

export function boardAddress(id: string): string {
  return makeMatchLink({ origin: "", game: CONTEST_GAME, id });
}
