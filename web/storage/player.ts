// The player whom this browser plays as. What makes and changes them is in player-account.ts.
import { discard, load, loadAll, reloadUnless, save, wipe } from "./storage.ts";

export interface KeptPlayer {
  token: string;
  /** As last heard from the server. */
  name: string | null;
  hasRecoveryCode?: true;
}

const STORED = "player";
const ASIDE_GROUP = "playerAside.";
const BOT_GROUP = "bot.player.";

/** The token that this tab last acted on. */
let inUse: string | undefined;

export function keptPlayer(): KeptPlayer | undefined {
  const player = load<KeptPlayer>(STORED);
  inUse ??= player?.token;
  return player;
}

export function keepPlayer(player: KeptPlayer): void {
  inUse = player.token;
  save(STORED, player);
}

/** Takes the token, since another tab may already have put a new player in this one's place. */
export function dropPlayer(token: string): void {
  if (keptPlayer()?.token === token) discard(STORED);
  inUse = undefined;
}

/** Takes the player out of this browser, with all else that they left in it. */
export function forgetUser(): void {
  wipe();
  inUse = undefined;
}

/** Each name in the workshop is a player of its own, so that two tabs can seat two bots. */
export function keptBotToken(name: string): string | undefined {
  return load<string>(BOT_GROUP + name);
}

export function keepBotToken(name: string, token: string): void {
  save(BOT_GROUP + name, token);
}

export function keptBotTokens(): string[] {
  return loadAll(BOT_GROUP);
}

/** Those who gave way to someone else at this browser, and may come back to it. */
export function playersAside(): KeptPlayer[] {
  return loadAll(ASIDE_GROUP);
}

/** Makes way for one who was set aside before or, with none, for a new player. */
export function setPlayerAside(next?: KeptPlayer): void {
  const player = keptPlayer();
  if (player) {
    save(ASIDE_GROUP + player.token, player);
    dropPlayer(player.token);
  }
  if (!next) return;
  keepPlayer(next);
  discard(ASIDE_GROUP + next.token);
}

export function reloadWhenPlayerLeaves(): void {
  reloadUnless(() => keptPlayer()?.token === inUse);
}
