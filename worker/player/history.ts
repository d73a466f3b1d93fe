import type { EndedMatch, Game } from "../../engine/game.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import type { HistoryEntry, NameChange } from "../durable/peers.ts";
import { jsonRows, rows } from "../durable/storage.ts";
import type { MatchSummary, Player } from "../protocol/match.ts";
import { type GameProgress, MATCHES_A_PAGE, OPPONENTS_SHOWN } from "../protocol/player.ts";

// An opponent's name is in `opponents` alone, so that erasing it is one write.
export const HISTORY_TABLES = `
  CREATE TABLE matches (
    id TEXT PRIMARY KEY, place TEXT NOT NULL, version INTEGER NOT NULL, ended INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0, opponent TEXT, json TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX listed_matches ON matches (place) WHERE NOT removed;
  CREATE INDEX open_matches ON matches (place) WHERE NOT removed AND NOT ended;
  CREATE TABLE opponents (
    id TEXT, game TEXT, name TEXT, bot INTEGER NOT NULL,
    played INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (id, game)
  ) WITHOUT ROWID;
  CREATE TABLE totals (game TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;`;

/** Stands for every opponent who had no player. */
const NOBODY = "";
/** After every place, which starts with a year. */
const TOP = "~";

/** All that is left of a match that has expired. Its row stays, so that it is not counted again. */
const EXPIRED = "{}";

const WITH_OPPONENT = `LEFT JOIN opponents ON opponents.id = opponent AND game = json ->> 'game' WHERE NOT removed`;

interface Opponent {
  name: string | null;
  bot: number | null;
}

interface HistoryRow extends Opponent {
  place: string;
  json: string;
}

export interface HistoryPage {
  matches: MatchSummary[];
  cursor?: string;
}

/** A player's matches, a row each, and their running totals. */
export class History {
  /** When the oldest match that has not expired ended, once that has been looked up. */
  private oldestEnd?: number;

  constructor(private readonly sql: SqlStorage) {}

  /** Says whether this report is the one that counts the match, which only the first to tell its end does. */
  take({ version, summary, opponentId, opponentWithdrawn, events = [] }: HistoryEntry): boolean {
    const { id, game, seat, options, startedAt, result, opponent, room } = summary;
    const [known] = rows<{ version: number; ended: number; opponent: string | null; json: string }>(
      this.sql,
      "SELECT version, ended, opponent, json FROM matches WHERE id = ?",
      id,
    );
    if (known && (known.version >= version || known.json === EXPIRED)) return false;
    // Every member has a name, so a room's match that lacks one has had it taken back.
    const isUnnamed = opponent?.name === null && Boolean(room || opponentWithdrawn);
    this.oldestEnd = undefined;
    this.sql.exec(
      `INSERT INTO matches (id, place, version, ended, opponent, json) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
       ON CONFLICT DO UPDATE SET version = ?3, ended = ?4, opponent = ?5, json = ?6`,
      id,
      `${startedAt}_${id}`,
      version,
      Number(result !== null),
      opponentId ?? null,
      JSON.stringify({ ...summary, opponent: isUnnamed ? opponent : null }),
    );
    if (opponentId && opponent) {
      this.meet(opponentId, game, opponent);
      if (isUnnamed) this.dropUnusedName(opponentId);
      else this.takeName({ id: opponentId, name: opponent.name });
      if (known?.opponent && known.opponent !== opponentId) this.dropUnusedName(known.opponent);
    } else if (known?.opponent) this.takeName({ id: known.opponent, name: null });

    if (known?.ended || !result || !counts(summary)) return false;
    const totals = addMatch(gameNamed(game), this.totals(game), { seat, options, result, events });
    this.sql.exec("INSERT OR REPLACE INTO totals VALUES (?, ?)", game, JSON.stringify(totals));
    if (gameNamed(game).people(options) === 2) {
      if (!opponentId) this.meet(NOBODY, game);
      this.sql.exec(
        "UPDATE opponents SET played = played + 1, won = won + ? WHERE id = ? AND game = ?",
        Number(result.winner === seat),
        opponentId ?? NOBODY,
        game,
      );
    }
    return true;
  }

  page(open: boolean, cursor = TOP): HistoryPage {
    const [index, filter] = open ? ["open_matches", "AND NOT ended"] : ["listed_matches", ""];
    const found = this.select(
      index,
      `${filter} AND place < ? ORDER BY place DESC LIMIT ?`,
      cursor,
      MATCHES_A_PAGE + 1,
    );
    const shown = found.slice(0, MATCHES_A_PAGE);
    return {
      matches: shown.map(readRow),
      cursor: found.length > shown.length ? shown.at(-1)?.place : undefined,
    };
  }

  all(): MatchSummary[] {
    return this.select("listed_matches", "ORDER BY place DESC").map(readRow);
  }

  /** The row stays, so that the match is not counted again and can still be told of an erasure. */
  remove(id: string): void {
    this.sql.exec("UPDATE matches SET removed = 1 WHERE id = ?", id);
  }

  /** As if it had never been reported. */
  forget(id: string): void {
    const query = "DELETE FROM matches WHERE id = ? RETURNING opponent";
    const [row] = rows<{ opponent: string | null }>(this.sql, query, id);
    if (row?.opponent) this.dropUnusedName(row.opponent);
  }

