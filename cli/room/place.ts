import { randomKey } from "../../client/api.ts";
import type { RoomTicket } from "../../client/rooms.ts";
import { parseRoomCode } from "../../engine/room-code.ts";
import { Refusal } from "../../system/refusal.ts";
import { askRooms, type Server } from "../../system/server.ts";
import type { Room } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { echo, findAddress, inFragment } from "../shell/typed.ts";
import { ROOM_WORDS } from "./words.ts";

/** Where a room is, and the token that the user has there. */
export interface RoomPlace extends RoomTicket {
  server: Server;
}

/** Reads a code or a link. The token is the host's, if the link leads to it or this data folder made the room. */
export async function readRoomPlace(context: Context, text: string): Promise<RoomPlace> {
  const link = findAddress(text);
  const code = parseRoomCode(link ? (link.searchParams.get("code") ?? "") : text);
  if (!code) throw new Refusal(ROOM_WORDS[context.lang].notACode(echo(text.replace(/#.*/, ""))));
  const named = link ? context.serverAt(link.origin) : context.flags.server ? context.server : undefined;
  const hosted = (await context.hostedRooms.list()).find(
    (room) => room.code === code && (!named || context.serverAt(room.server).name === named.name),
  );
  const server = named ?? context.serverAt(hosted?.server ?? null);
  const secret = link && (inFragment(link, "pass") ?? inFragment(link, "host"));
  const place = { server, code, token: hosted?.token };
  return secret && !hosted ? { ...place, token: await openAsHost(context, place, secret) } : place;
}

/** A link works only once, so the data folder keeps the token that it gives. */
export async function openAsHost(
  context: Context,
  { server, code }: RoomPlace,
  secret: string,
): Promise<string> {
  const key = randomKey();
  const { token } = await askRooms(server, (api) => api.open(code, secret, key));
  await context.hostedRooms.save({ server: server.name, code, token });
  return token;
}

export async function readRoom(context: Context, place: RoomPlace): Promise<Room> {
  try {
    return (await askRooms(place.server, (api) => api.read(place))).room;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "no_such_room" || place.server !== context.local)
      throw error;
    throw new Refusal(`${error.message} ${ROOM_WORDS[context.lang].whichServer}`, error.code);
  }
}

export async function linkToRoom({ server, code }: RoomPlace): Promise<string> {
  return `${(await server.api()).origin}/room/?code=${code}`;
}
