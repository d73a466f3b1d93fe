import { type Answer, Api } from "../client/api.ts";
import { PlayerApi } from "../client/players.ts";
import { RoomApi } from "../client/rooms.ts";
import type { GameTypes } from "../engine/game.ts";
import type { Lang } from "../words/language.ts";
import type { LocalRuntime } from "../worker/api/contract.ts";
import { accepted, Refusal } from "./refusal.ts";

export type ApiCall<T extends GameTypes, Value> = (api: Api<T>) => Promise<Answer<Value>>;

/** Somewhere to play: a deployment, or the data folder's embedded runtime. */
export interface Server {
  /** How a saved seat names it: its origin, or null for the data folder's own. */
  readonly name: string | null;
  /** Settles once the server answers, and fails if it does not. */
  ensure(): Promise<unknown>;
  /** The API, once the server is up. */
  api<T extends GameTypes>(): Promise<Api<T>>;
  /** The value of a request. A problem is thrown as a `Refusal`. */
  ask<Value, T extends GameTypes = GameTypes>(question: ApiCall<T, Value>): Promise<Value>;
}

export function askPlayers<Value>(
  server: Server,
  question: (api: PlayerApi) => Promise<Answer<Value>>,
): Promise<Value> {
  return server.ask(({ origin, lang }) => question(new PlayerApi(origin, lang)));
}

export function askRooms<Value>(
  server: Server,
  question: (api: RoomApi) => Promise<Answer<Value>>,
): Promise<Value> {
  return server.ask(({ origin, lang }) => question(new RoomApi(origin, lang)));
}

export const NO_SERVER: Record<Lang, (origin: string) => string> = {
  en: (origin) => `No Sobremesa server answers at ${origin}.`,
  es: (origin) => `Ningún servidor de Sobremesa responde en ${origin}.`,
  ca: (origin) => `Cap servidor de Sobremesa respon a ${origin}.`,
};

export class RemoteServer implements Server {
  constructor(
    readonly name: string,
    private readonly lang: Lang,
  ) {}

  async ensure(): Promise<void> {
    if (typeof (await identify(this.name)) === "string") {
      throw new Refusal(NO_SERVER[this.lang](this.name), "unreachable");
    }
  }

  async api<T extends GameTypes>(): Promise<Api<T>> {
    return new Api(this.name, this.lang);
  }

  async ask<Value, T extends GameTypes>(question: ApiCall<T, Value>): Promise<Value> {
    return accepted(await question(await this.api()));
  }
}

/** What is at an origin: a Sobremesa server, some other program, one that takes too long to say, or nothing. */
export type Identity = { instance: string | null; runtime?: LocalRuntime } | "stranger" | "slow" | "silence";

const IDENTIFY_TIMEOUT_MS = 5000;
const RUNTIME_HEADER = "sobremesa-runtime";

export async function identify(origin: string): Promise<Identity> {
  const signal = AbortSignal.timeout(IDENTIFY_TIMEOUT_MS);
  try {
    const response = await fetch(`${origin}/api/server`, { headers: { [RUNTIME_HEADER]: "?" }, signal });
    const body = await response.text();
    if (response.status >= 500) return "silence";
    const { name, instance } = JSON.parse(body) ?? {};
    const runtime = JSON.parse(response.headers.get(RUNTIME_HEADER) ?? "null") ?? undefined;
    return name === "sobremesa" ? { instance, runtime } : "stranger";
  } catch (error) {
    if (signal.aborted) return "slow";
    return error instanceof SyntaxError ? "stranger" : "silence";
  }
}
