import { on, once } from "node:events";
import WebSocket from "ws";
import { type Answer, Api, matchPath, type Ticket } from "../../client/api.ts";
import { cellAtIndex, makeCell, squaresFrom } from "../../games/battleship/cells.ts";
import { listShips, PRESETS, type Ship } from "../../games/battleship/fleet.ts";
import type { Battleship } from "../../games/battleship/types.ts";
import type { ServerMessage } from "../../worker/api/contract.ts";

/** A match between two sockets. Seats take turns to fire along the board, row by row. */
export interface Duel {
  /** Settles when both seats have heard of the move. */
  play(move: number): Promise<unknown>;
  close(): void;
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

/** With no time limit, unlike the client. */
export async function patientGet(url: string): Promise<void> {
  const response = await fetch(url);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
}

type Heard = Extract<ServerMessage<Battleship>, { type: "update" }>;

interface Chair {
  socket: WebSocket;
  send(message: object): void;
  nextUpdate(): Promise<Heard>;
  /** The answer to the hello. */
  first: Heard;
}

/** Says hello on a match's socket. */
export async function sitDown(origin: string, { id, token }: Ticket): Promise<Chair> {
  const socket = new WebSocket(`${origin.replace("http", "ws")}${matchPath(id)}/live`);
  const messages = on(socket, "message");
  const send = (message: object): void => socket.send(JSON.stringify(message));
  const nextUpdate = async (): Promise<Heard> => {
    for (;;) {
      const message: ServerMessage<Battleship> = JSON.parse((await messages.next()).value[0]);
      if (message.type === "problem") throw new Error(message.problem.detail);
      if (message.type === "update") return message;
    }
  };
  await once(socket, "open");
  send({ type: "hello", token });
  return { socket, send, nextUpdate, first: await nextUpdate() };
}

export async function duelAt(origin: string, tickets: Ticket[], size: number): Promise<Duel> {
  const seats = await Promise.all(tickets.map((ticket) => sitDown(origin, ticket)));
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

async function seatFriends(origin: string, size: number): Promise<[Ticket, Ticket]> {
  const api = new Api<Battleship>(origin, "en");
  const host = must(await api.create("battleship", { size, opponent: "friend", placement: "manual" }));
  const { id } = host.match;
  const guest = must(await api.join(id, host.invite as string, "key"));
  const tickets: [Ticket, Ticket] = [
    { id, token: host.token },
    { id, token: guest.token },
  ];
  for (const ticket of tickets)
    must(await api.move(ticket, { move: { type: "place", ships: lastingFleet(size) } }));
  return tickets;
}

export async function openDuel(origin: string, size = 10): Promise<Duel> {
  return duelAt(origin, await seatFriends(origin, size), size);
}

/** The longest match that the board allows, ended. */
export async function playedOut(origin: string, size: number): Promise<Ticket> {
  const tickets = await seatFriends(origin, size);
  const duel = await duelAt(origin, tickets, size);
  for (let move = 0; move < 2 * size ** 2 - 1; move++) await duel.play(move);
  duel.close();
  return tickets[0];
}