  progress(game: GameName): GameProgress {
    const { played, won, figures } = this.totals(game);
    const opponents = rows<Opponent & { played: number; won: number }>(
      this.sql,
      // One who deletes their player in mid-match has that match under NOBODY, and the earlier ones under their id.
      `SELECT name, min(bot) AS bot, sum(played) AS played, sum(won) AS won FROM opponents
       WHERE game = ? AND opponents.played > 0 GROUP BY iif(name IS NULL, NULL, id) ORDER BY 3 DESC LIMIT ?`,
      game,
      OPPONENTS_SHOWN,
    );
    return {
      played,
      won,
      opponents: opponents.map((met) => ({ ...met, bot: met.bot ? true : undefined })),
      ...figures,
    };
  }

  takeName({ id, name }: NameChange): void {
    this.sql.exec("UPDATE opponents SET name = ?2 WHERE id = ?1 AND name IS NOT ?2", id, name);
  }

  /** As if each match of a room had told that the opponent's name was taken back. */
  unnameRoom(code: string): void {
    const query = `SELECT matches.id, opponent, json, bot FROM matches JOIN opponents
      ON opponents.id = opponent AND game = json ->> 'game' WHERE json ->> 'room' = ? AND json ->> 'opponent' IS NULL`;
    const named = rows<{ id: string; opponent: string; json: string; bot: number }>(this.sql, query, code);
    for (const { id, opponent, json, bot } of named) {
      const unnamed = { ...JSON.parse(json), opponent: { name: null, bot: bot ? true : undefined } };
      this.sql.exec("UPDATE matches SET json = ? WHERE id = ?", JSON.stringify(unnamed), id);
      this.dropUnusedName(opponent);
    }
  }

  /** Empties the rows of the matches that ended `keptMs` ago or more. Gives the time when the next will be due. */
  expire(keptMs: number): number {
    if (!Number.isFinite(keptMs)) return keptMs;
    const cutoff = Date.now() - keptMs;
    if (this.findOldestEnd() <= cutoff) {
      const expired = rows<{ opponent: string | null }>(
        this.sql,
        "UPDATE matches SET removed = 1, json = ? WHERE json ->> 'endedAt' <= ? RETURNING opponent",
        EXPIRED,
        new Date(cutoff).toISOString(),
      );
      for (const id of new Set(expired.flatMap(({ opponent }) => opponent ?? []))) this.dropUnusedName(id);
      this.oldestEnd = undefined;
    }
    return this.findOldestEnd() + keptMs;
  }

  private findOldestEnd(): number {
    if (this.oldestEnd === undefined) {
      const [oldest] = rows<{ at: string | null }>(
        this.sql,
        "SELECT min(json ->> 'endedAt') AS at FROM matches",
      );
      this.oldestEnd = oldest?.at ? Date.parse(oldest.at) : Number.POSITIVE_INFINITY;
    }
    return this.oldestEnd;
  }

  /** An opponent's name is kept for as long as one match with them may show it. */
  private dropUnusedName(id: string): void {
    this.sql.exec(
      `UPDATE opponents SET name = NULL WHERE id = ?1 AND name NOT NULL AND NOT EXISTS (
         SELECT 1 FROM matches WHERE opponent = ?1 AND json != ?2 AND json ->> 'opponent' IS NULL
       )`,
      id,
      EXPIRED,
    );
  }

  private select(index: string, rest: string, ...values: SqlStorageValue[]): HistoryRow[] {
    return rows(
      this.sql,
      `SELECT place, json, name, bot FROM matches INDEXED BY ${index} ${WITH_OPPONENT} ${rest}`,
      ...values,
    );
  }

  private meet(id: string, game: GameName, { name, bot }: Player = { name: null }): void {
    const query = "INSERT OR IGNORE INTO opponents (id, game, name, bot) VALUES (?, ?, ?, ?)";
    this.sql.exec(query, id, game, name, bot ? 1 : 0);
  }

  private totals(game: GameName): RunningTotals {
    return (
      jsonRows<RunningTotals>(this.sql, "SELECT json FROM totals WHERE game = ?", game)[0] ??
      noTotals(gameNamed(game))
    );
  }
}

/** A row has an opponent of its own only where it must not show their name. */
function readRow({ json, name, bot }: HistoryRow): MatchSummary {
  const summary: MatchSummary = JSON.parse(json);
  return {
    ...summary,
    opponent: summary.opponent ?? (bot === null ? null : { name, bot: bot ? true : undefined }),
  };
}

/** A player's matches of one game, added up. */
interface RunningTotals {
  played: number;
  won: number;
  /** The game's own. */
  figures: object;
}

function noTotals(game: Game): RunningTotals {
  return { played: 0, won: 0, figures: game.totals?.empty ?? {} };
}

function counts({ practice, result }: MatchSummary): boolean {
  return result !== null && !practice && result.reason !== "cancelled";
}

function addMatch(game: Game, { played, won, figures }: RunningTotals, match: EndedMatch): RunningTotals {
  return {
    played: played + 1,
    won: won + Number(match.result.winner === match.seat),
    figures: game.totals?.add(figures, match) ?? figures,
  };
}
