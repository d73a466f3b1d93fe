import type { GameTypes, MatchEvent, Result } from "../../engine/game.ts";
import type { BySeat, Seat, Viewer } from "../../engine/seat.ts";
import type { GameName } from "../../games/registry.ts";

/** A match as one viewer sees it. */
export interface Match<T extends GameTypes = GameTypes> {
  id: string;
  game: GameName;
  options: T["options"];
  status: "waiting" | "playing" | "ended";
  seat: Viewer;
  turn: Seat | null;
  deadline: string | null;
  seq: number;
  commitment: string;
  practice: boolean;
  result: Result<T["reason"]> | null;
  /** The score counts this match once it has ended. */
  series: Series;
  /** The next match of the series, once a seat has asked for it. */
  rematch: { id: string; asked: Seat[] } | null;
  view: T["view"];
}

export interface Series {
  /** Which match of the series this is, from 1. */
  number: number;
  wins: BySeat<number>;
}

export interface Update<T extends GameTypes = GameTypes> {
  match: Match<T>;
  events: MatchEvent<T>[];
}

/** The update that gives the caller a seat. */
export interface Seated<T extends GameTypes = GameTypes> extends Update<T> {
  token: string;
  invite?: string;
}

export interface MoveRequest<T extends GameTypes = GameTypes> {
  move: T["move"];
  key?: string;
  seq?: number;
}

/** RFC 9457 problem details. */
export interface Problem {
  title: string;
  status: number;
  code: string;
  detail: string;
}

export interface Presence {
  connected: BySeat<boolean>;
  spectators: number;
  /** The server's time, so that a countdown is right on a device whose clock is not. */
  now: string;
}

export type ClientMessage<T extends GameTypes = GameTypes> =
  { type: "hello"; token?: string; after?: number } | ({ type: "move" } & MoveRequest<T>);

export type ServerMessage<T extends GameTypes = GameTypes> =
  | ({ type: "update"; key?: string } & Update<T>)
  | { type: "problem"; problem: Problem; key?: string }
  | ({ type: "presence" } & Presence);
