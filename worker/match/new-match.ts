// The terms of a new match: a fresh one, or the next in a series.
import { sha256Hex } from "../../engine/chance.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { newSecret, newSeed, rematchId } from "./credentials.ts";
import type { Ledger } from "./ledger.ts";
import { seriesScore } from "./present.ts";
import { MATCH_NOT_ENDED, NO_OPPONENT, PRACTICE_NOT_ALLOWED } from "./refusals.ts";
import type { Header } from "./store.ts";

export type NewMatch = Omit<Header, "format">;

export interface MatchRequest {
  game: GameName;
  /** Already through the game's schema. */
  options: object;
  seed?: string;
}

export function planMatch(
  id: string,
  request: MatchRequest,
): Outcome<{ newMatch: NewMatch; invite?: string }> {
  const game = gameNamed(request.game);
  const terms = makeTerms(request);
  const invite = game.people(terms.options) === 2 ? newSecret() : undefined;
  if (invite && terms.practice) return PRACTICE_NOT_ALLOWED;
  const newMatch: NewMatch = {
    id,
    terms,
    series: { number: 1, wins: [0, 0] },
    inviteHash: invite && sha256Hex(invite),
  };
  return game.check(terms.options) ?? ok({ newMatch, invite });
}

export function planRematch(ledger: Ledger): Outcome<NewMatch> {
  const { game, header, position, events } = ledger;
  if (!position.result) return MATCH_NOT_ENDED;
  if (position.freeSeats.length > 0) return NO_OPPONENT;
  const { options, memory } = game.rematch(header.terms.options, events, header.memory);
  const { number, wins } = seriesScore(ledger);
  const terms = makeTerms({ game: header.terms.game, options });
  return ok({ id: rematchId(header.id), terms, series: { number: number + 1, wins }, memory });
}

function makeTerms({ game, options, seed }: MatchRequest): Header["terms"] {
  const practice = seed !== undefined || gameNamed(game).scripted(options);
  return { game, options, seed: seed ?? newSeed(), practice, startedAt: new Date().toISOString() };
}
