import type { Refused } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { POLICY_VIOLATION, sendText, wakeSockets } from "../durable/socket-parts.ts";
import { MAX_HELLOS, MAX_SOCKETS_A_MEMBER, MAX_WATCHERS } from "../protocol/limits.ts";
import { makeProblem, TOO_MANY_MESSAGES } from "../protocol/match-refusals.ts";
import type { RoomMessage } from "../protocol/room.ts";
import { ROOM_CROWDED } from "../protocol/room-refusals.ts";
import type { RoomViewer, Snapshot } from "./present.ts";

/** What a socket carries through hibernation. */
interface RoomConnection extends RoomViewer {
  lang: Lang;
  openedAt: number;
  messages: number;
  greeted: boolean;
  /** Whose allowance of sockets it counts against: a member's, the host's, or that of all who watch. */
  group?: string;
}

/** Changes that come closer together than this are told as one. The gap is longer for a larger audience. */
const GAP_MS_A_SOCKET = 2;
const LONGEST_GAP_MS = 500;

/** Who is connected to a room, and what each of them is sent. */
export class RoomSockets {
  private readonly connections: Map<WebSocket, RoomConnection>;
  private readonly lastSent = new WeakMap<WebSocket, string>();
  private resting = false;
  private missed?: () => Snapshot;

  constructor(private readonly state: DurableObjectState) {
    this.connections = wakeSockets(state);
  }

  accept(lang: Lang, brief: boolean, snapshot: Snapshot): Response {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.state.acceptWebSocket(socket);
    this.seat(socket, { lang, brief, openedAt: Date.now(), messages: 0, greeted: false }, snapshot);
    return new Response(null, { status: 101, webSocket: client });
  }

  greet(socket: WebSocket, viewer: RoomViewer, snapshot: Snapshot): void {
    const connection = this.connections.get(socket);
    const group = viewer.host ? "host" : (snapshot.seenBy(viewer).you ?? undefined);
    if (connection) this.seat(socket, { ...connection, ...viewer, group, greeted: true }, snapshot);
  }

  /** Counts a message, and says whether the socket is still within its limit. */
  tally(socket: WebSocket): boolean {
    const connection = this.connections.get(socket);
    if (connection && ++connection.messages > MAX_HELLOS) this.dismiss(socket, TOO_MANY_MESSAGES);
    return this.connections.has(socket);
  }

  /** Tells everyone at once or, just after doing so, when the gap is over. */
  broadcast(snapshot: () => Snapshot): void {
    if (this.resting) this.missed = snapshot;
    if (this.resting || this.connections.size === 0) return;
    const shown = snapshot();
    const texts = new Map<string, string>();
    for (const [socket, connection] of this.connections) {
      const kind = `${connection.playerId} ${connection.host} ${connection.brief}`;
      const text = texts.get(kind) ?? JSON.stringify(shown.seenBy(connection));
      texts.set(kind, text);
      if (text !== this.lastSent.get(socket)) this.send(socket, connection, text);
    }
    this.resting = true;
    setTimeout(
      () => {
        const { missed } = this;
        [this.resting, this.missed] = [false, undefined];
        if (missed) this.broadcast(missed);
      },
      Math.min(GAP_MS_A_SOCKET * this.connections.size, LONGEST_GAP_MS),
    );
  }

  refuse(socket: WebSocket, { refusal }: Refused): void {
    const problem = makeProblem(refusal, this.connections.get(socket)?.lang ?? "en");
    sendText(socket, JSON.stringify({ type: "problem", problem } satisfies RoomMessage));
  }

  dismissAll(refused: Refused): void {
    for (const socket of this.connections.keys()) this.dismiss(socket, refused);
  }

  drop(socket: WebSocket, code = 1000, reason = ""): void {
    this.connections.delete(socket);
    socket.close(code, reason);
  }

  /** The newest socket of a group pushes out its oldest, which is often a dead one from a sleeping phone. */
  private seat(socket: WebSocket, connection: RoomConnection, snapshot: Snapshot): void {
    const others = [...this.connections].filter(
      ([other, { group }]) => other !== socket && group === connection.group,
    );
    const [oldest] = others.sort(([, a], [, b]) => a.openedAt - b.openedAt);
    if (oldest && others.length >= (connection.group ? MAX_SOCKETS_A_MEMBER : MAX_WATCHERS))
      this.dismiss(oldest[0], ROOM_CROWDED);
    this.connections.set(socket, connection);
    socket.serializeAttachment(connection);
    this.send(socket, connection, JSON.stringify(snapshot.seenBy(connection)));
  }

  private send(socket: WebSocket, { greeted }: RoomConnection, room: string): void {
    this.lastSent.set(socket, room);
    sendText(
      socket,
      `{"type":"room","now":"${new Date().toISOString()}","greeted":${greeted},"room":${room}}`,
    );
  }

  private dismiss(socket: WebSocket, refused: Refused): void {
    this.refuse(socket, refused);
    this.drop(socket, POLICY_VIOLATION, refused.refusal.code);
  }
}
