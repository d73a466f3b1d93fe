import { ownName } from "../../client/rooms.ts";
import { Refusal } from "../../system/refusal.ts";
import { askRooms } from "../../system/server.ts";
import { YOUR_NAME } from "../../words/rooms.ts";
import { fold } from "../../words/vocabulary.ts";
import type { Room } from "../../worker/api/contract.ts";
import { asideSlot, setPlayerAside } from "../player/devices.ts";
import { askAsPlayer, ensurePlayer, requirePlayer } from "../player/player.ts";
import { askYesOrNo } from "../shell/confirm.ts";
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
  if (firstName && !(await settleWho(context, { server, code }, firstName))) return undefined;
  const place = { server, code, token: await ensurePlayer(context, server) };
  const before = ownName(await readRoom(context, place));
  for (let name = firstName; ; ) {
    try {
      await askAsPlayer(context, server, (api, token) =>
        name === undefined ? api.read(token) : api.rename(token, name),
      );
      const { room } = await askRooms(server, (api) => api.join(place));
      if (before && before !== ownName(room)) terminal.print(words.renamed(before));
      return { place, room };
    } catch (error) {
      if (!(error instanceof Refusal) || !NAME_FAULTS.includes(error.code ?? "")) throw error;
      const why = error.code === "name_taken" ? `${error.message} ${words.ifYours}` : error.message;
      if (!terminal.interactive) throw new Refusal(`${why} ${words.giveName}`);
      if (error.code !== "name_required") terminal.print(why);
      name = await terminal.ask(() => `${YOUR_NAME[context.lang]}: `);
      if (name === undefined) return undefined;
    }
  }
}

/**
 * Another name may be a correction, or a second pupil at the same computer, who must not take the first one's place.
 * A script is taken to correct it. False if a person gives no answer.
 */
async function settleWho(context: Context, { server, code }: RoomPlace, name: string): Promise<boolean> {
  const { players, terminal, lang } = context;
  const token = await ensurePlayer(context, server);
  const seated = ownName(await readRoom(context, { server, code, token }));
  if (seated && fold(seated) === fold(name.trim())) return true;
  const returns = (await players.tokenIn(asideSlot(server, name))) !== undefined;
  if (!returns && !(seated && terminal.interactive)) return true;
  const isSame = !returns && (await askYesOrNo(context, ROOM_WORDS[lang].areYou(seated as string)));
  if (isSame === false) await setPlayerAside(context, server, name);
  return isSame !== undefined;
}

/** The player takes the member's name, or joining again would change it to theirs. */
export async function rejoinRoom(
  context: Context,
  { server, code }: RoomPlace,
  rejoinCode: string,
): Promise<{ place: RoomPlace; room: Room }> {
  await readRoom(context, { server, code });
  const place = { server, code, token: await ensurePlayer(context, server) };
  const { room } = await askRooms(server, (api) => api.rejoin(place, rejoinCode));
  await askAsPlayer(context, server, (api, token) => api.rename(token, ownName(room) ?? ""));
  return { place, room };
}

export async function leaveRoom(context: Context, { server, code }: RoomPlace): Promise<void> {
  const place = { server, code, token: await requirePlayer(context, server) };
  const { you } = await readRoom(context, place);
  if (you) await askRooms(server, (api) => api.removeMember(place, you));
  context.terminal.print(ROOM_WORDS[context.lang].youAreOut);
}
