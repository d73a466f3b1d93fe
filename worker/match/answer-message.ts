import type { Outcome } from "../../engine/outcome.ts";
import type { ActiveMatch } from "./active-match.ts";
import { readMessage } from "./messages.ts";
import type { ClientMessage } from "./protocol.ts";
import { HELLO_FIRST, SERVER_ERROR, TOKEN_REQUIRED } from "./refusals.ts";
import type { Sender, Sockets } from "./sockets.ts";

/** Answers one message from a socket. Nothing is ever refused in silence. */
export function answerMessage(
  match: ActiveMatch,
  sockets: Sockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
): void {
  const { message, key } = readMessage(data);
  const sender = { socket, key };
  const before = match.ledger.position.seq;
  try {
    const outcome = message.ok ? obey(match, sockets, sender, message.value) : message;
    if (outcome && !outcome.ok) sockets.refuse(sender, outcome);
  } catch (error) {
    console.error(error);
    sockets.refuse(sender, SERVER_ERROR);
  }
  sockets.tally(socket, match.ledger.position.seq > before);
}

function obey(
  match: ActiveMatch,
  sockets: Sockets,
  sender: Sender,
  message: ClientMessage,
): Outcome<unknown> | undefined {
  if (message.type === "move") {
    const viewer = sockets.viewerOn(sender.socket);
    if (viewer === undefined) return HELLO_FIRST;
    return viewer === null ? TOKEN_REQUIRED : match.move(viewer, message, sender);
  }
  const viewer = match.ledger.viewerOf(message.token);
  if (viewer.ok) sockets.greet(sender.socket, match.updateAfter(viewer.value, message.after));
  else sockets.dismiss(sender.socket, viewer);
  return undefined;
}
