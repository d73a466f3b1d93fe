import { Referee } from "../../../engine/referee.ts";
import { battleship } from "../../../games/battleship/index.ts";
import { DEFAULT_OPTIONS } from "../../../games/battleship/model/options.ts";

const at = "2026-01-01T00:00:00.000Z";

/** A match played straight on the referee, with every seat taken. */
export function startMatch(options = {}, seed = "test") {
  const terms = {
    game: "battleship",
    options: { ...DEFAULT_OPTIONS, ...options },
    seed,
    practice: false,
    startedAt: at,
  };
  const referee = new Referee(battleship, terms);
  let { position, events } = referee.playOn(referee.begin(), at);
  const match = {
    terms,
    events,
    view: (viewer) => referee.view(position, viewer),
    turn: () => referee.turn(position),
    clock: () => referee.clockSeconds(position),
    result: () => position.result,
    /** Gives the new events, or the refusal. */
    play(seat, move) {
      const outcome = referee.play(position, { at, seat, move });
      if (!outcome.ok) return outcome.refusal;
      const progress = referee.playOn(outcome.value, at);
      position = progress.position;
      events.push(...progress.events);
      return progress.events;
    },
    fire: (seat, cell) => match.play(seat, { type: "fire", cell }),
  };
  for (const seat of position.freeSeats) match.play(seat, { type: "join" });
  return match;
}

/** Two friends on 4 × 4, each with a boat at A1-B1 and a buoy at D4. */
export function startDuel(options = {}) {
  const fleet = [
    { name: "boat", count: 1, size: 2 },
    { name: "buoy", count: 1, size: 1 },
  ];
  const match = startMatch({ size: 4, fleet, opponent: "friend", placement: "manual", ...options });
  const ships = [
    { name: "boat", cells: ["A1", "B1"] },
    { name: "buoy", cells: ["D4"] },
  ];
  for (const seat of [1, 0]) match.play(seat, { type: "place", ships });
  return match;
}
