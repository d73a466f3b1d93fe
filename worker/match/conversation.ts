import type { Outcome } from "../../engine/outcome.ts";
import { readMessage } from "./messages.ts";
import type { ClientMessage } from "./protocol.ts";
import { HELLO_FIRST, SERVER_ERROR, TOKEN_REQUIRED } from "./refusals.ts";
import type { Sender, Sockets } from "./sockets.ts";
import type { Table } from "./table.ts";

/** Answers one message from a socket. Nothing is ever refused in silence. */
export function answerMessage(
  table: Table,
  sockets: Sockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
): void {
  const { message, key } = readMessage(data);
  const sender = { socket, key };
  const before = table.ledger.position.seq;
  try {
    const outcome = message.ok ? obey(table, sockets, sender, message.value) : message;
    if (outcome && !outcome.ok) sockets.refuse(sender, outcome);
  } catch (error) {
    console.error(error);
    sockets.refuse(sender, SERVER_ERROR);
  }
  sockets.tally(socket, table.ledger.position.seq > before);
}

function obey(
  table: Table,
  sockets: Sockets,
  sender: Sender,
  message: ClientMessage,
): Outcome<unknown> | undefined {
  if (message.type === "move") {
    const viewer = sockets.viewerOn(sender.socket);
    if (viewer === undefined) return HELLO_FIRST;
    return viewer === null ? TOKEN_REQUIRED : table.move(viewer, message, sender);
  }
  const viewer = table.ledger.viewerOf(message.token);
  if (viewer.ok) sockets.greet(sender.socket, table.updateAfter(viewer.value, message.after));
  else sockets.dismiss(sender.socket, viewer);
  return undefined;
}
