// What the sockets of a match and of a room have in common.
import { type Lang, parseLang } from "../../words/language.ts";

export const POLICY_VIOLATION = 1008;

/** The sockets that outlived the object's last stay in memory, each with what it carried. Pings never wake it. */
export function wakeSockets<Connection>(state: DurableObjectState): Map<WebSocket, Connection> {
  state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  const open = state.getWebSockets().filter((socket) => socket.readyState === WebSocket.OPEN);
  return new Map(open.map((socket) => [socket, socket.deserializeAttachment()]));
}

export function langOf(request: Request): Lang {
  return parseLang(request.headers.get("accept-language") ?? "") ?? "en";
}

/** A socket that is closing is still listed, and sending on it throws. */
export function sendText(socket: WebSocket, text: string): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
}
