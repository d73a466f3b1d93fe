// What an object stores, and for how long.

/** The rows of a query, as the caller knows them to be. */
export function rows<Row>(sql: SqlStorage, query: string, ...values: SqlStorageValue[]): Row[] {
  return sql.exec(query, ...values).toArray() as Row[];
}

/** The values of a query whose one column is `json`. */
export function jsonRows<Value>(sql: SqlStorage, query: string, ...values: SqlStorageValue[]): Value[] {
  return rows<{ json: string }>(sql, query, ...values).map(({ json }) => JSON.parse(json));
}

/** An object writes nothing until it is made, so that a mistyped id leaves nothing behind. */
export function hasTable(sql: SqlStorage, name: string): boolean {
  return rows(sql, "SELECT 1 FROM sqlite_master WHERE name = ?", name).length > 0;
}

/** Passes over the platform's own tables, whose names start with an underscore. */
export function dropTablesBut(sql: SqlStorage, kept: string): void {
  const query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*' AND name != ?";
  for (const { name } of rows<{ name: string }>(sql, query, kept)) sql.exec(`DROP TABLE ${name}`);
}

export interface RetentionEnv {
  /** Erases a match or a room this many days after its end, or after it was abandoned. Unset, they are kept. */
  RETENTION_DAYS?: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** When something that ended then is to be erased. Anything but a positive number of days erases nothing. */
export function erasureTime({ RETENTION_DAYS }: RetentionEnv, endedAt: number): number {
  const days = Number(RETENTION_DAYS);
  return days > 0 ? endedAt + days * DAY_MS : Number.POSITIVE_INFINITY;
}
