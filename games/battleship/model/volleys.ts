// A salvo is several `shot` events, which people see and hear as one thing.
import type { MatchEvent } from "../../../engine/game.ts";
import type { Options } from "./options.ts";
import type { Battleship } from "./types.ts";

export type ShotEvent = Extract<MatchEvent<Battleship>, { type: "shot" }>;

/** The shots of each move that fired: one, or a salvo's. */
export function volleysIn(
  events: MatchEvent<Battleship>[],
  { salvo }: Pick<Options, "salvo">,
): ShotEvent[][] {
  const volleys: ShotEvent[][] = [];
  for (const event of events) {
    if (event.type !== "shot") continue;
    const volley = volleys.at(-1);
    const last = volley?.at(-1);
    if (salvo && last?.seat === event.seat && last.seq === event.seq - 1) volley?.push(event);
    else volleys.push([event]);
  }
  return volleys;
}
