import type { GameTypes } from "../engine/game.ts";
import type { Lang, Phrase } from "../engine/language.ts";
import type { MatchRecord } from "../engine/record.ts";
import type { MoveRequest, Problem, Seated, Update } from "../worker/api/contract.ts";

export type Answer<T> = { ok: true; value: T } | { ok: false; problem: Problem };

/** A match, and the token of a seat in it unless the caller only watches. */
export interface Ticket {
  id: string;
  token?: string;
}

export interface LogPage {
  text: string;
  /** The path of the page of older matches. */
  next?: string;
}

interface Reader<Value> {
  /** The media type that a Sobremesa server answers with. */
  type: string;
  read(response: Response): Promise<Value>;
}

const LOG_READER: Reader<LogPage> = {
  type: "text/plain",
  async read(response) {
    const next = /<([^>]+)>; rel="next"/.exec(response.headers.get("link") ?? "")?.[1];
    return { text: await response.text(), next };
  },
};

const REQUEST_TIMEOUT_MS = 15_000;

const UNREACHABLE: Phrase = {
  en: "No Sobremesa server answers at",
  es: "Ningún servidor de Sobremesa responde en",
  ca: "Cap servidor de Sobremesa respon a",
};

/** A secret for a join, or a name for a move. `randomUUID` is missing on pages served over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The HTTP API. It never throws: no answer, or a stranger's, is a problem with the code `unreachable`. */
export class Api<T extends GameTypes = GameTypes> {
  constructor(
    readonly origin: string,
    readonly lang: Lang,
  ) {}

  create(game: T["name"], options?: Partial<T["options"]>, seed?: string): Promise<Answer<Seated<T>>> {
    return this.json("/api/matches", undefined, { game, options, seed });
  }

  read({ id, token }: Ticket, after = 0): Promise<Answer<Update<T>>> {
    return this.json(`${matchPath(id)}?after=${after}`, token);
  }

  move({ id, token }: Ticket, request: MoveRequest<T>): Promise<Answer<Update<T>>> {
    return this.json(`${matchPath(id)}/moves`, token, request);
  }

  join(id: string, invite: string, key: string): Promise<Answer<Seated<T>>> {
    return this.json(`${matchPath(id)}/join`, undefined, { invite, key });
  }

  rematch({ id, token }: Ticket): Promise<Answer<Seated<T>>> {
    return this.json(`${matchPath(id)}/rematch`, token, {});
  }

  hint({ id, token }: Ticket, query: Record<string, string> = {}): Promise<Answer<T["hint"]>> {
    return this.json(`${matchPath(id)}/hint?${new URLSearchParams(query)}`, token);
  }

  record(id: string): Promise<Answer<MatchRecord<T>>> {
    return this.json(`${matchPath(id)}/record`);
  }

  review(id: string): Promise<Answer<T["review"]>> {
    return this.json(`${matchPath(id)}/review`);
  }

  matchLog(id: string): Promise<Answer<LogPage>> {
    return this.request(`${matchPath(id)}/log?lang=${this.lang}`, LOG_READER);
  }

  /** A page of all matches' log: the newest, or the one that an earlier page named as `next`. */
  log(path = `/api/log?lang=${this.lang}`, secret?: string): Promise<Answer<LogPage>> {
    return this.request(path, LOG_READER, secret);
  }

  private json<Value>(path: string, token?: string, body?: object): Promise<Answer<Value>> {
    const read = (response: Response): Promise<Value> => response.json() as Promise<Value>;
    return this.request(path, { type: "application/json", read }, token, body);
  }

  private async request<Value>(
    path: string,
    { type, read }: Reader<Value>,
    token?: string,
    body?: object,
  ): Promise<Answer<Value>> {
    try {
      const response = await fetch(new URL(path, this.origin), {
        method: body ? "POST" : "GET",
        headers: {
          "accept-language": this.lang,
          ...(body && { "content-type": "application/json" }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      const answerType = response.headers.get("content-type") ?? "";
      if (response.ok && answerType.startsWith(type)) return { ok: true, value: await read(response) };
      if (!answerType.startsWith("application/problem+json")) return this.unreachable();
      return { ok: false, problem: (await response.json()) as Problem };
    } catch {
      return this.unreachable();
    }
  }

  private unreachable(): Answer<never> {
    const detail = `${UNREACHABLE[this.lang]} ${this.origin}.`;
    return { ok: false, problem: { title: "Unreachable", status: 0, code: "unreachable", detail } };
  }
}

export function matchPath(id: string): string {
  return `/api/matches/${encodeURIComponent(id)}`;
}
