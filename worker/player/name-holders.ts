import type { Message } from "../durable/outbox.ts";
import {
  askMatch,
  askRoom,
  delivered,
  type NameChange,
  type PeerEnv,
  type SeatedPlayer,
  sendName,
  type TokenHolder,
} from "../durable/peers.ts";
import { hasTable, rows } from "../durable/storage.ts";
import { MATCHES_A_PAGE } from "../protocol/player.ts";

// Nothing reads `failures`, which is part of format 1.
const CREATE_TABLES = `
  CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS notices (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, target TEXT NOT NULL, failures INTEGER NOT NULL DEFAULT 0
  );`;

/** One holder who has yet to be told. */
interface Notice {
  id: number;
  kind: "match" | "room" | "opponent" | "match-token" | "room-token";
  target: string;
}

const RECIPIENTS = {
  match: "match",
  room: "room",
  opponent: "player",
  "match-token": "match",
  "room-token": "room",
} as const;

/** A room that was erased in format 1 left its names in its members' histories. A notice to it finds that out. */
export function queueRoomChecks(sql: SqlStorage): void {
  if (hasTable(sql, "rooms")) sql.exec("INSERT INTO notices (kind, target) SELECT 'room', code FROM rooms");
}

/** Those who have a copy of a player's name. Matches and rooms among them also know the player's token. */
export class NameHolders {
  constructor(
    private readonly sql: SqlStorage,
    private readonly env: PeerEnv,
    private readonly onRoomGone: (code: string) => void,
  ) {}

  noteRoom(code: string): void {
    this.write("INSERT OR IGNORE INTO rooms VALUES (?)", code);
  }

  /** Older matches keep the name that they were played under, and a room's keep the one that it admitted. */
  queueRename(): void {
    this.write(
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
    this.write(`
      INSERT INTO notices (kind, target) SELECT 'match', id FROM matches WHERE NOT ended;
      INSERT INTO notices (kind, target) SELECT 'room', code FROM rooms;
      INSERT INTO notices (kind, target) SELECT 'match', id FROM matches WHERE ended ORDER BY place DESC;
      INSERT INTO notices (kind, target) SELECT DISTINCT 'opponent', id FROM opponents WHERE id != '';`);
  }

  queueNewToken(): void {
    this.write(`
      INSERT INTO notices (kind, target) SELECT 'match-token', id FROM matches WHERE NOT ended;
      INSERT INTO notices (kind, target) SELECT 'room-token', code FROM rooms;
      INSERT INTO notices (kind, target) SELECT 'match-token', id FROM matches WHERE ended ORDER BY place DESC;`);
  }

  owesRooms(): boolean {
    const query = "SELECT 1 FROM notices WHERE kind = 'room' LIMIT 1";
    return hasTable(this.sql, "notices") && rows(this.sql, query).length > 0;
  }

  messagesOwed(player: NameChange & SeatedPlayer): Message[] {
    if (!hasTable(this.sql, "notices")) return [];
    return rows<Notice>(this.sql, "SELECT id, kind, target FROM notices ORDER BY id").map(
      ({ id, kind, target }) => {
        const send = async (): Promise<void> => {
          await this.tell(kind, target, player);
          this.sql.exec("DELETE FROM notices WHERE id = ?", id);
        };
        return { to: RECIPIENTS[kind], key: `${kind} ${target}`, send };
      },
    );
  }

  /** A table costs rows, and many players never need these. */
  private write(query: string, ...values: SqlStorageValue[]): void {
    this.sql.exec(CREATE_TABLES);
    this.sql.exec(query, ...values);
  }

  private async tell(kind: Notice["kind"], target: string, player: NameChange & SeatedPlayer): Promise<void> {
    const { env } = this;
    const { id, tokenHash } = player;
    if (kind === "match-token" || kind === "room-token") {
      const ask = kind === "match-token" ? askMatch : askRoom;
      // A player who has since been erased has no token to tell of.
      if (tokenHash)
        await delivered(ask(env, target, (holder: TokenHolder) => holder.takeToken(id, tokenHash)));
    } else if (!(await sendName(env, RECIPIENTS[kind], target, player)) && kind === "room")
      this.onRoomGone(target);
  }
}
