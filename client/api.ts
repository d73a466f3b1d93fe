import type { GameTypes } from "../engine/game.ts";
import type { MatchRecord } from "../engine/record.ts";
import type { Log, MoveRequest, Reading, Seated, Update } from "../worker/api/contract.ts";
import { type Answer, Http, type LogPage, type Paged, randomKey } from "./http.ts";

export { type Answer, type LogPage, randomKey };

/** A match, and the token of a seat in it or of a player, unless the caller only watches. */
export interface Ticket {
  id: string;
  token?: string;
}

export interface MatchSettings {
  /** Makes a practice match. */
  seed?: string;
  /** No clock runs against an empty seat. */
  holdWhenAway?: boolean;
  /** Sent again, it gets the same match. One is made up if it is left out. */
  key?: string;
}

/** A whole class's reviews may share one thread. Node itself waits no longer than this for an answer. */
const REVIEW_TIMEOUT_MS = 300_000;

/** The routes of matches. */
export class Api<T extends GameTypes = GameTypes> extends Http {
  /** The token of the player whom the matches that are made or joined from here belong to. */
  player?: string;

  create(
    game: T["name"],
    options?: Partial<T["options"]>,
    { key = randomKey(), ...settings }: MatchSettings = {},
  ): Promise<Answer<Seated<T>>> {
    const body = { game, options, key, ...settings };
    return this.json("/api/matches", { token: this.player, body, retry: true });
  }

  /** Battleship with a stranger. While it waits, keep a socket open on it, or it lapses. */
  quickMatch(key = randomKey()): Promise<Answer<Seated<T>>> {
    return this.json("/api/quick-match", { token: this.player, body: { key }, retry: true });
  }

  read({ id, token }: Ticket, after = 0): Promise<Answer<Reading<T>>> {
    return this.json(`${matchPath(id)}?after=${after}`, { token });
  }

  move({ id, token }: Ticket, request: MoveRequest<T>): Promise<Answer<Update<T>>> {
    return this.json(`${matchPath(id)}/moves`, { token, body: request, keepalive: true });
  }

  join(id: string, invite: string, key = randomKey()): Promise<Answer<Seated<T>>> {
    return this.json(`${matchPath(id)}/join`, { token: this.player, body: { invite, key }, retry: true });
  }

  rematch({ id, token }: Ticket): Promise<Answer<Seated<T>>> {
    return this.json(`${matchPath(id)}/rematch`, { token, body: {}, retry: true });
  }

  hint({ id, token }: Ticket, query: Record<string, string> = {}): Promise<Answer<T["hint"]>> {
    return this.json(`${matchPath(id)}/hint?${new URLSearchParams(query)}`, { token });
  }

  record(id: string): Promise<Answer<MatchRecord<T>>> {
    return this.json(`${matchPath(id)}/record`);
  }

  review(id: string): Promise<Answer<T["review"]>> {
    return this.json(`${matchPath(id)}/review`, { timeoutMs: REVIEW_TIMEOUT_MS });
  }

  matchLog(id: string): Promise<Answer<LogPage>> {
    return this.text(`${matchPath(id)}/log?lang=${this.lang}`);
  }

  /** A page of all matches' log: the newest, or the one that an earlier page named as `next`. */
  log(path = `/api/log?lang=${this.lang}`, secret?: string): Promise<Answer<LogPage>> {
    return this.text(path, secret);
  }

  /** The same page as data. */
  logJson(path = `/api/log.json?lang=${this.lang}`, secret?: string): Promise<Answer<Log & Paged>> {
    return this.jsonPage(path, secret);
  }
}

export function matchPath(id: string): string {
  return `/api/matches/${encodeURIComponent(id)}`;
}
