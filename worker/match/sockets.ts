import type { Refused } from "../../engine/outcome.ts";
import { bySeat, type Seat, type Viewer } from "../../engine/seat.ts";
import type { Lang } from "../../words/language.ts";
import { langOf, POLICY_VIOLATION, sendText, wakeSockets } from "../durable/socket-parts.ts";
import {
  MAX_IDLE_MESSAGES,
  MAX_SOCKETS_A_SEAT,
  MAX_SPECTATORS,
  MAX_UNGREETED_SOCKETS,
} from "../protocol/limits.ts";
import type { ServerMessage, Update } from "../protocol/match.ts";
import { makeProblem, TOO_MANY_MESSAGES, TOO_MANY_SOCKETS } from "../protocol/match-refusals.ts";

/** What a socket carries through hibernation. */
interface Connection {
  lang: Lang;
  openedAt: number;
  idleMessages: number;
  /** Missing until the hello. */
  viewer?: Viewer;
  /** If the hello had a player's token. */
  playerId?: string;
}

/** The socket that a move came in on, and the key that its answer carries. */
export interface Sender {
  socket: WebSocket;
  key?: string;
}

/** Who is connected to a match, and what each of them is sent. */
export class Sockets {
  private readonly connections: Map<WebSocket, Connection>;

  constructor(private readonly state: DurableObjectState) {
    this.connections = wakeSockets(state);
  }

  accept(request: Request): Response {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.makeRoom(undefined, MAX_UNGREETED_SOCKETS);
    this.state.acceptWebSocket(socket);
    this.remember(socket, { lang: langOf(request), openedAt: Date.now(), idleMessages: 0 });
    return new Response(null, { status: 101, webSocket: client, headers: compressionFor(request) });
  }

  get count(): number {
    return this.connections.size;
  }

  viewerOn(socket: WebSocket): Viewer | undefined {
    return this.connections.get(socket)?.viewer;
  }

  holds(seat: Seat): boolean {
    return this.socketsOf(seat).length > 0;
  }

  /** A player's newest socket pushes out their oldest, which is often a dead one from a sleeping phone. */
  greet(socket: WebSocket, update: Update, playerId?: string): void {
    const connection = this.connections.get(socket);
    const viewer = update.match.seat;
    if (!connection) return;
    const arrives = connection.viewer !== viewer;
    if (arrives && viewer === null && this.socketsOf(null).length >= MAX_SPECTATORS) {
      this.dismiss(socket, TOO_MANY_SOCKETS);
      return;
    }
    if (arrives && viewer !== null) this.makeRoom(viewer, MAX_SOCKETS_A_SEAT);
    this.remember(socket, { ...connection, viewer, playerId });
    this.send(socket, { type: "update", ...update });
    this.announcePresence();
  }

  /** Builds and serialises an update once for each kind of viewer. */
  broadcast(updateFor: (viewer: Viewer) => Update, sender?: Sender): void {
    const texts = new Map<Viewer, string>();
    for (const [socket, { viewer }] of this.connections) {
      if (viewer === undefined) continue;
      if (socket === sender?.socket) {
        this.send(socket, { type: "update", ...updateFor(viewer), key: sender.key });
        continue;
      }
      const text = texts.get(viewer) ?? JSON.stringify({ type: "update", ...updateFor(viewer) });
      texts.set(viewer, text);
      sendText(socket, text);
    }
  }

  send(socket: WebSocket, message: ServerMessage): void {
    sendText(socket, JSON.stringify(message));
  }

  refuse({ socket, key }: Sender, { refusal }: Refused): void {
    const connection = this.connections.get(socket);
    if (connection)
      this.send(socket, { type: "problem", problem: makeProblem(refusal, connection.lang), key });
  }

  /** Counts a message towards the limit on those that change nothing. */
  tally(socket: WebSocket, changedMatch: boolean): void {
    const connection = this.connections.get(socket);
    const idleMessages = changedMatch ? 0 : (connection?.idleMessages ?? 0) + 1;
    if (idleMessages > MAX_IDLE_MESSAGES) this.dismiss(socket, TOO_MANY_MESSAGES);
    else if (connection && connection.idleMessages !== idleMessages)
      this.remember(socket, { ...connection, idleMessages });
  }

  dismiss(socket: WebSocket, refused: Refused): void {
    this.refuse({ socket }, refused);
    this.drop(socket, POLICY_VIOLATION, refused.refusal.code);
  }

  dismissPlayer(id: string, refused: Refused): void {
    for (const [socket, { playerId }] of this.connections) if (playerId === id) this.dismiss(socket, refused);
  }

  dismissAll(refused: Refused): void {
    for (const socket of this.connections.keys()) this.dismiss(socket, refused);
  }

  /** Never echoes the client's own code: 1005 and 1006 may not be sent. */
  drop(socket: WebSocket, code = 1000, reason = ""): void {
    this.connections.delete(socket);
    socket.close(code, reason);
    if (socket.deserializeAttachment()?.viewer !== undefined) this.announcePresence();
  }

  private announcePresence(): void {
    const text = JSON.stringify({
      type: "presence",
      connected: bySeat((seat) => this.holds(seat)),
      spectators: this.socketsOf(null).length,
      now: new Date().toISOString(),
    } satisfies ServerMessage);
    for (const [socket, { viewer }] of this.connections) if (viewer !== undefined) sendText(socket, text);
  }

  private makeRoom(viewer: Viewer | undefined, limit: number): void {
    const present = this.socketsOf(viewer);
    const [oldest] = present.sort(([, a], [, b]) => a.openedAt - b.openedAt);
    if (oldest && present.length >= limit) this.dismiss(oldest[0], TOO_MANY_SOCKETS);
  }

  private socketsOf(viewer: Viewer | undefined): [WebSocket, Connection][] {
    return [...this.connections].filter(([, connection]) => connection.viewer === viewer);
  }

  private remember(socket: WebSocket, connection: Connection): void {
    this.connections.set(socket, connection);
    socket.serializeAttachment(connection);
  }
}

/** Cloudflare serves only names, so a bare address is this machine or one on its network. */
const NEARBY = /^(localhost|[\d.]+|\[.+\])$/;

/**
 * The headers that accept a match's socket. Compressing two views takes a fifth of a move's time on the thread that
 * all local matches share, which pays only over the internet. The runtime declines when its offer names no extension
 * that it knows, and takes an empty one for no preference.
 */
export function compressionFor(request: Request): HeadersInit {
  return NEARBY.test(new URL(request.url).hostname) ? { "sec-websocket-extensions": "none" } : {};
}
