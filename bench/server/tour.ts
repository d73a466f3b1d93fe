// One request, at least, to every route.
import { once } from "node:events";
import WebSocket from "ws";
import { Api, type Ticket } from "../../client/api.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { must, playedOut, sitDown } from "./players.ts";

/** How long the match is that gets read, and how full the room. */
export interface Scale {
  board: number;
  members: number;
}

/** The fields that a tour takes from one answer or another. */
interface TourAnswer {
  token: string;
  pass: string;
  rejoinCode: string;
  room: { code: string; members: { id: string }[]; matches: { id: string }[] };
}

type Send = (request: string, token?: string, body?: object) => Promise<TourAnswer>;

/** Makes what is large once, and gives a function that goes round the routes. */
export async function planTour(origin: string, { board, members }: Scale): Promise<() => Promise<void>> {
  const send = sender(origin);
  const longMatch = await playedOut(origin, board);
  const fullRoom = await startRoom(send, members);
  return async () => {
    for (const part of ["", "/record", "/review", "/log"]) await send(`GET /matches/${longMatch.id}${part}`);
    for (const part of ["", "/standings.csv", "/log"]) await send(`GET ${fullRoom.path}${part}`);
    for (const path of ["/log", "/log.json", "/server", "/openapi.json"]) await send(`GET ${path}`);
    await tourPlayer(send, await tourMatch(origin, board));
    await tourRoom(origin, send);
  };
}

function sender(origin: string): Send {
  return async (request, token, body) => {
    const [method, path] = request.split(" ");
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`${origin}/api${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${request}: ${text}`);
    return response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : {};
  };
}

async function tourMatch(origin: string, size: number): Promise<Ticket> {
  const api = new Api<Battleship>(origin, "en");
  const practice = must(await api.create("battleship", { size }));
  must(await api.hint({ id: practice.match.id, token: practice.token }));

  const inviter = must(await api.create("battleship", { size, opponent: "friend", placement: "random" }));
  const ticket = { id: inviter.match.id, token: inviter.token };
  must(await api.join(ticket.id, inviter.invite as string, "key"));
  (await sitDown(origin, ticket)).socket.close();
  must(await api.move(ticket, { move: { type: "resign" } }));
  must(await api.rematch(ticket));
  return ticket;
}

async function tourPlayer(send: Send, seat: Ticket): Promise<void> {
  const { token } = await send("POST /players", undefined, { name: "Player" });
  await send("PATCH /players/me", token, { name: "Renamed" });
  await send("POST /players/me/matches", token, { seats: [seat] });
  await send("POST /quick-match", token, {});
  for (const part of ["", "/matches", "/matches.csv", "/progress", "/habits", "/log", "/log.json"])
    await send(`GET /players/me${part}`, token);
  await tourPasses(send, token, "/players/me", "/players/open");
  for (const part of [`/matches/${seat.id}`, "/habits", ""]) await send(`DELETE /players/me${part}`, token);
}

async function tourPasses(send: Send, token: string, path: string, openPath: string): Promise<void> {
  const { pass } = await send(`POST ${path}/passes`, token);
  await send(`POST ${openPath}`, undefined, { secret: pass });
  await send(`POST ${path}/recovery-code`, token);
}

async function startRoom(send: Send, members: number): Promise<TourAnswer & { path: string }> {
  const { room, token } = await send("POST /rooms", undefined, {});
  const path = `/rooms/${room.code}`;
  for (let member = 0; member < members; member++) {
    const player = await send("POST /players", undefined, { name: `Member ${member}` });
    await send(`POST ${path}/join`, player.token);
  }
  return { ...(await send(`POST ${path}/start`, token)), token, path };
}

async function tourRoom(origin: string, send: Send): Promise<void> {
  const { room, token, path } = await startRoom(send, 4);
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api${path}/live`);
  await once(socket, "open");
  socket.close();
  await tourPasses(send, token, path, `${path}/open`);
  const member = `${path}/members/${room.members[0]?.id}`;
  await send(`DELETE ${member}`, token);
  await send(`GET ${path}/removed`, token);
  await send(`POST ${member}/restore`, token);
  const { rejoinCode } = await send(`POST ${member}/rejoin-code`, token);
  await send(`POST ${path}/rejoin`, (await send("POST /players")).token, { rejoinCode });
  for (const action of ["pause", "resume", "close-round", "end"]) await send(`POST ${path}/${action}`, token);
  await send(`PUT ${path}/matches/${room.matches[0]?.id}/result`, token, { winner: null });
  await send(`DELETE ${path}`, token);
}
