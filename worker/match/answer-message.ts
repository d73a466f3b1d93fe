import type { Refused } from "../../engine/outcome.ts";
import type { Viewer } from "../../engine/seat.ts";
import type { PeerEnv } from "../peers.ts";
import type { ActiveMatch } from "./active-match.ts";
import { playerIdOf } from "./credentials.ts";
import { clientMessageSchema, readMessage } from "./messages.ts";
import type { Hello, MoveRequest } from "./protocol.ts";
import { HELLO_FIRST, SERVER_ERROR, TOKEN_REQUIRED } from "./refusals.ts";
import type { Sender, Sockets } from "./sockets.ts";
import { admitSpectator } from "./spectator.ts";

/** Answers one message from a socket. Nothing is ever refused in silence. */
export async function answerMessage(
  env: PeerEnv,
  match: ActiveMatch,
  sockets: Sockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
): Promise<void> {
  const { message, key } = readMessage(clientMessageSchema, data);
  const sender = { socket, key };
  const before = match.ledger.position.seq;
  try {
    if (!message.ok) sockets.refuse(sender, message);
    else if (message.value.type === "hello") await greet(env, match, sockets, socket, message.value);
    else {
      const refused = move(match, sockets.viewerOn(socket), message.value, sender);
      if (refused) sockets.refuse(sender, refused);
    }
  } catch (error) {
    console.error(error);
    sockets.refuse(sender, SERVER_ERROR);
  }
  sockets.tally(socket, match.ledger.position.seq > before);
}

function move(
  match: ActiveMatch,
  viewer: Viewer | undefined,
  request: MoveRequest,
  sender: Sender,
): Refused | undefined {
  if (viewer === undefined) return HELLO_FIRST;
  const moved = viewer === null ? TOKEN_REQUIRED : match.move(viewer, request, sender);
  return moved.ok ? undefined : moved;
}

/** A seat is greeted with no `await`, so that a move may follow its hello at once. */
async function greet(
  env: PeerEnv,
  match: ActiveMatch,
  sockets: Sockets,
  socket: WebSocket,
  { token, after }: Hello,
): Promise<void> {
  const seat = match.ledger.seatOf(token);
  if (seat !== undefined) match.attend(seat);
  else if (token !== undefined) {
    const admitted = await admitSpectator(env, token);
    if (!admitted.ok) return sockets.dismiss(socket, admitted);
  }
  sockets.greet(socket, match.updateAfter(seat ?? null, after), playerIdOf(token));
}
