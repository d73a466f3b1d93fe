import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { sha256Hex } from "../../engine/chance.ts";

const ID_BYTES = 8;
const SECRET_BYTES = 16;
const SEED_BYTES = 32;

export const ID_PATTERN = new RegExp(`^[0-9a-f]{${ID_BYTES * 2}}$`);

export function newSecret(): string {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

export function newSeed(): string {
  return bytesToHex(randomBytes(SEED_BYTES));
}

// Tokens are stored only as hashes. One that has to be given out twice is derived from what its owner sent.

export function deriveSecret(purpose: string, from: string): string {
  return sha256Hex(`${purpose}:${from}`).slice(0, SECRET_BYTES * 2);
}

export function deriveId(purpose: string, from: string): string {
  return sha256Hex(`${purpose}:${from}`).slice(0, ID_BYTES * 2);
}

export function joinToken(invite: string, key: string): string {
  return deriveSecret("join", `${invite}:${key}`);
}

/** A player's token serves many matches, and each must get an invite of its own. */
export function playerInvite(id: string, token: string): string {
  return deriveSecret("player-invite", `${id}:${token}`);
}

export function rematchToken(token: string): string {
  return deriveSecret("rematch-token", token);
}

/** Derived, so that both seats reach one match however their requests interleave. */
export function rematchId(id: string, withdrawnOffers: number): string {
  return deriveId("rematch-id", withdrawnOffers > 0 ? `${id}:${withdrawnOffers}` : id);
}

/** The prefix spares every other token a look for its player. */
export function playerToken(key: string): string {
  return `p${deriveSecret("player-token", key)}`;
}

/** A player's id is the hash of their token's stem, so a match knows the token without asking the player. */
export function playerIdOf(token: string | undefined): string | undefined {
  const stem = token && stemOf(token);
  return stem && /^p[0-9a-f]{32}$/.test(stem) ? sha256Hex(stem) : undefined;
}

// Release 1.1.0 put tokens in links, which browsers remember. Such a token is replaced by a longer one that starts
// with it. Both work until the longer is made the only one, so a lost answer locks nobody out.

export function lengthen(token: string): string {
  return `${token}.${newSecret()}`;
}

export function stemOf(token: string): string {
  return token.replace(/\.[0-9a-f]{32}$/, "");
}

/** Nothing for a token that has not been lengthened. */
export function longerTokenHash(token: string): string | undefined {
  return token === stemOf(token) ? undefined : sha256Hex(token);
}

/** For a token that has the player's id. `tokenHash` is there once only a longer one will do. */
export function opens(token: string | undefined, { tokenHash }: { tokenHash?: string }): boolean {
  return tokenHash === undefined || tokenHash === sha256Hex(token ?? "");
}
