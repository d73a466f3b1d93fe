import { FORMAT } from "../../engine/format.ts";
import type { MatchEvent } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Played } from "../../engine/referee.ts";
import type { BySeat, Seat } from "../../engine/seat.ts";
import type { NewMatch, SeatedPlayer } from "../durable/peers.ts";
import { requireSpace } from "../durable/shortage.ts";
import { jsonRows, openHeader, type Schema } from "../durable/storage.ts";
import { NO_SUCH_MATCH } from "../protocol/match-refusals.ts";

/** Only its format changes, when a move needs a later one. */
export interface Header extends NewMatch {
  format: number;
}

/** All that one request or timeout changed. A match is its header and its changes, replayed in order. */
export interface Change {
  at: number;
  moves: Played[];
  events: MatchEvent[];
  deadline: number | null;
  /** A token that opens a seat from now on. */
  seated?: { seat: Seat; tokenHash: string };
  /** The move as it was sent, to tell a repeat from another move under the same key. */
  keyed?: { seat: Seat; key: string; move: object };
  asksRematch?: Seat;
  withdrawsRematch?: true;
  /** From now on, its room is paused or is not. */
  paused?: boolean;
  /** From now on, both seats of a room's match are absent or are not. */
  deserted?: boolean;
  /** A seat that saw the match, and left in its first turn. */
  came?: Seat;
  /** A room's clock was interrupted, and only one seat had been there while it ran. */
  loneStop?: true;
}

export type DeliveryName = "log" | "player0" | "player1" | "room" | "desertion" | "previous" | "rematches";

/** The version that each of them has. For the log, that is an event's number. */
export type Deliveries = Partial<Record<DeliveryName, number>>;

/** Rows that are overwritten. Names are kept here and in no change, so that erasing one leaves no copy. */
export interface Notes {
  deliveries: Deliveries;
  /** `formerIds` are of the players from whom a room has moved each seat. */
  roster: { version: number; players: BySeat<SeatedPlayer | null>; formerIds?: BySeat<string[]> };
  /** When the sender of an offer was last there. */
  seenAt: number;
  /** Of the invite that its maker was given on another device. */
  playerInviteHash: string;
  review: { version: string; review: object };
}

/** A match needs no migration: it is its moves, in the lowest format that holds them. */
const SCHEMA: Schema = { table: "entries", format: FORMAT, migrations: {}, missing: NO_SUCH_MATCH };

// With INTEGER PRIMARY KEY a write is billed as one row. Changes count from 1.
const CREATE_TABLE = "CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, json TEXT NOT NULL)";
const HEADER_ID = 0;
const NOTE_IDS: Record<keyof Notes, number> = {
  roster: -6,
  seenAt: -7,
  review: -8,
  playerInviteHash: -21,
  deliveries: -22,
};
/** Releases up to 1.1.0 stored a row for each delivery. */
const DELIVERY_IDS = { log: -1, player0: -2, player1: -3, room: -4, previous: -5 };

/** A match's rows. Nothing is written before it is made, so a mistyped id leaves nothing behind. */
export class Store {
  constructor(readonly storage: DurableObjectStorage) {}

  load(): Outcome<{ header: Header; changes: Change[] }> {
    const header = openHeader<Header>(this.storage, SCHEMA);
    if (!header.ok) return header;
    return ok({ header: header.value, changes: this.select("id > ? ORDER BY id", HEADER_ID) as Change[] });
  }

  appendWithHeader(header: Header, change: Change): void {
    this.storage.transactionSync(() => {
      this.storage.sql.exec(CREATE_TABLE);
      this.put(HEADER_ID, header);
      this.append(change);
    });
  }

  append(change: Change): void {
    requireSpace();
    this.storage.sql.exec("INSERT INTO entries (json) VALUES (?)", JSON.stringify(change));
  }

  loadNote<Name extends keyof Notes>(name: Name): Notes[Name] | undefined {
    return this.select("id = ?", NOTE_IDS[name])[0] as Notes[Name] | undefined;
  }

  loadDeliveries(): Deliveries {
    const rowOf = (id: number): { seq?: number } => this.select("id = ?", id)[0] ?? {};
    return (
      this.loadNote("deliveries") ??
      Object.fromEntries(Object.entries(DELIVERY_IDS).map(([name, id]) => [name, rowOf(id).seq]))
    );
  }

  saveNote<Name extends keyof Notes>(name: Name, note: Notes[Name]): void {
    this.put(NOTE_IDS[name], note);
  }

  private put(id: number, value: unknown): void {
    this.storage.sql.exec("INSERT OR REPLACE INTO entries VALUES (?, ?)", id, JSON.stringify(value));
  }

  private select(where: string, id: number): unknown[] {
    return jsonRows(this.storage.sql, `SELECT json FROM entries WHERE ${where}`, id);
  }
}
