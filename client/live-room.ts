import type { Problem, Room, RoomMessage } from "../worker/api/contract.ts";
import { Feed, PACE_MS } from "./feed.ts";
import type { Http } from "./http.ts";
import { RoomApi, type RoomTicket, roomPath } from "./rooms.ts";

export interface RoomListeners {
  /** `now` is the server's time, so that a countdown is right on a device whose clock is not. */
  room(room: Room, now: string): void;
  connection?(online: boolean, shortage?: Problem): void;
  /** The room was erased, or turned this caller away. It will not reconnect. */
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

/** Follows a room until the feed is closed. With a member's token, it shows that they are there. */
export function followRoom(
  { origin, lang }: Http,
  { code, token }: RoomTicket,
  listeners: RoomListeners,
  { brief = false, passive, WebSocket }: RoomSettings = {},
): Feed {
  let shown: Room | undefined;
  let hasPolled = false;
  const show = (room: Room, now: string): void => {
    shown = room;
    feed.noteChange();
    listeners.room(room, now);
  };
  const dismiss = (problem: Problem): void => {
    feed.close();
    listeners.dismissed?.(problem);
  };
  const feed: Feed = new Feed(
    `${origin}${roomPath(code)}/live?lang=${lang}&brief=${brief}`,
    {
      opened() {
        if (token) feed.socket.send(JSON.stringify({ type: "hello", token, passive }));
      },
      received(data) {
        const message: RoomMessage = JSON.parse(data);
        if (message.type === "problem") feed.waitOut(message.problem) || dismiss(message.problem);
        // The room is sent as soon as a socket opens, before it knows who is asking.
        else if (message.type === "room" && (message.greeted || !token)) show(message.room, message.now);
      },
      async poll(signal) {
        // Arriving brings a member back, as a socket's hello does. Staying does not.
        const settings = { brief, passive: passive || hasPolled };
        const answer = await new RoomApi(origin, lang, signal).read({ code, token }, settings);
        hasPolled = answer.ok;
        if (answer.ok && JSON.stringify(answer.value.room) !== JSON.stringify(shown))
          show(answer.value.room, answer.value.now);
        return answer;
      },
      pace: () => (token && shown?.status !== "ended" ? PACE_MS.takingPart : PACE_MS.watching),
      connection: (online, shortage) => listeners.connection?.(online, shortage),
      dismissed: dismiss,
    },
    WebSocket,
  );
  return feed;
}
