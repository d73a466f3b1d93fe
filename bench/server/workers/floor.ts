// The least that a Durable Object can do for a move: write one row, then tell both sockets.
import { DurableObject } from "cloudflare:workers";
import { compressionFor } from "../../../worker/match/sockets.ts";

export class MatchObject extends DurableObject {
  override fetch(request: Request): Response {
    this.ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS moves (id INTEGER PRIMARY KEY, move TEXT)");
    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket);
    return new Response(null, { status: 101, webSocket: client, headers: compressionFor(request) });
  }

  override webSocketMessage(sender: WebSocket, text: string): void {
    const isMove = JSON.parse(text).type === "move";
    if (isMove) this.ctx.storage.sql.exec("INSERT INTO moves (move) VALUES (?)", text);
    for (const socket of isMove ? this.ctx.getWebSockets() : [sender]) socket.send('{"type":"update"}');
  }
}

export default {
  fetch: (request, env) => env.MATCHES.getByName(new URL(request.url).pathname).fetch(request),
} satisfies ExportedHandler<{ MATCHES: DurableObjectNamespace<MatchObject> }>;
