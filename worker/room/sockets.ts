import { type Connection, Sockets, sendText } from "../durable/sockets.ts";
import { MAX_SOCKETS_A_MEMBER, MAX_WATCHERS } from "../protocol/limits.ts";
import { ROOM_CROWDED } from "../protocol/room-refusals.ts";
import type { RoomViewer, Snapshot } from "./present.ts";

interface Details extends RoomViewer {
  greeted: boolean;
}

/** Changes that come closer together than this are told as one. The gap is longer for more sockets. */
const GAP_MS_A_SOCKET = 2;
const LONGEST_GAP_MS = 500;

/** What a room's sockets are sent. Each is under a member's id, under `"host"`, or under nobody if it only watches. Presence goes by player. */
export class RoomSockets extends Sockets<string, Details, string> {
  protected readonly crowded = ROOM_CROWDED;
  private readonly lastSent = new WeakMap<WebSocket, string>();
  private resting = false;
  private missed?: () => Snapshot;

  accept(request: Request, snapshot: Snapshot): Response {
    const details = { brief: new URL(request.url).searchParams.get("brief") === "true", greeted: false };
    const { socket, client } = this.open(request, details);
    this.send(socket, details, JSON.stringify(snapshot.seenBy(details)));
    return new Response(null, { status: 101, webSocket: client });
  }

  greet(socket: WebSocket, viewer: RoomViewer, snapshot: Snapshot): void {
    const connection = this.connections.get(socket);
    if (!connection) return;
    const details = { ...connection.details, ...viewer, greeted: true };
    const room = snapshot.seenBy(details);
    this.admit(socket, { ...connection, who: room.host ? "host" : (room.you ?? undefined), details });
    this.send(socket, details, JSON.stringify(room));
  }

  /** Tells everyone at once or, just after doing so, when the gap is over. */
  broadcast(snapshot: () => Snapshot): void {
    if (this.resting) this.missed = snapshot;
    if (this.resting || this.count === 0) return;
    const shown = snapshot();
    const texts = new Map<string, string>();
    for (const [socket, { details }] of this.connections) {
      const kind = `${details.playerId} ${details.host} ${details.brief}`;
      const text = texts.get(kind) ?? JSON.stringify(shown.seenBy(details));
      texts.set(kind, text);
      if (text !== this.lastSent.get(socket)) this.send(socket, details, text);
    }
    this.resting = true;
    setTimeout(
      () => {
        const { missed } = this;
        [this.resting, this.missed] = [false, undefined];
        if (missed) this.broadcast(missed);
      },
      Math.min(GAP_MS_A_SOCKET * this.count, LONGEST_GAP_MS),
    );
  }

  protected personOf({ details }: Connection<string, Details>): string | undefined {
    return details.playerId;
  }

  protected allowanceOf(who: string | undefined): number {
    return who === undefined ? MAX_WATCHERS : MAX_SOCKETS_A_MEMBER;
  }

  private send(socket: WebSocket, { greeted }: Details, room: string): void {
    this.lastSent.set(socket, room);
    sendText(
      socket,
      `{"type":"room","now":"${new Date().toISOString()}","greeted":${greeted},"room":${room}}`,
    );
  }
}
