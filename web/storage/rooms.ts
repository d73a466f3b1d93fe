// The rooms that this browser hosts or has joined, and their addresses.
import { discard, isAllSaved, load, loadAll, save } from "./storage.ts";

interface KeptRoom {
  code: string;
  name?: string | null;
  hostToken?: string;
  openedAt?: number;
}

/** With none, the host gets the projector and anyone else a member's page. */
type RoomView = "projector" | "member";

const ROOM_GROUP = "room.";

export function roomAddress(code: string, view?: RoomView): string {
  return `/room/?code=${code}${view ? `&view=${view}` : ""}`;
}

export function memberAddress(code: string): string {
  return roomAddress(code, keptRoom(code).hostToken ? "member" : undefined);
}

/** The token is never in an address. In a browser that stores nothing, the page's own state carries it over. */
export function openAsHost(room: KeptRoom, hostToken: string): void {
  keepRoom(room, hostToken);
  history.replaceState(isAllSaved() ? null : { hostToken }, "", roomAddress(room.code));
  location.reload();
}

export function keptRoom(code: string): KeptRoom {
  return load<KeptRoom>(ROOM_GROUP + code) ?? { code };
}

/** The latest first. */
export function keptRooms(): KeptRoom[] {
  return loadAll<KeptRoom>(ROOM_GROUP).sort((a, b) => (b.openedAt ?? 0) - (a.openedAt ?? 0));
}

export function keepRoom({ code, name }: KeptRoom, hostToken = keptRoom(code).hostToken): void {
  save(ROOM_GROUP + code, { code, name, hostToken, openedAt: Date.now() } satisfies KeptRoom);
}

export function forgetRoom(code: string): void {
  discard(ROOM_GROUP + code);
}
