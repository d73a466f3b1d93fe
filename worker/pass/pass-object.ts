import { DurableObject } from "cloudflare:workers";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { openHeader, type Schema } from "../durable/storage.ts";
import { WRONG_SECRET } from "../protocol/pass.ts";

const SCHEMA: Schema = { table: "pass", format: 1, migrations: {}, missing: WRONG_SECRET };

export interface Pass {
  format: number;
  /** The token, which only the secret can read. */
  sealed: string;
  /** A recovery code has none, and can be used again. */
  expiresAt?: number;
  /** The hash of the key that spent it. */
  spentBy?: string;
}

/** The Durable Object of one pass or recovery code. It is named by the secret's hash. */
export class PassObject extends DurableObject {
  async issue(sealed: string, expiresAt?: number): Promise<Outcome<Pass>> {
    const issued = this.#open();
    if (issued !== WRONG_SECRET) return issued;
    const pass = this.#save({ format: SCHEMA.format, sealed, expiresAt });
    if (expiresAt) await this.ctx.storage.setAlarm(expiresAt);
    return ok(pass);
  }

  /** Whoever spent a pass can ask again until it expires, so a lost answer locks nobody out. */
  redeem(keyHash: string): Outcome<Pass> {
    const opened = this.#open();
    if (!opened.ok || !opened.value.expiresAt) return opened;
    const { expiresAt, spentBy = keyHash } = opened.value;
    if (Date.now() >= expiresAt || spentBy !== keyHash) return WRONG_SECRET;
    return ok(this.#save({ ...opened.value, spentBy }));
  }

  async discard(): Promise<Outcome<null>> {
    await this.ctx.storage.deleteAll();
    return ok(null);
  }

  override async alarm(): Promise<void> {
    await this.discard();
  }

  #open(): Outcome<Pass> {
    return openHeader(this.ctx.storage, SCHEMA);
  }

  #save(pass: Pass): Pass {
    const { sql } = this.ctx.storage;
    sql.exec("CREATE TABLE IF NOT EXISTS pass (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
    sql.exec("INSERT OR REPLACE INTO pass VALUES (0, ?)", JSON.stringify(pass));
    return pass;
  }
}
