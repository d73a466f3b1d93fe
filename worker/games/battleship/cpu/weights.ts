/** For lying in some cover of a ship of two cells, or in every one; and there, for its chance once more. */
export interface CoverWeights {
  some: number;
  every: number;
  byChance: number;
}

/** How much each merit of a cell counts. One that is left out is not worked out at all. */
export interface Weights {
  /** The chance of finding a ship: the shortest, one a cell longer, and so on. The last serves for the rest. */
  byLength: number[];
  cover?: CoverWeights;
  /** See `neglect`: for a ship of two cells, and for the next shortest. */
  pairNeglect?: number;
  neglect?: number;
  lattice?: number;
  /** For each neighbour that could still hold the shortest ship. */
  sides?: number;
  corners?: number;
  rim?: number;
  sinking?: number;
  followUp?: number;
}

/**
 * Found by random search over half a million classic matches. A "pair" is a ship of two cells: most matches
 * end with the hunt for one. While finishing off a ship, the chance of hitting it again counts 1, and
 * the other merits say what a miss would at least do for the hunt.
 */
export const WEIGHTS = {
  huntWithPair: {
    byLength: [0.2, 0.32, 0.1],
    cover: { some: 0.085, every: 0.09, byChance: 0.52 },
    pairNeglect: -0.68,
    neglect: 0.37,
    lattice: 0.037,
    sides: 0.005,
    corners: -0.01,
    rim: -0.017,
  },
  huntPairAlone: { byLength: [0.15], cover: { some: 0.03, every: 0, byChance: 0.36 }, pairNeglect: -0.66 },
  hunt: { byLength: [0.32, 0.08], lattice: 0.03, sides: 0.005 },
  finishWithPair: {
    byLength: [0.14, 0.52, 0.19],
    cover: { some: 0, every: 0.16, byChance: 0 },
    lattice: 0.058,
    corners: -0.015,
    sinking: 0.2,
    followUp: 0.25,
  },
  finish: { byLength: [0.72, 0.33, 0.04], lattice: 0.077, corners: -0.018, sinking: 0.17, followUp: 0.22 },
} satisfies Record<string, Weights>;
