import type { MatchEvent } from "../../engine/game.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { hasTable, jsonRows } from "../durable/storage.ts";
import type { Noticed } from "../protocol/player.ts";

// Made with the first memory, since a table costs rows and few players meet a CPU that learns.
const CREATE_TABLE =
  "CREATE TABLE IF NOT EXISTS memories (game TEXT, key TEXT, json TEXT NOT NULL, UNIQUE (game, key));";

/** Each is for one kind of match, such as a board and a fleet. The one longest unused makes way. */
const MAX_MEMORIES = 8;

/** What the CPU has seen of a player. */
export class Memories {
  constructor(private readonly sql: SqlStorage) {}

  recall(game: GameName, options: object): unknown {
    const key = gameNamed(game).learning?.keyOf(options);
    return key === undefined ? undefined : this.read("game = ? AND key = ?", game, key)[0]?.memory;
  }

  learn(game: GameName, options: object, events: MatchEvent[]): void {
    const { learning, rematch } = gameNamed(game);
    const key = learning?.keyOf(options);
    if (key === undefined) return;
    const { memory } = rematch(options, events, this.recall(game, options));
    this.sql.exec(CREATE_TABLE);
    this.sql.exec(
      "INSERT OR REPLACE INTO memories VALUES (?, ?, ?)",
      game,
      key,
      JSON.stringify({ options, memory }),
    );
    this.sql.exec(
      "DELETE FROM memories WHERE rowid NOT IN (SELECT rowid FROM memories ORDER BY rowid DESC LIMIT ?)",
      MAX_MEMORIES,
    );
  }

  noticed(game: GameName): Noticed[] {
    const { learning } = gameNamed(game);
    return this.read("game = ? ORDER BY rowid DESC", game).flatMap(({ options, memory }) =>
      learning ? { options, noticed: learning.habits(options, memory) } : [],
    );
  }

  forget(): void {
    if (hasTable(this.sql, "memories")) this.sql.exec("DELETE FROM memories");
  }

  private read(where: string, ...values: string[]): { options: object; memory: unknown }[] {
    if (!hasTable(this.sql, "memories")) return [];
    return jsonRows(this.sql, `SELECT json FROM memories WHERE ${where}`, ...values);
  }
}
