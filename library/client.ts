// `sobremesa/client`. Each name here is a promise to outside programs, so add one only when it is needed.
export { type Answer, Api, type Ticket } from "../client/api.ts";
export { parseMatchLink } from "../client/links.ts";
export { LiveMatch } from "../client/live.ts";
export { followRoom } from "../client/live-room.ts";
export { PlayerApi } from "../client/players.ts";
export { RoomApi, type RoomTicket } from "../client/rooms.ts";
export type { MatchEvent } from "../engine/game.ts";
export type { MatchRecord } from "../engine/record.ts";
export type {
  Log,
  LoggedMatch,
  Match,
  MatchSummary,
  Player,
  Problem,
  Room,
  Seated,
  Update,
} from "../worker/api/contract.ts";
