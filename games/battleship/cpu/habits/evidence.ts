/** How often something was so, out of how many times, and how often it would be by chance. */
export interface Sightings {
  seen: number;
  of: number;
  byChance: number;
}

/** Added to both sides of the sightings, so that "always so far" never becomes "always". */
const BENEFIT_OF_THE_DOUBT = 0.15;
const CERTAINTY = 1e-6;

/** How much better a habit explains the sightings than chance does, as the log of a likelihood ratio. */
export function evidence({ seen, of, byChance }: Sightings): number {
  if (!(of > 0 && byChance > CERTAINTY && byChance < 1 - CERTAINTY)) return 0;
  return surprise(seen, of * byChance) + surprise(of - seen, of * (1 - byChance));
}

function surprise(seen: number, expected: number): number {
  return seen > CERTAINTY ? seen * Math.log(seen / expected) : 0;
}

/** The chance that a habit is real. It is a half when the evidence just meets the burden of proof. */
export function credence(evidence: number, burden: number): number {
  return 1 / (1 + Math.exp(burden - evidence));
}

/** By how much the sightings multiply the odds of being so again, going only as far as they are believed. */
export function oddsFactor(sightings: Sightings, burden: number): number {
  const strength = evidence(sightings);
  if (strength <= 0) return 1;
  const { seen, of, byChance } = sightings;
  const belief = credence(strength, burden);
  const byHabit = (seen + BENEFIT_OF_THE_DOUBT) / (of + 2 * BENEFIT_OF_THE_DOUBT);
  const rate = belief * byHabit + (1 - belief) * byChance;
  return (rate / (1 - rate)) * ((1 - byChance) / byChance);
}
