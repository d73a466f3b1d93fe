import { quickRandom } from "../../engine/quick-random.ts";
import type { Steps } from "../../engine/steps.ts";
import { createCpu } from "./cpu/index.ts";
import type { BoardRules, Ship } from "./model/fleet.ts";
import { resolveShot, type Shot } from "./model/marks.ts";
import type { Win } from "./model/player-schema.ts";
import { placeFleet } from "./placement/place.ts";

/** About 45 classic fleets, which puts the mean within a shot or two. A larger board gets fewer. */
const SHOTS_SPENT = 2000;

/** The mean number of shots that `hard` takes to sink a random fleet under a win's rules. It never varies. */
export function* parShots({
  size,
  touching,
  lengths,
}: Pick<Win, "size" | "touching" | "lengths">): Steps<number | undefined> {
  const fleet = [...new Set(lengths)].map((length) => ({
    name: `${length}`,
    count: lengths.filter((other) => other === length).length,
    size: length,
  }));
  const rules = { size, touching, fleet };
  const random = quickRandom(size);
  let shots = 0;
  let fleets = 0;
  for (; shots < SHOTS_SPENT; fleets++) {
    yield shots / SHOTS_SPENT;
    const ships = placeFleet(rules, random);
    // Only a hand may have managed to lay out a very tight fleet.
    if (!ships.ok) return undefined;
    shots += shotsToSink(rules, ships.value, random);
  }
  return shots / fleets;
}

function shotsToSink(rules: BoardRules, ships: Ship[], random: () => number): number {
  const cpu = createCpu({ rules, level: "hard", random });
  const shots: Shot[] = [];
  const wasHit = (cell: string): boolean => shots.some((shot) => shot.cell === cell);
  while (shots.filter(({ ship }) => ship).length < ships.length)
    shots.push(resolveShot(ships, cpu.aim(shots), wasHit));
  return shots.length;
}
