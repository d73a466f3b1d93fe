import { createCipheriv, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { createChance } from "../../engine/chance.ts";

function wordsByNode(seed, name, count) {
  const key = createHmac("sha256", seed).update(name).digest();
  const bytes = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(count * 4));
  return Array.from({ length: count }, (_, index) => bytes.readUInt32LE(index * 4));
}

test("a stream is the ChaCha20 keystream that the manual describes", () => {
  const stream = createChance("llavor ñ")("card/1");
  const words = wordsByNode("llavor ñ", "card/1", 5000);
  expect(words.map(() => stream.random() * 2 ** 32)).toEqual(words);
});

test("a draw skips the words that would favour small numbers", () => {
  const limit = 3_000_000_000;
  const fair = wordsByNode("seed", "name", 100).filter((word) => word < limit);
  const stream = createChance("seed")("name");
  expect(fair.length).toBeLessThan(100);
  expect(fair.map(() => stream.below(limit))).toEqual(fair);
});
