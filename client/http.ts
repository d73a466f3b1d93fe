import type { Lang, Phrase } from "../words/language.ts";
import type { Problem } from "../worker/api/contract.ts";

export type Answer<T> = { ok: true; value: T } | { ok: false; problem: Problem };

/** One page of a longer answer. */
export interface Paged {
  /** The path of the page after it. */
  next?: string;
}

export interface LogPage extends Paged {
  text: string;
}

export interface Request {
  /** By default POST with a body, and GET without. */
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  token?: string;
  body?: object;
  /** It is safe to repeat, so it is sent again if its answer is lost. */
  retry?: boolean;
  /** It goes out even if its page is closing. */
  keepalive?: boolean;
  timeoutMs?: number;
}

const REQUEST_TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [200, 600];

const UNREACHABLE: Phrase = {
  en: "No Sobremesa server answers at",
  es: "Ningún servidor de Sobremesa responde en",
  ca: "Cap servidor de Sobremesa respon a",
};

/** A secret for making or joining, or a name for a move. `randomUUID` is missing on pages served over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A header holds bytes, and the server reads them as UTF-8. An operator's secret may have any character. */
function asHeader(text: string): string {
  return String.fromCharCode(...new TextEncoder().encode(text));
}

function nextPage({ headers }: Response): string | undefined {
  return /<([^>]+)>; rel="next"/.exec(headers.get("link") ?? "")?.[1];
}

/** Calls a server. It never throws: no answer, or a stranger's, is a problem with the code `unreachable`. */
export class Http {
  /** With a `signal`, requests wait until it aborts, and not for a set time. */
  constructor(
    readonly origin: string,
    readonly lang: Lang,
    private readonly signal?: AbortSignal,
  ) {}

  protected json<Value>(path: string, request?: Request): Promise<Answer<Value>> {
    return this.request(path, "application/json", (response) => response.json() as Promise<Value>, request);
  }

  protected jsonPage<Value>(path: string, token?: string): Promise<Answer<Value & Paged>> {
    const read = async (response: Response): Promise<Value & Paged> => ({
      ...((await response.json()) as Value),
      next: nextPage(response),
    });
    return this.request(path, "application/json", read, { token });
  }

  protected text(path: string, token?: string): Promise<Answer<LogPage>> {
    const read = async (response: Response): Promise<LogPage> => ({
      text: await response.text(),
      next: nextPage(response),
    });
    return this.request(path, "text/plain", read, { token });
  }

  /** `type` is the media type that a Sobremesa server answers with. */
  protected async request<Value>(
    path: string,
    type: string,
    read: (response: Response) => Promise<Value>,
    { method, token, body, retry, keepalive, timeoutMs = REQUEST_TIMEOUT_MS }: Request = {},
  ): Promise<Answer<Value>> {
    const attempt = async (): Promise<Answer<Value>> => {
      const response = await fetch(new URL(path, this.origin), {
        method: method ?? (body ? "POST" : "GET"),
        headers: {
          "accept-language": this.lang,
          ...(body && { "content-type": "application/json" }),
          ...(token && { authorization: `Bearer ${asHeader(token)}` }),
        },
        body: body && JSON.stringify(body),
        ...(keepalive && { keepalive }),
        signal: this.signal ?? AbortSignal.timeout(timeoutMs),
      });
      const answerType = response.headers.get("content-type") ?? "";
      if (response.ok && answerType.startsWith(type)) return { ok: true, value: await read(response) };
      if (!answerType.startsWith("application/problem+json")) return this.unreachable();
      return { ok: false, problem: (await response.json()) as Problem };
    };

    const giveUpAt = Date.now() + 2 * REQUEST_TIMEOUT_MS;
    for (let tries = 0; ; tries++) {
      const answer = await attempt().catch(() => this.unreachable());
      const delay = retry && Date.now() < giveUpAt ? RETRY_DELAYS_MS[tries] : undefined;
      if (answer.ok || delay === undefined || ![0, 500].includes(answer.problem.status)) return answer;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }

  private unreachable(): Answer<never> {
    const detail = `${UNREACHABLE[this.lang]} ${this.origin}.`;
    return { ok: false, problem: { title: "Unreachable", status: 0, code: "unreachable", detail } };
  }
}
