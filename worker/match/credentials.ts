import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { sha256Hex } from "../../engine/chance.ts";

const ID_BYTES = 8;
const SECRET_BYTES = 16;
const SEED_BYTES = 32;

export const ID_PATTERN = new RegExp(`^[0-9a-f]{${ID_BYTES * 2}}$`);

export function newId(): string {
  return bytesToHex(randomBytes(ID_BYTES));
}

export function newSecret(): string {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

export function newSeed(): string {
  return bytesToHex(randomBytes(SEED_BYTES));
}

// Tokens are stored only as hashes. One that has to be given out twice is derived from what its owner sent.

export function joinToken(invite: string, key: string): string {
  return sha256Hex(`join:${invite}:${key}`).slice(0, SECRET_BYTES * 2);
}

export function rematchToken(token: string): string {
  return sha256Hex(`rematch-token:${token}`).slice(0, SECRET_BYTES * 2);
}

/** Derived, so that both seats reach one match however their requests interleave. */
export function rematchId(id: string): string {
  return sha256Hex(`rematch-id:${id}`).slice(0, ID_BYTES * 2);
}
