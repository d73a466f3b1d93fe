import type { EndedMatch, Game } from "../../engine/game.ts";
import type { MatchSummary } from "../match/protocol.ts";

/** A player's matches of one game, added up. */
export interface RunningTotals {
  played: number;
  won: number;
  /** The game's own. */
  figures: object;
}

export function noTotals(game: Game): RunningTotals {
  return { played: 0, won: 0, figures: game.totals?.empty ?? {} };
}

export function counts({ practice, result }: MatchSummary): boolean {
  return result !== null && !practice && result.reason !== "cancelled";
}

export function addMatch(
  game: Game,
  { played, won, figures }: RunningTotals,
  match: EndedMatch,
): RunningTotals {
  return {
    played: played + 1,
    won: won + Number(match.result.winner === match.seat),
    figures: game.totals?.add(figures, match) ?? figures,
  };
}
