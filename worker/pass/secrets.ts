// The secrets that stand for a token: a pass, which rides in a link, and a recovery code, which is typed.
import { chacha20 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { createChance, sha256Hex } from "../../engine/chance.ts";
import { CODE_ALPHABET } from "../../engine/room-code.ts";
import { deriveSecret } from "../durable/credentials.ts";

/** Twenty signs hold 99 bits. */
const GROUPS = 5;
const SIGNS_A_GROUP = 4;
/** A secret seals one token and nothing else, so no key meets this twice. */
const NONCE = new Uint8Array(12);

export function makePass(token: string, key: string): string {
  return deriveSecret("pass", `${token}:${key}`);
}

export function makeRecoveryCode(token: string, key: string): string {
  const signs = createChance(deriveSecret("recovery-code", `${token}:${key}`))("signs");
  const group = (): string =>
    Array.from({ length: SIGNS_A_GROUP }, () => CODE_ALPHABET[signs.below(CODE_ALPHABET.length)]).join("");
  return Array.from({ length: GROUPS }, group).join("-");
}

/** Reads a secret as people type or paste it: in any case, with any spaces or punctuation, or in its link. */
export function readSecret(text: string): string {
  const typed = text.normalize("NFKC");
  return (/#\w+=(\w+)/.exec(typed)?.[1] ?? typed).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A secret opens nothing outside its `scope`, and is not spent by a try there. */
export function secretId(scope: string, secret: string): string {
  return sha256Hex(`secret-id:${scope}:${readSecret(secret)}`);
}

/** The server keeps no token that it could read by itself. */
export function seal(token: string, secret: string): string {
  return bytesToHex(cipher(secret, utf8ToBytes(token)));
}

export function unseal(sealed: string, secret: string): string {
  return new TextDecoder().decode(cipher(secret, hexToBytes(sealed)));
}

function cipher(secret: string, bytes: Uint8Array): Uint8Array {
  return chacha20(hexToBytes(sha256Hex(`seal:${readSecret(secret)}`)), NONCE, bytes);
}
