// The types of all that crosses the wire. Clients import them from here, and get no server code.
export type { Admission, LocalRuntime } from "../local-protocol.ts";
export type {
  ClientMessage,
  Match,
  MatchSummary,
  MoveRequest,
  Player,
  Presence,
  Problem,
  Seated,
  Series,
  ServerMessage,
  Update,
} from "../match/protocol.ts";
export type { GameProgress, Habits, HeldSeat, Noticed, Progress } from "../player/protocol.ts";
export type {
  Bye,
  HostAction,
  Member,
  Pairing,
  Room,
  RoomMatch,
  RoomMessage,
  RoomRequest,
} from "../room/protocol.ts";
