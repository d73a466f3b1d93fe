import type { Outcome } from "../../engine/outcome.ts";
import { askMatch, askPlayer, askRoom, delivered, type PeerEnv } from "../durable/peers.ts";
import { rows } from "../durable/storage.ts";
import { MATCHES_A_PAGE } from "../protocol/player.ts";

export const NOTICE_TABLES = `
  CREATE TABLE rooms (code TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE notices (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, target TEXT NOT NULL, failures INTEGER NOT NULL DEFAULT 0
  );`;

/** Each wakes an object, and a host on one machine has room for only so many at once. */
const NOTICES_AT_ONCE = 50;

interface Notice {
  id: number;
  kind: "match" | "room" | "opponent";
  target: string;
}

export interface NamedPlayer {
  id: string;
  name: string | null;
  erased?: true;
}

/** Those who hold a player's name, and have yet to be told that it changed or must go. */
export class Notices {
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

  /** Where the token can still move, and where the name is on show, come first. */
  queueErasure(): void {
    this.sql.exec(`
      INSERT INTO notices (kind, target) SELECT 'match', id FROM matches WHERE NOT ended;
      INSERT INTO notices (kind, target) SELECT 'room', code FROM rooms;
      INSERT INTO notices (kind, target) SELECT 'match', id FROM matches WHERE ended ORDER BY place DESC;
      INSERT INTO notices (kind, target) SELECT DISTINCT 'opponent', id FROM opponents WHERE id != '';`);
  }

  /** Sends the next few. Gives the fewest failures among those that are left, or nothing if none is. */
  async send(player: NamedPlayer): Promise<number | undefined> {
    const due = rows<Notice>(
      this.sql,
      "SELECT * FROM notices ORDER BY failures, id LIMIT ?",
      NOTICES_AT_ONCE,
    );
    await Promise.all(
      due.map((notice) =>
        delivered(this.tell(notice, player)).then(
          () => this.sql.exec("DELETE FROM notices WHERE id = ?", notice.id),
          () => this.sql.exec("UPDATE notices SET failures = failures + 1 WHERE id = ?", notice.id),
        ),
      ),
    );
    return rows<{ failures: number }>(this.sql, "SELECT failures FROM notices ORDER BY failures LIMIT 1")[0]
      ?.failures;
  }

  private tell({ kind, target }: Notice, { id, name, erased }: NamedPlayer): Promise<Outcome<null>> {
    if (kind === "room") return askRoom(this.env, target, (room) => room.forgetPlayer(id));
    if (kind === "opponent") return askPlayer(this.env, target, (opponent) => opponent.forgetOpponent(id));
    return askMatch(this.env, target, (match) => (erased ? match.forgetPlayer(id) : match.rename(id, name)));
  }
}
