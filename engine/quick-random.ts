/**
 * A small seeded generator of numbers in [0, 1), for searches and estimates that should repeat and
 * hide nothing. Whatever a player must not foresee comes from `Chance`.
 */
export function quickRandom(seed: number): () => number {
  let counter = seed;
  return () => {
    // A counter stepped by the golden ratio, through MurmurHash3's mixing constants.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
