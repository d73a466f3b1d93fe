import type { Problem, Room, RoomMessage } from "../worker/api/contract.ts";
import type { Http } from "./http.ts";
import { type RoomTicket, roomPath } from "./rooms.ts";
import { ReconnectingSocket } from "./socket.ts";

export interface RoomListeners {
  /** `now` is the server's time, so that a countdown is right on a device whose clock is not. */
  room(room: Room, now: string): void;
  connection?(online: boolean): void;
  /** The room was erased, or turned this socket away. It will not reconnect. */
  dismissed?(problem: Problem): void;
}

export interface RoomSettings {
  /** Only the leaders, a few matches in play and the caller's own, which is all that a member needs. */
  brief?: boolean;
  /** Connecting does not bring back a member who is away: for a device that may be left unattended. */
  passive?: boolean;
  /** For a runtime with no global one. */
  WebSocket?: unknown;
}

/** Follows a room until the socket is closed. With a member's token, each connection shows that they are there. */
export function followRoom(
  { origin, lang }: Http,
  { code, token }: RoomTicket,
  listeners: RoomListeners,
  { brief = false, passive, WebSocket }: RoomSettings = {},
): ReconnectingSocket {
  // The room is sent as soon as a socket opens, before it knows who is asking.
  const isMine = (greeted: boolean): boolean => greeted || !token;
  const socket: ReconnectingSocket = new ReconnectingSocket(
    `${origin}${roomPath(code)}/live?lang=${lang}&brief=${brief}`,
    {
      opened() {
        if (token) socket.send(JSON.stringify({ type: "hello", token, passive }));
        listeners.connection?.(true);
      },
      received(data) {
        const message: RoomMessage = JSON.parse(data);
        if (message.type === "problem") {
          socket.close();
          listeners.dismissed?.(message.problem);
        } else if (message.type === "room" && isMine(message.greeted))
          listeners.room(message.room, message.now);
      },
      lost: () => listeners.connection?.(false),
    },
    WebSocket,
  );
  return socket;
}
