import { makeMatchLink } from "../../client/links.ts";
import { followRoom, type RoomListeners } from "../../client/live-room.ts";
import { ownMatch, RoomApi, type RoomTicket } from "../../client/rooms.ts";
import { CONTEST_GAME } from "../../games/contests.ts";
import type { Problem, Room } from "../../worker/api/contract.ts";
import { keptMatch } from "../storage/matches.ts";
import { lang } from "../ui/language.ts";
import { keepScreenAwake } from "../ui/screen-awake.ts";
import { reconnectOnReturn } from "./reconnect.ts";

export const roomApi = new RoomApi(location.origin, lang);

/** Follows a room until the function that it gives is called. A page may be unattended, so it is passive. */
export function watchRoom(ticket: RoomTicket, listeners: RoomListeners, { brief = false } = {}): () => void {
  const stopping = new AbortController();
  const letScreenSleep = keepScreenAwake();
  const room = (latest: Room, now: string): void => {
    // The projector goes on showing the podium.
    if (latest.status === "ended" && !latest.host) letScreenSleep();
    listeners.room(latest, now);
  };
  const dismissed = (problem: Problem): void => {
    letScreenSleep();
    listeners.dismissed?.(problem);
  };
  const feed = followRoom(roomApi, ticket, { ...listeners, room, dismissed }, { brief, passive: true });
  reconnectOnReturn(feed, stopping.signal);
  return () => {
    stopping.abort();
    feed.close();
    letScreenSleep();
  };
}

/** The id of the match that awaits the member. The room may hear of a match's end after this browser has. */
export function dueMatch(room: Room): string | undefined {
  const id = ownMatch(room)?.id;
  return id && !keptMatch(id).result ? id : undefined;
}

export function boardAddress(id: string): string {
  return makeMatchLink({ origin: "", game: CONTEST_GAME, id });
}
