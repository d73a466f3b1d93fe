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
 * Tuned by random search on classic and russian matches. A "pair" is a ship of two cells: most matches end
 * with the hunt for one. Once a ship is hit, the chance of hitting it again counts 1, and the other merits
 * say what a miss would at least do for the hunt.
 */
export const WEIGHTS = {
  huntWithPair: {
    byLength: [0.13, 0.37, 0.12],
    cover: { some: 0.06, every: 0.095, byChance: 0.42 },
    pairNeglect: -0.75,
    neglect: 0.46,
    lattice: 0.033,
    sides: 0.003,
    corners: -0.008,
    rim: -0.014,
  },
  huntPairAlone: { byLength: [0.2], cover: { some: 0.02, every: 0.035, byChance: 0.2 }, pairNeglect: -0.4 },
  hunt: { byLength: [0.27, 0.16], lattice: 0.042, sides: 0.009 },
  firstHitWithPair: {
    byLength: [0.26, 0.58, 0.35],
    cover: { some: 0.02, every: 0.18, byChance: -0.05 },
    neglect: -0.3,
    lattice: 0.09,
    corners: 0.01,
    rim: 0.03,
    sinking: 0.3,
    followUp: 0.14,
  },
  firstHit: { byLength: [0.56, 0.36, 0.1], lattice: 0.1, sinking: 0.1, followUp: 0.22 },
  finishWithPair: {
    byLength: [-0.15, 0.68, 0.48],
    cover: { some: 0.05, every: 0.15, byChance: 0.12 },
    corners: -0.05,
    sinking: 0.16,
  },
  finish: { byLength: [1, 0.39, 0], lattice: 0.04, corners: -0.035, followUp: 0.18 },
  // Where ships cannot touch, a sunk ship clears the water around it, so a miss there helps no hunt.
  finishApart: { byLength: [0] },
  // There too, a ship of one cell is likeliest where it takes least room from the others.
  huntSinglesApart: { byLength: [1], sides: -0.11, corners: -0.11 },
} satisfies Record<string, Weights>;

/** What the hits of a salvo are worth, beside 1 for a hit on a wounded ship. */
export interface SalvoWeights {
  /** A first hit on a ship. */
  findShortest: number;
  findLonger: number;
  /** A further hit on a ship that the same salvo finds. */
  hitAgain: number;
  /** More for the hit that sinks, which costs the opponent a shot every turn; a little for those before it. */
  sinking: number;
  lattice: number;
}

/** Tuned by random search on classic and flota matches. */
export const SALVO_WEIGHTS = {
  usual: { findShortest: 1.65, findLonger: 1.3, hitAgain: 0.25, sinking: 0.7, lattice: 0.17 },
  // The search for ships of one cell will turn up the others anyway, so all that counts is to sink them early.
  withSingles: { findShortest: 1.65, findLonger: 0.8, hitAgain: 0.5, sinking: 1.5, lattice: 0.08 },
} satisfies Record<string, SalvoWeights>;
