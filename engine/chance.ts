import { chacha20 } from "@noble/ciphers/chacha.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Stream {
  /** A whole number in [0, limit), each equally likely. */
  below(limit: number): number;
  /** A number in [0, 1). */
  random(): number;
}

/** Opens, from its start, the stream of a match's seed that has this name. */
export type Chance = (name: string) => Stream;

const WORD_RANGE = 2 ** 32;
const NONCE = new Uint8Array(12);
const BLOCK_BYTES = 64;
const MAX_BLOCKS_AT_ONCE = 64;

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/**
 * A stream is the ChaCha20 keystream under the key HMAC-SHA-256(seed, name), read as little-endian
 * 32-bit words. Stored matches depend on this, so it never changes within a format version.
 */
export function createChance(seed: string): Chance {
  return (name) => {
    const nextWord = words(() => hmac(sha256, utf8ToBytes(seed), utf8ToBytes(name)));
    return {
      below(limit) {
        // Words in the last, partial run of `limit` values would favour small numbers.
        const unbiased = WORD_RANGE - (WORD_RANGE % limit);
        let word = nextWord();
        while (word >= unbiased) word = nextWord();
        return word % limit;
      },
      random: () => nextWord() / WORD_RANGE,
    };
  };
}

/** Most streams give one word or none, so the key waits for the first and the buffer starts small. */
function words(makeKey: () => Uint8Array): () => number {
  let key: Uint8Array | undefined;
  let buffer: DataView = new DataView(new ArrayBuffer(0));
  let offset = 0;
  let blocksRead = 0;
  return () => {
    if (offset === buffer.byteLength) {
      key ??= makeKey();
      const blocks = Math.min(blocksRead + 1, MAX_BLOCKS_AT_ONCE);
      const bytes = chacha20(key, NONCE, new Uint8Array(blocks * BLOCK_BYTES), undefined, blocksRead);
      buffer = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      blocksRead += blocks;
      offset = 0;
    }
    offset += 4;
    return buffer.getUint32(offset - 4, true);
  };
}
