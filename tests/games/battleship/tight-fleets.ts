/** A fleet that is known to fit, because it is what came of dropping ships on a board until none would go. */
export function crammedRules(size, touching, shortest, longest, random) {
  const taken = new Set();
  const counts = new Map();
  const margin = touching ? 0 : 1;
  const block = (column, row, width, height) =>
    Array.from(
      { length: width * height },
      (_, i) => `${column + (i % width)},${row + Math.floor(i / width)}`,
    );
  let ships = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      for (let attempt = 0; attempt < 30 && ships < 100; attempt++) {
        const length = shortest + Math.floor(random() * (longest - shortest + 1));
        const [width, height] = random() < 0.5 ? [length, 1] : [1, length];
        if (column + width > size || row + height > size) continue;
        const cells = block(column, row, width + margin, height + margin);
        if (cells.some((cell) => taken.has(cell))) continue;
        for (const cell of cells) taken.add(cell);
        counts.set(length, (counts.get(length) ?? 0) + 1);
        ships++;
      }
    }
  }
  return { size, touching, fleet: fleetOf([...counts].map(([length, count]) => [count, length])) };
}

/** From pairs of count and size. */
export function fleetOf(kinds) {
  return kinds.map(([count, size]) => ({ name: `ship ${size}`, count, size }));
}
