import type { MatchEvent } from "../../game.ts";
import { SEATS } from "../../seat.ts";
import { boardRules } from "../fleet.ts";
import type { Options } from "../options.ts";
import type { Battleship } from "../types.ts";
import { hint } from "./hint.ts";
import type { Review } from "./schema.ts";

export function review(options: Options, events: MatchEvent<Battleship>[]): Review {
  const rules = boardRules(options);
  const seats = SEATS.map((seat) => {
    const fired = events.flatMap((event) => (event.type === "shot" && event.seat === seat ? event : []));
    const shots = fired.map(({ seq, cell, result }, index) => {
      const { move, chances } = hint(rules, fired.slice(0, index));
      const chance = chances[cell] ?? 0;
      const best = { cell: move.cell, chance: chances[move.cell] ?? 0 };
      return { seq, cell, result, chance, best, wasted: chance === 0 };
    });
    const hits = shots.filter(({ result }) => result !== "miss").length;
    const expectedHits = shots.reduce((sum, { chance }) => sum + chance, 0);
    const onOffer = shots.reduce((sum, { best }) => sum + best.chance, 0);
    const wasted = shots.filter((shot) => shot.wasted).length;
    const accuracy = onOffer ? expectedHits / onOffer : 1;
    return { seat, shots, hits, expectedHits, luck: hits - expectedHits, accuracy, wasted };
  });
  return { seats };
}
