// A salvo is several `shot` events, which people see and hear as one thing.
import type { MatchEvent, Voice } from "../../engine/game.ts";
import { nameSeat } from "../../engine/narrator.ts";
import { SHOT_RESULTS } from "./marks.ts";
import { RESULT_NAMES, shipName } from "./names.ts";
import type { Options } from "./options.ts";
import { texts } from "./texts.ts";
import type { Battleship } from "./types.ts";

type Told = MatchEvent<Battleship>;
export type ShotEvent = Extract<Told, { type: "shot" }>;

/** The shots of each move that fired: one, or a salvo's. */
export function volleysIn(events: Told[], { salvo }: Pick<Options, "salvo">): ShotEvent[][] {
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

/** Gives each salvo one line, and leaves the other events to `describe`. */
export function tellBySalvo(
  events: Told[],
  voice: Voice<Battleship>,
  describe: (event: Told) => string | string[],
): string[] {
  const byFirst = new Map(volleysIn(events, { salvo: true }).map((shots) => [shots[0], shots]));
  return events.flatMap((event) => {
    if (event.type !== "shot") return describe(event);
    const shots = byFirst.get(event);
    return shots ? `${nameSeat(texts, event.seat, voice)}: ${describeSalvo(shots, voice)}` : [];
  });
}

function describeSalvo(shots: ShotEvent[], { lang }: Voice<Battleship>): string {
  return SHOT_RESULTS.flatMap((result) => {
    const cells = shots
      .filter((shot) => shot.result === result)
      .map(({ cell, ship }) => (ship ? `${cell} (${shipName(ship.name, lang)})` : cell));
    return cells.length > 0 ? `${RESULT_NAMES[result][lang]} ${cells.join(" ")}` : [];
  }).join("; ");
}
