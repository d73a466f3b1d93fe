import type { MatchEvent } from "../../engine/game.ts";
import type { Played, Terms } from "../../engine/referee.ts";
import type { Seat } from "../../engine/seat.ts";
import type { GameName } from "../../games/registry.ts";
import type { Series } from "./protocol.ts";

/** What is settled when a match is made. Only its format changes, when a move needs a later one. */
export interface Header {
  format: number;
  id: string;
  terms: Terms & { game: GameName };
  /** The score before this match. */
  series: Series;
  inviteHash?: string;
  memory?: unknown;
}

/** All that one request or timeout changed. A match is its header and its changes, replayed in order. */
export interface Change {
  at: number;
  moves: Played[];
  events: MatchEvent[];
  deadline: number | null;
  seated?: { seat: Seat; tokenHash: string };
  /** The move as it was sent, to tell a repeat from another move under the same key. */
  keyed?: { seat: Seat; key: string; move: object };
  asksRematch?: Seat;
}

/** How far the log in KV has got. */
export interface Delivery {
  seq: number;
  writtenAt: number;
  failures: number;
  retryAt: number;
}

// With INTEGER PRIMARY KEY a write is billed as one row. Changes count from 1.
const CREATE_TABLE = "CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, json TEXT NOT NULL)";
const DELIVERY_ID = -1;
const HEADER_ID = 0;

/** A match's rows. Nothing is written before it is made, so a mistyped id leaves nothing behind. */
export class Store {
  constructor(private readonly storage: DurableObjectStorage) {}

  load(): { header: Header; changes: Change[] } | undefined {
    const tables = this.storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'entries'").toArray();
    if (tables.length === 0) return undefined;
    const [header, ...changes] = this.select("id >= ? ORDER BY id", HEADER_ID) as [Header, ...Change[]];
    return { header, changes };
  }

  appendWithHeader(header: Header, change: Change): void {
    this.storage.transactionSync(() => {
      this.storage.sql.exec(CREATE_TABLE);
      this.put(HEADER_ID, header);
      this.append(change);
    });
  }

  append(change: Change): void {
    this.storage.sql.exec("INSERT INTO entries (json) VALUES (?)", JSON.stringify(change));
  }

  loadDelivery(): Delivery | undefined {
    return this.select("id = ?", DELIVERY_ID)[0] as Delivery | undefined;
  }

  saveDelivery(delivery: Delivery): void {
    this.put(DELIVERY_ID, delivery);
  }

  private put(id: number, value: object): void {
    this.storage.sql.exec("INSERT OR REPLACE INTO entries VALUES (?, ?)", id, JSON.stringify(value));
  }

  private select(where: string, id: number): unknown[] {
    const rows = this.storage.sql.exec<{ json: string }>(`SELECT json FROM entries WHERE ${where}`, id);
    return rows.toArray().map(({ json }) => JSON.parse(json));
  }
}
