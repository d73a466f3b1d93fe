// The types of all that crosses the wire. Clients import them from here, and get no server code.

export type { Log, LoggedMatch } from "../protocol/log.ts";
export type {
  ClientMessage,
  Match,
  MatchSummary,
  MoveRequest,
  Patch,
  Player,
  Presence,
  Problem,
  Reading,
  Seated,
  Series,
  ServerMessage,
  Update,
} from "../protocol/match.ts";
export type { IssuedPass, Renewal } from "../protocol/pass.ts";
export type { Account, GameProgress, Habits, HeldSeat, Noticed, Progress } from "../protocol/player.ts";
export type {
  Bye,
  HostAction,
  Member,
  Pairing,
  RejoinCode,
  RemovedMember,
  Room,
  RoomMatch,
  RoomMessage,
  RoomRequest,
} from "../protocol/room.ts";
export type { Admission, LocalRuntime } from "../protocol/supervisor.ts";
