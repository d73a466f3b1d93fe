import type { Message } from "../durable/outbox.ts";
import { type NameChange, type PeerEnv, sendName } from "../durable/peers.ts";
import { hasTable, rows } from "../durable/storage.ts";
import { MATCHES_A_PAGE } from "../protocol/player.ts";

// Nothing reads `failures`, which is part of format 1.
export const HOLDER_TABLES = `
  CREATE TABLE rooms (code TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE notices (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, target TEXT NOT NULL, failures INTEGER NOT NULL DEFAULT 0
  );`;

/** One holder who has yet to be told. */
interface Notice {
  id: number;
  kind: "match" | "room" | "opponent";
  target: string;
}

/** Those who have a copy of a player's name. */
export class NameHolders {
  constructor(
    private readonly sql: SqlStorage,
    private readonly env: PeerEnv,
  ) {}

  noteRoom(code: string): void {
    this.sql.exec("INSERT OR IGNORE INTO rooms VALUES (?)", code);
  }

  /** Older matches keep the name that they were played under, and a room's keep the one that it admitted. */
  queueRename(): void {
    this.sql.exec(
      `INSERT INTO notices (kind, target) SELECT 'match', id FROM (
         SELECT id, json FROM matches INDEXED BY open_matches WHERE NOT removed AND NOT ended
         UNION SELECT * FROM (
           SELECT id, json FROM matches INDEXED BY listed_matches WHERE NOT removed ORDER BY place DESC LIMIT ?
         )
       ) WHERE json ->> 'room' IS NULL`,
      MATCHES_A_PAGE,
    );
  }

  /**
   * Where the token can still move, and where the name is on show, come first. Opponents are told directly too, since
   * the match that gave them the name may have been erased.
   */
  queueErasure(): void {
    this.sql.exec(`
      INSERT INTO notices (kind, target) SELECT 'match', id FROM matches WHERE NOT ended;
      INSERT INTO notices (kind, target) SELECT 'room', code FROM rooms;
      INSERT INTO notices (kind, target) SELECT 'match', id FROM matches WHERE ended ORDER BY place DESC;
      INSERT INTO notices (kind, target) SELECT DISTINCT 'opponent', id FROM opponents WHERE id != '';`);
  }

  messagesOwed(change: NameChange): Message[] {
    if (!hasTable(this.sql, "notices")) return [];
    return rows<Notice>(this.sql, "SELECT id, kind, target FROM notices ORDER BY id").map(
      ({ id, kind, target }) => {
        const to = kind === "opponent" ? "player" : kind;
        const send = async (): Promise<void> => {
          await sendName(this.env, to, target, change);
          this.sql.exec("DELETE FROM notices WHERE id = ?", id);
        };
        return { to, key: target, send };
      },
    );
  }
}
