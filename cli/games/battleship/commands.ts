import type { ShellCommand } from "../../shell/interpreter.ts";
import { IN_LOBBY } from "./lobby-commands.ts";
import { IN_MATCH } from "./match-commands.ts";
import type { Session } from "./session.ts";

/** In the order of `help`. */
export const COMMANDS: ShellCommand<Session>[] = [
  IN_LOBBY.start,
  IN_MATCH.fire,
  IN_MATCH.print,
  IN_LOBBY.config,
  IN_MATCH.hint,
  IN_MATCH.place,
  IN_MATCH.pause,
  IN_LOBBY.resume,
  IN_LOBBY.matches,
  IN_MATCH.resign,
  IN_MATCH.cancel,
  IN_MATCH.review,
  IN_LOBBY.rematch,
  IN_LOBBY.invite,
  IN_LOBBY.quick,
  IN_LOBBY.together,
  IN_LOBBY.join,
  IN_LOBBY.watch,
  IN_MATCH.record,
  IN_LOBBY.name,
];
