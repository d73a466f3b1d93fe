import { Refusal } from "../../system/refusal.ts";
import { askRooms } from "../../system/server.ts";
import { YOUR_NAME } from "../../words/rooms.ts";
import type { Room } from "../../worker/api/contract.ts";
import { askAsPlayer, ensurePlayer, requirePlayer } from "../player/player.ts";
import type { Context } from "../shell/context.ts";
import { type RoomPlace, readRoom } from "./place.ts";
import { ROOM_WORDS } from "./words.ts";

const NAME_FAULTS = ["name_required", "name_taken", "invalid"];

/** Joins as the user's player. A person is asked for a name until one will do; with none, it gives nothing. */
export async function joinRoom(
  context: Context,
  { server, code }: RoomPlace,
  firstName?: string,
): Promise<{ place: RoomPlace; room: Room } | undefined> {
  const { terminal } = context;
  const words = ROOM_WORDS[context.lang];
  // A wrong code is said before a player is made or renamed.
  await readRoom(context, { server, code });
  const place = { server, code, token: await ensurePlayer(context, server) };
  for (let name = firstName; ; ) {
    try {
      await askAsPlayer(context, server, (api, token) =>
        name === undefined ? api.read(token) : api.rename(token, name),
      );
      return { place, room: (await askRooms(server, (api) => api.join(place))).room };
    } catch (error) {
      if (!(error instanceof Refusal) || !NAME_FAULTS.includes(error.code ?? "")) throw error;
      if (!terminal.interactive) throw new Refusal(`${error.message} ${words.giveName}`);
      if (error.code !== "name_required") terminal.print(error.message);
      name = await terminal.ask(() => `${YOUR_NAME[context.lang]}: `);
      if (name === undefined) return undefined;
    }
  }
}

export async function leaveRoom(context: Context, { server, code }: RoomPlace): Promise<void> {
  const place = { server, code, token: await requirePlayer(context, server) };
  const { you } = await readRoom(context, place);
  if (you) await askRooms(server, (api) => api.removeMember(place, you));
  context.terminal.print(ROOM_WORDS[context.lang].youAreOut);
}
