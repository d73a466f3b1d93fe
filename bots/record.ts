import { formatOf } from "../engine/format.ts";
import type { MatchRecord } from "../engine/record.ts";
import { Referee } from "../engine/referee.ts";
import { SEATS } from "../engine/seat.ts";
import { battleship } from "../games/battleship/index.ts";
import type { Battleship } from "../games/battleship/model/types.ts";
import type { BotMatch } from "./referee.ts";

const ID_DIGITS = 16;

/** The record that a server would have made of an ended match. It throws if the server would not have agreed. */
export function recordOf({ options, seed, moves: made, winner }: BotMatch): MatchRecord<Battleship> {
  const startedAt = new Date().toISOString();
  const terms = { game: "battleship", options, seed, practice: true, startedAt };
  const referee = new Referee(battleship, terms);
  let { position, moves, events } = referee.begin();
  for (const played of [...SEATS.map((seat) => ({ seat, move: { type: "join" } as const })), ...made]) {
    const next = referee.playKnown(position, { at: startedAt, ...played });
    position = next.position;
    moves.push(...next.moves);
    events.push(...next.events);
  }
  const { result } = position;
  if (!result || result.winner !== winner) throw new Error("The arena and the rules name different winners.");
  const { commitment } = referee;
  const format = formatOf(battleship, options, moves);
  return { format, id: commitment.slice(0, ID_DIGITS), ...terms, commitment, result, moves, events };
}
