import { type RoomPlace, readRoomPlace } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import type { Command } from "./command.ts";

type InRoom<Flags> = (context: Context, place: RoomPlace, flags: Flags, ...rest: string[]) => Promise<void>;

/** For a command whose first argument is a code or a link. */
export function inRoom<Flags>(run: InRoom<Flags>): Command<Flags>["run"] {
  return async (context, flags, code, ...rest) =>
    run(context, await readRoomPlace(context, code), flags, ...rest);
}

/** For one that takes nothing else, so that a code typed with spaces needs no quotes. */
export function inRoomAlone<Flags>(run: InRoom<Flags>): Command<Flags>["run"] {
  return (context, flags, ...parts) => inRoom(run)(context, flags, parts.join(" "));
}
