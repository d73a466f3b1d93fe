import { on, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { type Answer, Api, matchPath, type Ticket } from "../../client/api.ts";
import { applyPatch } from "../../client/patch.ts";
import { PlayerApi } from "../../client/players.ts";
import { quickRandom } from "../../engine/quick-random.ts";
import { otherSeat, type Seat } from "../../engine/seat.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import { cellAtIndex, makeCell, squaresFrom } from "../../games/battleship/model/cells.ts";
import { boardRules, listShips, PRESETS, type Ship } from "../../games/battleship/model/fleet.ts";
import { shotsOn } from "../../games/battleship/model/marks.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import type { Match, ServerMessage, Update } from "../../worker/api/contract.ts";

/** A match between two sockets. Seats take turns to fire along the board, row by row. */
export interface Duel {
  /** Settles when both seats have heard of the move. */
  play(move: number): Promise<unknown>;
  close(): unknown;
}

export function shotOf(move: number, size: number): { seat: number; cell: string } {
  return { seat: move % 2, cell: cellAtIndex(Math.floor(move / 2), size) };
}

/** The default fleet, with its last ship on the last cell so that a match goes the whole way. */
export function lastingFleet(size: number): Ship[] {
  return listShips(PRESETS.flota).map(({ name, size: length }, index, all) => {
    const last = index === all.length - 1;
    const bow = last ? { column: size - 1, row: size - 1 } : { column: index < 10 ? 0 : 7, row: index % 10 };
    return { name, cells: squaresFrom(bow, length, false).map(makeCell) };
  });
}

export function must<T>(answer: Answer<T>): T {
  if (!answer.ok) throw new Error(answer.problem.detail);
  return answer.value;
}

export async function newPlayer(origin: string, name: string): Promise<string> {
  return must(await new PlayerApi(origin, "en").create({ name })).token;
}

export async function apiOf(origin: string, name: string): Promise<Api<Battleship>> {
  return Object.assign(new Api<Battleship>(origin, "en"), { player: await newPlayer(origin, name) });
}

/** With no time limit, unlike the client. */
export async function patientGet(url: string): Promise<void> {
  const response = await fetch(url);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
}

type Heard = Update<Battleship> & { key?: string };

interface Chair {
  socket: WebSocket;
  send(message: object): void;
  nextUpdate(): Promise<Heard>;
  /** The answer to the hello. */
  first: Heard;
}

/** Says hello on a match's socket. A brief one is patched, so that each update has the whole match all the same. */
export async function sitDown(origin: string, { id, token }: Ticket, brief?: boolean): Promise<Chair> {
  const socket = new WebSocket(`${origin.replace("http", "ws")}${matchPath(id)}/live`);
  const messages = on(socket, "message");
  const send = (message: object): void => socket.send(JSON.stringify(message));
  let match: Match<Battleship>;
  const nextUpdate = async (): Promise<Heard> => {
    for (;;) {
      const text = `${(await messages.next()).value[0]}`;
      if (text === "pong") continue;
      const message: ServerMessage<Battleship> = JSON.parse(text);
      // On a busy machine a shot can come after its turn has timed out. Only `playSeat` sends a `seq`.
      if (message.type === "problem" && message.problem.code === "stale_seq") continue;
      if (message.type === "problem") throw new Error(message.problem.detail);
      if (message.type === "presence") continue;
      match = message.type === "update" ? message.match : applyPatch(match, message.patch);
      return { match, events: message.events, key: message.key };
    }
  };
  await once(socket, "open");
  send({ type: "hello", token, brief });
  return { socket, send, nextUpdate, first: await nextUpdate() };
}

const PING_MS = 2000;

interface PlayStyle {
  seed: number;
  thinkingMs: number;
  /** Closes the tab after this many shots. */
  shots?: number;
  atBoard?(): void;
}

/** Plays as a page does, a read and then one socket that pings, with the skill of `normal`. Gives all that it heard. */
export async function playSeat(
  origin: string,
  ticket: Ticket,
  { seed, thinkingMs, shots = Infinity, atBoard }: PlayStyle,
): Promise<Update<Battleship>> {
  must(await new Api(origin, "en").read(ticket));
  const { socket, send, nextUpdate, first } = await sitDown(origin, ticket, true);
  socket.send("ping");
  const heartbeat = setInterval(() => socket.send("ping"), PING_MS);
  atBoard?.();
  let { match, events } = first;
  const seat = match.seat as Seat;
  const shooter = createCpu({ rules: boardRules(match.options), level: "normal", random: quickRandom(seed) });
  // A clock that stops or starts sends an update that is no new turn.
  for (let fired = 0, firedAt = 0; !match.result && fired < shots; ) {
    if (match.turn === seat && match.seq > firedAt) {
      firedAt = match.seq;
      await sleep(thinkingMs);
      send({
        type: "move",
        move: { type: "fire", cell: shooter.aim(shotsOn(match.view.boards[otherSeat(seat)])) },
        key: `${fired++}`,
        seq: match.seq,
      });
    }
    const update = await nextUpdate();
    match = update.match;
    events = events.concat(update.events);
  }
  clearInterval(heartbeat);
  socket.close();
  return { match, events };
}

export async function duelAt(
  origin: string,
  tickets: Ticket[],
  size: number,
  brief?: boolean,
): Promise<Duel> {
  const seats = await Promise.all(tickets.map((ticket) => sitDown(origin, ticket, brief)));
  return {
    play(move) {
      const { seat, cell } = shotOf(move, size);
      seats[seat]?.send({ type: "move", move: { type: "fire", cell }, key: `move-${move}` });
      return Promise.all(seats.map(({ nextUpdate }) => nextUpdate()));
    },
    close() {
      for (const { socket } of seats) socket.close();
    },
  };
}

/** Two named players, of whom the first invites. */
export type Friends = [Api<Battleship>, Api<Battleship>];

export async function newFriends(origin: string): Promise<Friends> {
  return [await apiOf(origin, "Inviter"), await apiOf(origin, "Friend")];
}

/** Makes the match as a page does, with a clock that looks at who is there. */
async function seatFriends([api, friend]: Friends, size: number): Promise<[Ticket, Ticket]> {
  const options = { size, opponent: "friend", placement: "manual" } as const;
  const inviter = must(await api.create("battleship", options, { holdWhenAway: true }));
  const { id } = inviter.match;
  const guest = must(await friend.join(id, inviter.invite as string, "key"));
  const tickets: [Ticket, Ticket] = [
    { id, token: inviter.token },
    { id, token: guest.token },
  ];
  for (const ticket of tickets)
    must(await api.move(ticket, { move: { type: "place", ships: lastingFleet(size) } }));
  return tickets;
}

/** Closing it ends the match, so that its clock does not run on into the next measurement. */
export async function openDuel(friends: Friends, size: number, brief?: boolean): Promise<Duel> {
  const [api] = friends;
  const tickets = await seatFriends(friends, size);
  const { play, close } = await duelAt(api.origin, tickets, size, brief);
  return { play, close: () => api.move(tickets[0], { move: { type: "resign" } }).then(close) };
}

/** The longest match that the board allows, ended. */
export async function playedOut(origin: string, size: number): Promise<Ticket> {
  const tickets = await seatFriends(await newFriends(origin), size);
  const duel = await duelAt(origin, tickets, size);
  for (let move = 0; move < 2 * size ** 2 - 1; move++) await duel.play(move);
  duel.close();
  return tickets[0];
}
