// One request, at least, to every route.
import { Api, type Ticket } from "../../client/api.ts";
import type { Battleship } from "../../games/battleship/types.ts";
import { must, patientGet, sitDown } from "./players.ts";

export async function tour(origin: string, size: number, longMatch: Ticket): Promise<void> {
  await tourMatches(origin, size);
  for (const part of ["", "/record", "/review", "/log"])
    await patientGet(`${origin}/api/matches/${longMatch.id}${part}`);
  for (const path of ["log", "server", "openapi.json"]) await patientGet(`${origin}/api/${path}`);
}

async function tourMatches(origin: string, size: number): Promise<void> {
  const api = new Api<Battleship>(origin, "en");
  const host = must(await api.create("battleship", { size, opponent: "friend", placement: "random" }));
  const ticket = { id: host.match.id, token: host.token };
  must(await api.join(ticket.id, host.invite as string, "key"));
  (await sitDown(origin, ticket)).socket.close();
  must(await api.move(ticket, { move: { type: "resign" } }));
  must(await api.rematch(ticket));

  const { match, token } = must(await api.create("battleship", { size }));
  must(await api.hint({ id: match.id, token }));
}
