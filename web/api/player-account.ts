// Makes and changes this browser's player. A game's page loads it on demand, so no first move waits for it.
import { type Answer, randomKey } from "../../client/http.ts";
import { PlayerApi } from "../../client/players.ts";
import type { Account } from "../../worker/api/contract.ts";
import { keep, keptMatches } from "../storage/matches.ts";
import { dropPlayer, type KeptPlayer, keepPlayer, keptPlayer } from "../storage/player.ts";
import { discard, load, save } from "../storage/storage.ts";
import { lang } from "../ui/language.ts";

/** Stored before asking for a player: sent again, from any tab, it gets the same one. */
const MAKING_KEY = "playerKey";

export const playerApi = new PlayerApi(location.origin, lang);

/** This browser's player, who is made if there is none. */
export async function ensurePlayer(): Promise<Answer<KeptPlayer>> {
  const kept = keptPlayer();
  if (kept) return { ok: true, value: kept };
  const key = load<string>(MAKING_KEY) ?? randomKey();
  save(MAKING_KEY, key);
  const made = await playerApi.create({}, key);
  // Another tab got there first, or wrote its own key at the same instant.
  if (keptPlayer() || load(MAKING_KEY) !== key) return ensurePlayer();
  if (made.ok) keepAccount(made.value.token, made.value);
  // A 409 is a key whose player has since been deleted.
  if (made.ok || made.problem.status === 409) discard(MAKING_KEY);
  return made.ok ? ensurePlayer() : made;
}

export function keepAccount(token: string, { player, hasRecoveryCode }: Account): void {
  keepPlayer({ token, name: player.name, hasRecoveryCode });
}

/** Makes a call with the player's token. One who was deleted on another device gives way to a new one. */
export async function asPlayer<Value>(
  call: (token: string) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const attempt = async (): Promise<Answer<Value>> => {
    const player = await ensurePlayer();
    if (!player.ok) return player;
    const answer = await call(player.value.token);
    if (isTurnedAway(answer)) dropPlayer(player.value.token);
    return answer;
  };
  const answer = await attempt();
  return isTurnedAway(answer) ? attempt() : answer;
}

/** An empty name is no name. */
export function namePlayer(name: string): Promise<Answer<KeptPlayer>> {
  return asPlayer(async (token) => {
    const answer = await playerApi.rename(token, name);
    if (!answer.ok) return answer;
    const player = { ...keptPlayer(), token, name: answer.value.player.name };
    if (keptPlayer()?.token === token) keepPlayer(player);
    return { ok: true, value: player };
  });
}

/** Gives the player the seats that were taken with none. What fails is tried again at the next match. */
export async function takeSeatsAlong(): Promise<void> {
  const seats = keptMatches().flatMap(({ id, token, claimed }) =>
    token && claimed === undefined ? { id, token } : [],
  );
  if (seats.length === 0) return;
  const answer = await asPlayer((token) => playerApi.claim(token, seats));
  if (answer.ok) for (const { id } of seats) keep(id, { claimed: answer.value.claimed.includes(id) });
}

export function isTurnedAway(answer: Answer<unknown>): boolean {
  return !answer.ok && answer.problem.code === "wrong_token";
}
