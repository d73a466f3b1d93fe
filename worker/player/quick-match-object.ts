import { DurableObject } from "cloudflare:workers";
import { sha256Hex } from "../../engine/chance.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { CONTEST_GAME, CONTEST_OPTIONS, QUICK_MATCH_OPTIONS } from "../../games/contests.ts";
import { gameNamed } from "../../games/registry.ts";
import { deriveId } from "../durable/credentials.ts";
import { oneAtATime } from "../durable/pacing.ts";
import type { SeatedPlayer } from "../durable/peers.ts";
import { askMatch, type PeerEnv } from "../durable/peers.ts";
import { hasTable, openHeader, rows, type Schema } from "../durable/storage.ts";
import { firstMatch } from "../match/new-match.ts";
import type { Seated } from "../protocol/match.ts";
import { NO_SUCH_MATCH } from "../protocol/match-refusals.ts";

const SCHEMA: Schema = { table: "head", format: 1, migrations: {}, missing: NO_SUCH_MATCH };

/**
 * The latest requests, each with the match that it was sent to. One that `waits` made its match. Format 1 can lack
 * its head, which is then added.
 */
const CREATE_TABLES = `
  CREATE TABLE IF NOT EXISTS requests (
    id INTEGER PRIMARY KEY, token_hash TEXT NOT NULL, match_id TEXT NOT NULL, waits INTEGER NOT NULL
  );
  CREATE TABLE head (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  INSERT INTO head VALUES (0, '{"format":1}');`;

/** A key gets its match again for at least half as many requests after it. */
const ROWS_KEPT = 1000;

/** The one Durable Object that pairs strangers. It holds no player and no name. */
export class QuickMatchObject extends DurableObject<PeerEnv> {
  readonly #sql = this.ctx.storage.sql;
  readonly #inTurn = oneAtATime();

  /** Only a match knows whether it is still waiting and its sender still there, so each is asked. */
  pair(token: string, player?: SeatedPlayer): Promise<Outcome<Seated>> {
    return this.#inTurn(async () => {
      if (!hasTable(this.#sql, SCHEMA.table))
        this.ctx.storage.transactionSync(() => this.#sql.exec(CREATE_TABLES));
      const head = openHeader(this.ctx.storage, SCHEMA);
      if (!head.ok) return head;
      const hash = sha256Hex(token);
      const earlier = this.#latest("token_hash = ?", hash);
      const waiting = this.#latest("waits = ?", 1);
      for (const id of [earlier, waiting].filter((match) => match !== undefined)) {
        if (id !== earlier) this.#note(hash, id, false);
        const seated = await askMatch(this.env, id, (match) => match.seatStranger(token, player));
        if (seated.ok || seated.refusal.status >= 500) return seated;
      }

      const id = deriveId("quick-match", token);
      this.#note(hash, id, true);
      const options = gameNamed(CONTEST_GAME).schemas.options.parse({
        ...QUICK_MATCH_OPTIONS,
        ...CONTEST_OPTIONS,
      });
      const match = { ...firstMatch(id, { game: CONTEST_GAME, options }), quick: true } as const;
      return askMatch(this.env, id, (peer) => peer.seat(match, { seat: 0, token, player }), { makes: true });
    });
  }

  #latest(where: string, value: string | number): string | undefined {
    const query = `SELECT match_id AS id FROM requests WHERE ${where} ORDER BY requests.id DESC LIMIT 1`;
    return rows<{ id: string }>(this.#sql, query, value)[0]?.id;
  }

  /** Written before the match is asked, so that a request that is cut short finds the same one again. */
  #note(hash: string, match: string, waits: boolean): void {
    this.#sql.exec("INSERT INTO requests VALUES (NULL, ?, ?, ?)", hash, match, Number(waits));
    this.#sql.exec("DELETE FROM requests WHERE id <= last_insert_rowid() - ?", ROWS_KEPT);
  }
}
