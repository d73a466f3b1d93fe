import { bySeat, type Seat, type Viewer } from "../../engine/seat.ts";
import { type Connection, Sockets, sendText } from "../durable/sockets.ts";
import { MAX_SOCKETS_A_SEAT, MAX_SPECTATORS, MAX_UNGREETED_SOCKETS } from "../protocol/limits.ts";
import type { Match, Presence, ServerMessage, Update } from "../protocol/match.ts";
import { TOO_MANY_SOCKETS } from "../protocol/match-refusals.ts";
import { patchBetween } from "./patch.ts";

/** The socket that a move came in on, and the key that its answer carries. */
export interface Sender {
  socket: WebSocket;
  key?: string;
}

interface Details {
  /** If its hello had a player's token. */
  playerId?: string;
  /** Whether it takes patches. */
  brief?: boolean;
  /** Which seats it was last told are present. */
  told?: string;
}

/** What a match's sockets are sent. */
export class MatchSockets extends Sockets<Viewer, Details, Seat> {
  protected readonly crowded = TOO_MANY_SOCKETS;
  /** The match as each brief socket has it. An object that has slept has forgotten, and sends it whole. */
  private readonly known = new WeakMap<WebSocket, Match>();

  accept(request: Request): Response {
    const pingSeconds = Number(new URL(request.url).searchParams.get("pingSeconds"));
    const { client } = this.open(request, {}, pingSeconds * 1000 || undefined);
    return new Response(null, { status: 101, webSocket: client, headers: compressionFor(request) });
  }

  /** A spectator pushes out no other. */
  greet(socket: WebSocket, update: Update, details: Details): void {
    const connection = this.connections.get(socket);
    const who = update.match.seat;
    if (!connection) return;
    if (who === null && connection.who !== null && this.socketsOf(null).length >= MAX_SPECTATORS) {
      this.dismiss(socket, TOO_MANY_SOCKETS);
      return;
    }
    this.admit(socket, { ...connection, who, details });
    this.known.delete(socket);
    this.answer({ socket }, update);
    this.announcePresence();
  }

  answer({ socket, key }: Sender, update: Update): void {
    sendText(socket, updateText(update, this.advance(socket, update.match), key));
  }

  /** Builds an update once for each kind of viewer, and serialises it once for those who know the same. */
  broadcast(updateFor: (viewer: Viewer) => Update, sender?: Sender): void {
    const updates = new Map<Viewer, Update>();
    const texts = new Map<Match | Viewer, string>();
    for (const [socket, { who }] of this.connections) {
      if (who === undefined) continue;
      const update = updates.get(who) ?? updateFor(who);
      updates.set(who, update);
      if (socket === sender?.socket) {
        this.answer(sender, update);
        continue;
      }
      const known = this.advance(socket, update.match);
      const text = texts.get(known ?? who) ?? updateText(update, known);
      texts.set(known ?? who, text);
      sendText(socket, text);
    }
  }

  override drop(socket: WebSocket, code?: number, reason?: string): Viewer | undefined {
    const who = super.drop(socket, code, reason);
    if (who !== undefined) this.announcePresence();
    return who;
  }

  describePresence(): Presence {
    return {
      connected: bySeat((seat) => this.presence.has(seat)),
      spectators: this.socketsOf(null).length,
      now: new Date().toISOString(),
    };
  }

  announcePresence(): void {
    const presence = this.describePresence();
    const text = JSON.stringify({ type: "presence", ...presence } satisfies ServerMessage);
    const told = presence.connected.join();
    for (const [socket, connection] of this.connections) {
      if (connection.who === undefined) continue;
      sendText(socket, text);
      if (connection.details.told !== told)
        this.remember(socket, { ...connection, details: { ...connection.details, told } });
    }
  }

  /** For a seat that came or went with no socket opening or closing. */
  announceAnyChange(): void {
    const listener = [...this.connections.values()].find(({ who }) => who !== undefined);
    if (listener && listener.details.told !== bySeat((seat) => this.presence.has(seat)).join())
      this.announcePresence();
  }

  protected personOf({ who }: Connection<Viewer, Details>): Seat | undefined {
    return who ?? undefined;
  }

  protected allowanceOf(who: Viewer | undefined): number {
    if (who === undefined) return MAX_UNGREETED_SOCKETS;
    return who === null ? MAX_SPECTATORS : MAX_SOCKETS_A_SEAT;
  }

  /** Notes what a brief socket is about to be told, and gives what it knew. */
  private advance(socket: WebSocket, match: Match): Match | undefined {
    if (!this.connections.get(socket)?.details.brief) return undefined;
    const known = this.known.get(socket);
    this.known.set(socket, match);
    return known;
  }
}

function updateText({ match, events }: Update, known?: Match, key?: string): string {
  const patch = known && patchBetween(known, match);
  const message: ServerMessage = patch
    ? { type: "patch", patch, events, key }
    : { type: "update", match, events, key };
  return JSON.stringify(message);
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
