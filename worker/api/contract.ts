// The types of all that crosses the wire. Clients import them from here, and get no server code.
export type { Admission, LocalRuntime } from "../local-protocol.ts";
export type {
  ClientMessage,
  Match,
  MoveRequest,
  Presence,
  Problem,
  Seated,
  Series,
  ServerMessage,
  Update,
} from "../match/protocol.ts";
