// What an object stores, in which format, and for how long.
import { FORMAT_REFUSALS } from "../../engine/format.ts";
import { type Outcome, ok, type Refused, refuser } from "../../engine/outcome.ts";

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

/** How a kind of object lays out its rows. */
export interface Schema {
  /** Its first row from 0 on is the object's header, whose `format` says how to read all the rest. */
  table: string;
  /** The latest that this version reads. */
  format: number;
  /** Each takes the rows to the format that is its key. A format that only adds needs none. */
  migrations: Record<number, (sql: SqlStorage) => void>;
  missing: Refused;
}

/** An object's header, with its rows migrated. One that a later version wrote is refused, and left as it is. */
export function openHeader<Header extends { format: number }>(
  storage: DurableObjectStorage,
  schema: Schema,
): Outcome<Header> {
  const { sql } = storage;
  const { table, format: latest, migrations, missing } = schema;
  if (!hasTable(sql, table)) return missing;
  const isHeader = `id = (SELECT min(id) FROM ${table} WHERE id >= 0)`;
  const [header] = jsonRows<Header>(sql, `SELECT json FROM ${table} WHERE ${isHeader}`);
  if (!header) return missing;
  if (header.format > latest) return newerFormat(header.format, latest);

  const next = Object.entries(migrations).find(([format]) => Number(format) > header.format);
  if (!next) return ok(header);
  const [format, migrate] = next;
  storage.transactionSync(() => {
    migrate(sql);
    sql.exec(`UPDATE ${table} SET json = json_set(json, '$.format', ${format}) WHERE ${isHeader}`);
  });
  return openHeader(storage, schema);
}

function newerFormat(format: number, latest: number): Refused {
  return refuser(FORMAT_REFUSALS)("newer_format", {
    en: `That is stored in format ${format}, and this version reads up to ${latest}. Update Sobremesa to open it.`,
    es: `Eso está guardado en el formato ${format} y esta versión lee hasta el ${latest}. Actualiza Sobremesa para abrirlo.`,
    ca: `Això està desat en el format ${format} i aquesta versió llegeix fins al ${latest}. Actualitza Sobremesa per obrir-ho.`,
  });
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
