import * as z from "zod";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import type { Viewer } from "../../engine/seat.ts";
import { opens, playerIdOf } from "../durable/credentials.ts";
import { askPlayer, type PeerEnv } from "../durable/peers.ts";
import { readMessage } from "../durable/sockets.ts";
import { type Hello, helloSchema, type MoveRequest, moveRequestSchema } from "../protocol/match.ts";
import { HELLO_FIRST, SERVER_ERROR, TOKEN_REQUIRED, WRONG_TOKEN } from "../protocol/match-refusals.ts";
import type { ActiveMatch } from "./active-match.ts";
import type { MatchSockets, Sender } from "./sockets.ts";

// Every move passes through this, so it is compiled, which a Worker may do only as it starts.
const clientMessageSchema = z.compile(
  z.discriminatedUnion("type", [helloSchema, moveRequestSchema.extend({ type: z.literal("move") })]),
);

/** Answers one message from a socket, at once unless another object must be asked. Nothing is refused in silence. */
export function answerMessage(
  env: PeerEnv,
  match: ActiveMatch,
  sockets: MatchSockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
): void | Promise<void> {
  const isPing = sockets.hear(socket, data);
  if (sockets.personOn(socket) !== undefined && (isPing || match.awaitsAnyone())) match.noteSign();
  if (isPing) return;
  const { message, key } = readMessage(clientMessageSchema, data);
  const sender = { socket, key };
  const settle = (answer: Outcome<unknown>, changedMatch = false): void => {
    if (!answer.ok) sockets.refuse(socket, answer, key);
    sockets.tally(socket, changedMatch);
  };
  if (!message.ok) return settle(message);
  if (message.value.type === "hello")
    return greet(env, match, sockets, socket, message.value).then(ok, serverError).then(settle);
  const before = match.ledger.position.seq;
  const moved = move(match, sockets.whoIsOn(socket), message.value, sender);
  settle(moved, match.ledger.position.seq > before);
}

/** For a match that cannot be opened. A ping is still answered, since the socket works. */
export function refuseMessage(
  refused: Refused,
  sockets: MatchSockets,
  socket: WebSocket,
  data: string | ArrayBuffer,
): void {
  if (sockets.hear(socket, data) || !sockets.tally(socket)) return;
  sockets.refuse(socket, refused, readMessage(clientMessageSchema, data).key);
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
    return match.alarm.guard(() => match.move(viewer, request, sender));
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
  sockets: MatchSockets,
  socket: WebSocket,
  { token, after, brief }: Hello,
): Promise<void> {
  const seat = match.ledger.seatOf(token);
  if (seat !== undefined) match.expectOnSocket(seat);
  else if (token !== undefined) {
    const admitted = await admitSpectator(env, token);
    if (!admitted.ok) return sockets.dismiss(socket, admitted);
  }
  sockets.greet(socket, match.updateAfter(seat ?? null, after), { playerId: playerIdOf(token), brief });
  if (seat !== undefined) match.noteSign();
}

/** Whether a caller with no seat may watch: with no token, or with that of a player. */
export async function admitSpectator(env: PeerEnv, token: string | undefined): Promise<Outcome<null>> {
  if (token === undefined) return ok(null);
  const id = playerIdOf(token);
  if (!id) return WRONG_TOKEN;
  const known = await askPlayer(env, id, (player) => player.introduce());
  if (!known.ok) return { ok: false, refusal: known.refusal };
  return opens(token, known.value.player) ? ok(null) : WRONG_TOKEN;
}
