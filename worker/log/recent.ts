// The matches that KV's list lacks: those in play, those that wait for KV, and those that it has only just taken.
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { LogEntry } from "../durable/peers.ts";
import { jsonRows, openHeader, rows, type Schema } from "../durable/storage.ts";
import { endOf, makeKey } from "./entry.ts";
import { LOG_UNAVAILABLE } from "./refusals.ts";

const SCHEMA: Schema = { table: "head", format: 1, migrations: {}, missing: LOG_UNAVAILABLE };

// No index, since each would be billed as a row. Only the alarm reads the whole table.
const CREATE_TABLES = `
  CREATE TABLE head (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  INSERT INTO head VALUES (0, '{"format":1}');
  CREATE TABLE matches (key TEXT PRIMARY KEY, json TEXT NOT NULL, ended_at INTEGER, written_at INTEGER) WITHOUT ROWID;`;

/** KV's list lags by up to a minute, and the reader keeps one for another. */
const LISTED_AFTER_MS = 3 * 60_000;

/** A row a match, under its key in KV. It holds only the first event: the match itself has the rest. */
export class RecentMatches {
  private constructor(private readonly sql: SqlStorage) {}

  static open(storage: DurableObjectStorage): Outcome<RecentMatches> {
    const head = openHeader(storage, SCHEMA);
    if (head === SCHEMA.missing) storage.transactionSync(() => storage.sql.exec(CREATE_TABLES));
    else if (!head.ok) return head;
    return ok(new RecentMatches(storage.sql));
  }

  /** A match only moves on, from open to ended to written, in whatever order it is told. */
  note(entry: LogEntry, writtenAt?: number): void {
    this.sql.exec(
      `INSERT INTO matches VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET ended_at = ?3, written_at = ?4
       WHERE (ended_at IS NULL AND ?3 NOT NULL) OR ?4 NOT NULL`,
      makeKey(entry),
      JSON.stringify({ ...entry, events: entry.events.slice(0, 1) }),
      endOf(entry) ?? null,
      writtenAt ?? null,
    );
  }

  hasEnded(key: string): boolean {
    return this.keys("key = ? AND ended_at NOT NULL", key).length > 0;
  }

  hasAnyEnded(): boolean {
    return this.keys("ended_at NOT NULL LIMIT 1").length > 0;
  }

  opening(key: string): LogEntry | undefined {
    return jsonRows<LogEntry>(this.sql, "SELECT json FROM matches WHERE key = ?", key)[0];
  }

  keysAfter(last: string, limit: number): string[] {
    return this.keys("key > ? ORDER BY key LIMIT ?", last, limit);
  }

  /** In no order, so that one that can never be written holds up no other. */
  waiting(limit: number): string[] {
    return this.keys("ended_at NOT NULL AND written_at IS NULL ORDER BY random() LIMIT ?", limit);
  }

  forget(key: string): void {
    this.sql.exec("DELETE FROM matches WHERE key = ?", key);
  }

  /** Drops the matches that KV lists by now, and those that ended `keptMs` ago or more. */
  tidy(keptMs: number): void {
    const now = Date.now();
    this.sql.exec(
      "DELETE FROM matches WHERE written_at <= ? OR ended_at <= ?",
      now - LISTED_AFTER_MS,
      Math.max(now - keptMs, 0),
    );
  }

  private keys(where: string, ...values: SqlStorageValue[]): string[] {
    const found = rows<{ key: string }>(this.sql, `SELECT key FROM matches WHERE ${where}`, ...values);
    return found.map(({ key }) => key);
  }
}
