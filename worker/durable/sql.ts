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
