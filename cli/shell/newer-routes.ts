// The routes that came after 1.0.0, which a server of that version does not have.
import type { Answer, Api } from "../../client/api.ts";
import { PlayerApi } from "../../client/players.ts";
import { RoomApi } from "../../client/rooms.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { ApiCall, Server } from "./server.ts";
import { WORDS } from "./words.ts";

export function askNewer<Value, T extends GameTypes = GameTypes>(
  server: Server,
  question: ApiCall<T, Value>,
): Promise<Value> {
  return server.ask(async (api: Api<T>) => {
    const answer = await question(api);
    if (answer.ok || answer.problem.code !== "no_such_route") return answer;
    return { ok: false, problem: { ...answer.problem, detail: WORDS[api.lang].olderServer(api.origin) } };
  });
}

export function askPlayers<Value>(
  server: Server,
  question: (api: PlayerApi) => Promise<Answer<Value>>,
): Promise<Value> {
  return askNewer(server, ({ origin, lang }) => question(new PlayerApi(origin, lang)));
}

export function askRooms<Value>(
  server: Server,
  question: (api: RoomApi) => Promise<Answer<Value>>,
): Promise<Value> {
  return askNewer(server, ({ origin, lang }) => question(new RoomApi(origin, lang)));
}
