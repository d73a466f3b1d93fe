import WebSocket from "ws";
import type { Ticket } from "../../client/api.ts";
import { followRoom } from "../../client/live-room.ts";
import { ownMatch } from "../../client/rooms.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Room } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { OfflineNotice } from "../shell/waiting.ts";
import type { RoomPlace } from "./place.ts";

export interface Following {
  /** Hears of the room now and at each change, even while a match is being played. `now` is the server's time. */
  onRoom?(room: Room, now: string): void;
  /** Stops following, as Ctrl-C does. */
  signal?: AbortSignal;
  /** Every member and match, and not only the leaders and the user's own. */
  whole?: boolean;
}

export function isOut({ you, members }: Room): boolean {
  const status = members.find(({ id }) => id === you)?.status;
  return status !== "present" && status !== "away";
}

/**
 * Follows a room, and yields each match of the member whose token is in `place`, once, as it starts.
 * It returns when the room ends, and throws if the room is erased.
 */
export async function* ownMatches(
  context: Context,
  place: RoomPlace,
  { onRoom, signal, whole = false }: Following = {},
): AsyncGenerator<Ticket, void> {
  const stopped = AbortSignal.any([context.terminal.signal, signal ?? []].flat());
  const offline = new OfflineNotice(context);
  const heard: { room?: Room; dismissal?: Refusal } = {};
  let wake = (): void => {};
  stopped.addEventListener("abort", () => wake());
  const feed = followRoom(
    await place.server.api(),
    place,
    {
      room(room, now) {
        heard.room = room;
        onRoom?.(room, now);
        wake();
      },
      connection: (online, shortage) => offline.note(online, shortage),
      dismissed({ detail, code }) {
        heard.dismissal = new Refusal(detail, code);
        wake();
      },
    },
    { brief: !whole, WebSocket },
  );
  try {
    for (let played: string | undefined; !stopped.aborted && heard.room?.status !== "ended"; ) {
      if (heard.dismissal) throw heard.dismissal;
      const id = heard.room && ownMatch(heard.room)?.id;
      if (id && id !== played) {
        played = id;
        yield { id, token: place.token };
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    feed.close();
    offline.withdraw();
  }
}
