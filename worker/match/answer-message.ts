import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import type { Viewer } from "../../engine/seat.ts";
import { playerIdOf } from "../durable/credentials.ts";
import type { PeerEnv } from "../durable/peers.ts";
import type { Hello, MoveRequest } from "../protocol/match.ts";
import { HELLO_FIRST, SERVER_ERROR, TOKEN_REQUIRED } from "../protocol/match-refusals.ts";
import type { ActiveMatch } from "./active-match.ts";
import { clientMessageSchema, readMessage } from "./messages.ts";
import type { Sender, Sockets } from "./sockets.ts";
import { admitSpectator } from "./spectator.ts";

/** Answers one message from a socket, at once unless another object must be asked. Nothing is refused in silence. */
export function answerMessage(
  env: PeerEnv,
  match: ActiveMatch,
  sockets: Sockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
): void | Promise<void> {
  const { message, key } = readMessage(clientMessageSchema, data);
  const sender = { socket, key };
  const settle = (answer: Outcome<unknown>, changedMatch = false): void => {
    if (!answer.ok) sockets.refuse(sender, answer);
    sockets.tally(socket, changedMatch);
  };
  if (!message.ok) return settle(message);
  if (message.value.type === "hello")
    return greet(env, match, sockets, socket, message.value).then(ok, serverError).then(settle);
  const before = match.ledger.position.seq;
  const moved = move(match, sockets.viewerOn(socket), message.value, sender);
  settle(moved, match.ledger.position.seq > before);
}

function move(
  match: ActiveMatch,
  viewer: Viewer | undefined,
  request: MoveRequest,
  sender: Sender,
): Outcome<unknown> {
  if (viewer === undefined) return HELLO_FIRST;
  if (viewer === null) return TOKEN_REQUIRED;
  try {
    return match.move(viewer, request, sender);
  } catch (error) {
    return serverError(error);
  }
}

function serverError(error: unknown): Refused {
  console.error(error);
  return SERVER_ERROR;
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
  if (seat !== undefined) match.markPresent(seat);
  else if (token !== undefined) {
    const admitted = await admitSpectator(env, token);
    if (!admitted.ok) return sockets.dismiss(socket, admitted);
  }
  sockets.greet(socket, match.updateAfter(seat ?? null, after), playerIdOf(token));
}
