import { describe, expect, test } from "vitest";
import { quickRandom } from "../../engine/quick-random.ts";
import { entrantsOf, pairArena, pairRoundRobin, pairSwiss } from "../../worker/room/pairing.ts";
import { rank } from "../../worker/room/standings.ts";

const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 30, 31, 64, 101, 199, 200];

/** A tournament with results drawn from a seed. */
function tournament(size, seed) {
  const random = quickRandom(seed);
  const ids = Array.from({ length: size }, (_, index) => `m${index}`);
  const [matches, byes] = [[], []];
  const standings = () => rank(ids, { matches, byes });
  return {
    random,
    matches,
    standings,
    ranked: () => entrantsOf(standings(), matches, byes),
    inOrder: () =>
      entrantsOf(
        ids.map((id) => ({ id, points: 0 })),
        matches,
        byes,
      ),
    /** Gives those who were left out. */
    play(entrants, pairs) {
      const paired = pairs.flat();
      expect(new Set(paired).size).toBe(paired.length);
      for (const pair of pairs) {
        const members = pair.map(({ id }) => id);
        matches.push({ members, status: "ended", winner: members[Math.floor(random() * 2.2)] ?? null });
      }
      const idle = entrants.filter((entrant) => !paired.includes(entrant));
      byes.push(...idle.map(({ id }) => ({ member: id })));
      return idle;
    },
  };
}

const haveMet = (a, b) => a.opponents.includes(b.id);

/** By trying every way, which owes nothing to the matching library. */
function canPairAfresh([first, ...rest]) {
  return (
    !first ||
    rest.some((other) => !haveMet(first, other) && canPairAfresh(rest.filter((one) => one !== other)))
  );
}

describe.each(SIZES)("%i members", (size) => {
  test("Swiss: no repeat while one is avoidable, no second bye, and first shots evened out", () => {
    for (let seed = 0; seed < (size <= 12 ? 10 : 1); seed++) {
      const event = tournament(size, seed);
      const usual = Math.ceil(Math.log2(size));
      for (let round = 1; round <= (size <= 12 ? size : usual); round++) {
        const entrants = event.ranked();
        const pairs = pairSwiss(entrants);
        if (pairs.some(([a, b]) => haveMet(a, b)))
          expect(size <= 12 && !canPairAfresh(pairs.flat())).toBe(true);
        expect(event.play(entrants, pairs)).toEqual(
          size % 2 ? [entrants.findLast(({ byes }) => byes === 0)] : [],
        );
        if (round === usual)
          expect(Math.max(...event.ranked().map(({ lead }) => Math.abs(lead)))).toBeLessThanOrEqual(2);
      }
    }
  });

  test("round robin: everyone meets everyone once, in the fewest rounds", () => {
    const event = tournament(size, size);
    const needed = size - 1 + (size % 2);
    const rounds = size <= 31 ? needed : 3;
    for (let round = 0; round < rounds; round++) {
      const entrants = event.inOrder();
      expect(event.play(entrants, pairRoundRobin(entrants, round))).toHaveLength(size % 2);
    }
    for (const { opponents, lead } of event.inOrder()) {
      expect(new Set(opponents).size).toBe(opponents.length);
      if (rounds === needed) expect([opponents.length, Math.abs(lead) <= 1]).toEqual([size - 1, true]);
    }
  });

  test("arena: all who are free are paired, and not with their last opponent if there is another", () => {
    const event = tournament(size, size);
    for (let round = 0; round < 4; round++) {
      const free = event.inOrder().filter(() => event.random() < 0.8);
      const pairs = pairArena(free, () => true);
      expect(pairs).toHaveLength(Math.floor(free.length / 2));
      if (free.length > 4) expect(pairs.filter(([a, b]) => a.opponents.at(-1) === b.id)).toEqual([]);
      event.play(free, pairs);
    }
  });
});

test("in Swiss, equal scores meet", () => {
  const entrants = [2, 2, 1, 1, 1, 1, 0, 0].map((points, index) => ({
    id: `${index}`,
    points,
    opponents: [],
    lead: 0,
    byes: 0,
  }));
  expect(pairSwiss(entrants).map(([a, b]) => a.points - b.points)).toEqual([0, 0, 0, 0]);
});

test("a round robin that people come to and go from still repeats nobody, and ends", () => {
  const event = tournament(9, 1);
  for (let round = 0; round < 100; round++) {
    const present = event.inOrder().filter(() => round > 8 || event.random() < 0.7);
    event.play(present, pairRoundRobin(present, round));
  }
  expect(new Set(event.matches.map(({ members }) => members.toSorted().join())).size).toBe(36);
  expect(event.matches).toHaveLength(36);
});

describe("a Swiss whose members come and go", () => {
  test.each([5, 7, 9, 10])("of %i: the bye forces no repeat, and goes to no latecomer", (size) => {
    for (let seed = 0; seed < 40; seed++) {
      const event = tournament(size, seed);
      for (let round = 1; round <= 5; round++) {
        const entrants = event.ranked().filter(() => event.random() < 0.7);
        const seasoned = entrants.filter(({ opponents }) => opponents.length > 0);
        const pool = seasoned.length > 0 ? seasoned : entrants;
        const due = pool.filter(({ byes }) => byes === Math.min(...pool.map((one) => one.byes)));
        const harmless = due.findLast((one) => canPairAfresh(entrants.filter((other) => other !== one)));
        const pairs = pairSwiss(entrants);
        const idle = event.play(entrants, pairs);
        expect(idle).toHaveLength(entrants.length % 2);
        for (const one of idle) expect(harmless ? [harmless] : due).toContain(one);
        const isAvoidable = idle.length > 0 ? harmless !== undefined : canPairAfresh(entrants);
        expect(pairs.some(([a, b]) => haveMet(a, b))).toBe(!isAvoidable);
      }
    }
  });
});

test.each([0, 1, 2, 3, 4])(
  "a round robin gives a latecomer a match, wherever its schedule stands (%i)",
  (round) => {
    const event = tournament(5, round);
    const early = event.inOrder().slice(0, 4);
    event.play(early, pairRoundRobin(early, 0));
    const pairs = pairRoundRobin(event.inOrder(), round);
    expect(pairs.flat().map(({ id }) => id)).toContain("m4");
    expect(pairs).toHaveLength(2);
  },
);
