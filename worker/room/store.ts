import { type Outcome, ok } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seat.ts";
import type { RowsWritten } from "../durable/peers.ts";
import { requireSpace } from "../durable/shortage.ts";
import { openHeader, rows, type Schema } from "../durable/storage.ts";
import type { Bye, Member, Pairing, Room, RoomMatch } from "../protocol/room.ts";
import { NO_SUCH_ROOM } from "../protocol/room-refusals.ts";

const SCHEMA: Schema = {
  table: "head",
  format: 2,
  migrations: {
    2: (sql) =>
      sql.exec(`
        UPDATE head SET json = json_set(json, '$.tokenInLinks', json('true'));
        UPDATE head SET json = json_set(json, '$.plainScoring', json('true')) WHERE json ->> 'status' != 'open';`),
  },
  missing: NO_SUCH_ROOM,
};

/** Noting the time of every change would double the rows written. */
const CHANGES_NOTED_EVERY_MS = 60 * 60 * 1000;

/** What the host chose. */
export interface Rules extends Pick<Room, "name" | "options" | "minutes" | "breakSeconds" | "waitSeconds"> {
  pairing: Pairing;
  rounds?: number;
}

export interface Head {
  format: number;
  code: string;
  hostHash: string;
  /** The id of the host's recovery code. */
  recovery?: string;
  /** It was made in format 1, whose links held the host's token, and that has not been replaced. */
  tokenInLinks?: true;
  /** The ids of its matches follow from it, so that a retry makes the same ones and nobody else can. */
  secret: string;
  rules: Rules;
  status: Room["status"];
  round: number;
  /** Settled at the start: for a Swiss always, and for a round robin if the host gave a number. */
  rounds?: number;
  /** It started in format 1 and keeps its scoring: every match counts as played, and a bye adds nothing to Buchholz. */
  plainScoring?: true;
  nextRoundAt?: number;
  endsAt?: number;
  /** When the matches at which nobody is present are stopped. */
  stopsAt?: number;
  paused?: true;
  /** Its countdowns have stood still since then, because it is paused or no member is present. */
  heldSince?: number;
  endedAt?: number;
  /** To within an hour. */
  changedAt?: number;
  /** It ends once its matches have been stopped. */
  ending?: true;
  /** Its next pairing would have passed the rows that it may write, so it pairs no more. */
  cutShort?: true;
  /** Nobody can reach it, and its rows go once its matches have been told. */
  erased?: true;
}

export type NewHead = Omit<Head, "format">;

export interface StoredMember extends Pick<Member, "id" | "name" | "bot" | "status"> {
  playerId: string;
  /** Their player's. */
  tokenHash?: string;
  /** When they joined, came back or last finished a match. */
  freeSince: number;
  /** Shown only to the host, who may undo the removal. */
  beforeRemoval?: { name: string; status: Member["status"] };
  rejoinCode?: { hash: string; expiresAt: number; used?: true };
  /** They are away only because they were absent, so they are back as soon as they are present. */
  cutOff?: true;
}

export interface StoredMatch extends RoomMatch {
  /** Its object exists. Until then it is shown to nobody. */
  made?: true;
  toStop?: true;
  /** It has been told that the room is paused. */
  paused?: true;
  /** It says that both its seats are absent. */
  deserted?: true;
  /** In an arena, when it is stopped if they still are. */
  stopsAt?: number;
  /** The seat that loses when it is stopped, whatever the score. */
  loser?: Seat;
  /** Members whose names it has yet to drop or change. */
  toUnname?: string[];
  /** A member's place has gone to another player, who has yet to get the seat. */
  toReseat?: true;
  /** By member, the player who played it, where that is no longer the member's. */
  formerPlayers?: Record<string, string>;
  written?: RowsWritten;
}

/** A table that is read whole, and written a row at a time. */
export class StoredList<Item extends object> {
  private rowIds = new Map<Item, number>();

  constructor(
    private readonly sql: SqlStorage,
    private readonly table: string,
    private readonly onWrite: (undo: () => void) => void,
  ) {
    sql.exec(`CREATE TABLE IF NOT EXISTS ${table} (id INTEGER PRIMARY KEY, json TEXT NOT NULL)`);
    const stored = rows<{ id: number; json: string }>(sql, `SELECT * FROM ${table} ORDER BY id`);
    for (const { id, json } of stored) this.rowIds.set(JSON.parse(json), id);
  }

  get all(): Item[] {
    return [...this.rowIds.keys()];
  }

  add(item: Item): void {
    const [row] = rows<{ id: number }>(
      this.sql,
      `INSERT INTO ${this.table} (json) VALUES (?) RETURNING id`,
      JSON.stringify(item),
    );
    this.rowIds.set(item, row?.id as number);
    this.onWrite(() => this.rowIds.delete(item));
  }

  update(item: Item, changes: Partial<Item>): void {
    this.sql.exec(
      `UPDATE ${this.table} SET json = ? WHERE id = ?`,
      JSON.stringify({ ...item, ...changes }),
      this.rowIds.get(item),
    );
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, item[key as keyof Item]]));
    Object.assign(item, changes);
    this.onWrite(() => Object.assign(item, before));
  }

  remove(item: Item): void {
    this.sql.exec(`DELETE FROM ${this.table} WHERE id = ?`, this.rowIds.get(item));
    const before = this.rowIds;
    this.rowIds = new Map([...before].filter(([other]) => other !== item));
    this.onWrite(() => {
      this.rowIds = before;
    });
  }
}

/** A room's rows, in memory. Writes with no `await` between them reach the disk together or not at all. */
export class RoomStore {
  /** Goes up with every write. */
  version = 0;
  readonly head: Head;
  readonly members: StoredList<StoredMember>;
  readonly matches: StoredList<StoredMatch>;
  readonly byes: StoredList<Bye>;
  private readonly heads: StoredList<Head>;
  /** What takes memory back over each write of the open transaction. */
  private undos?: (() => void)[];

  static open(storage: DurableObjectStorage): Outcome<RoomStore> {
    const head = openHeader(storage, SCHEMA);
    return head.ok ? ok(new RoomStore(storage)) : head;
  }

  static create(storage: DurableObjectStorage, head: NewHead): RoomStore {
    return storage.transactionSync(() => new RoomStore(storage, { format: SCHEMA.format, ...head }));
  }

  private constructor(
    private readonly storage: DurableObjectStorage,
    head?: Head,
  ) {
    const list = <Item extends object>(table: string): StoredList<Item> =>
      new StoredList(storage.sql, table, (undo) => this.noteWrite(undo));
    this.heads = list("head");
    this.head = head ?? (this.heads.all[0] as Head);
    if (head) this.heads.add(head);
    this.members = list("members");
    this.matches = list("matches");
    this.byes = list("byes");
  }

  update(changes: Partial<Head>): void {
    this.heads.update(this.head, changes);
  }

  /** Storage can fill between two writes. Then none of them stands, in the rows or in memory. */
  atomically<Value>(change: () => Value): Value {
    if (this.undos) return change();
    requireSpace();
    this.undos = [];
    try {
      return this.storage.transactionSync(change);
    } catch (error) {
      for (const undo of this.undos.reverse()) undo();
      throw error;
    } finally {
      this.undos = undefined;
    }
  }

  private noteWrite(undo: () => void): void {
    this.undos?.push(undo);
    this.version++;
    const now = Date.now();
    if (now - (this.head.changedAt ?? 0) >= CHANGES_NOTED_EVERY_MS) this.update({ changedAt: now });
  }
}
