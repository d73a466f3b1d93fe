import { quickRandom } from "../../../engine/quick-random.ts";
import { spread } from "../inference/berths.ts";
import type { Chart } from "../inference/chart.ts";
import { add, at, zeros } from "../inference/numbers.ts";
import type { Odds } from "../inference/odds.ts";
import { Dealer } from "./dealer.ts";
import { elbowRoom, findTwins, learn, type Tally } from "./favour.ts";
import { lookAhead } from "./lookahead.ts";
import { listSlots } from "./slots.ts";
import type { Symmetry } from "./symmetry.ts";

/** The same shots always give the same chances, in the page as on the server. */
const SEED = 1;
const FIRST_ROUND = 400;
const GROWTH = 1.6;
/** The lookahead is weighed again in every round, and must leave steps for dealing. */
const SHARE_TO_LOOK_AHEAD = 0.1;

interface Sample {
  /** How many evenly drawn layouts would tell as much: the effective sample size. */
  worth: number;
  /** How many of those have a ship on each cell. */
  shipsOn: number[];
}

/**
 * Importance sampling, in rounds that each teach the next what to favour, until the sample is worth enough
 * or the steps run out. Gives nothing if the fleet cannot cover the hits.
 */
export function sampleLayouts(
  chart: Chart,
  odds: Odds,
  symmetries: Symmetry[],
  limits: { worth: number; steps: number },
): Sample | undefined {
  const slots = listSlots(chart);
  const favour = elbowRoom(chart, slots, odds);
  const sample = { worth: 0, shipsOn: zeros(chart.size ** 2) };
  const lookahead = lookAhead(chart, slots, favour, limits.steps * SHARE_TO_LOOK_AHEAD);
  if (!lookahead) return sample;
  lookahead.weigh(favour);
  if (lookahead.start.ways[0] === 0) return undefined;

  const dealer = new Dealer(chart, slots, lookahead, quickRandom(SEED));
  const twins = findTwins(slots, symmetries);
  let deals = FIRST_ROUND;
  while (sample.worth < limits.worth && dealer.steps < limits.steps) {
    dealer.favour(favour);
    const round = dealRound(dealer, deals, limits.steps, slots.berths.length);
    sample.worth += round.worth;
    slots.berths.forEach((berth, slot) => {
      if (berth) spread(berth, at(round.found, slot), sample.shipsOn);
    });
    learn(favour, slots, twins, round);
    const dealsToGo = (deals * (limits.worth - sample.worth)) / round.worth;
    deals = Math.min(deals * GROWTH, FIRST_ROUND + dealsToGo);
  }
  return sample;
}

function dealRound(
  dealer: Dealer,
  deals: number,
  maxSteps: number,
  slots: number,
): Tally & { worth: number } {
  const tried = new Array<number>(slots).fill(0.5).fill(0);
  const weights = tried.slice();
  let total = 0;
  let squares = 0;
  for (let deal = 0; deal < deals && dealer.steps < maxSteps; deal++) {
    const weight = dealer.deal();
    total += weight;
    squares += weight * weight;
    for (let ship = 0; ship < dealer.laid; ship++) {
      const slot = dealer.dealt[ship] as number;
      add(tried, slot, 1);
      add(weights, slot, weight);
    }
  }
  const unit = total > 0 ? total / squares : 0;
  return { tried, found: weights.map((weight) => weight * unit), worth: total * unit };
}
