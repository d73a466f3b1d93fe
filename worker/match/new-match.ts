// The terms of a new match: a fresh one, or the next in a series.

import { sha256Hex } from "../../engine/chance.ts";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import type { Steps } from "../../engine/steps.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { newSeed, rematchId } from "../durable/credentials.ts";
import type { NewMatch } from "../durable/peers.ts";
import type { Series } from "../protocol/match.ts";
import { PRACTICE_NOT_ALLOWED } from "../protocol/match-refusals.ts";
import type { Ledger } from "./ledger.ts";
import { seriesScore } from "./present.ts";
import type { Header } from "./store.ts";

export interface MatchRequest {
  game: GameName;
  /** Already through the game's schema. */
  options: object;
  seed?: string;
  holdWhenAway?: boolean;
}

/** The first match of a series, on options that are known to be playable. */
export function firstMatch(id: string, request: MatchRequest): NewMatch {
  const series: Series = { number: 1, wins: [0, 0] };
  return { id, terms: makeTerms(request), series, holdWhenAway: request.holdWhenAway || undefined };
}

export function* checkOptions(name: GameName, options: object): Steps<Refused | undefined> {
  const game = gameNamed(name);
  return game.checkInSteps ? yield* game.checkInSteps(options) : game.check(options);
}

export function* planMatch(id: string, request: MatchRequest, invite: string): Steps<Outcome<NewMatch>> {
  // First, so that the match's clock starts after the wait.
  const unplayable = yield* checkOptions(request.game, request.options);
  const game = gameNamed(request.game);
  const match = firstMatch(id, request);
  const invites = game.people(request.options) === 2;
  if (invites && match.terms.practice) return PRACTICE_NOT_ALLOWED;
  return unplayable ?? ok({ ...match, inviteHash: invites ? sha256Hex(invite) : undefined });
}

/** Whether a match was made by this very request, so that its key may have it again. */
export function wasMadeBy({ terms, holdWhenAway }: Header, request: MatchRequest): boolean {
  const asked = firstMatch("", request);
  return (
    JSON.stringify([terms.game, terms.options, terms.practice, holdWhenAway]) ===
      JSON.stringify([request.game, request.options, asked.terms.practice, asked.holdWhenAway]) &&
    (request.seed ?? terms.seed) === terms.seed
  );
}

export function planRematch(ledger: Ledger): NewMatch {
  const { game, header, position, events, rematch } = ledger;
  const { options, memory } = game.rematch(header.terms.options, events, header.memory);
  const { number, wins } = seriesScore(ledger);
  return {
    id: rematchId(header.id, rematch.withdrawn),
    terms: makeTerms({ game: header.terms.game, options }),
    series: { number: position.result?.reason === "cancelled" ? number : number + 1, wins },
    memory,
    // Those whom the server paired never had the chance to ask for it.
    holdWhenAway: header.room ? true : (header.holdWhenAway ?? header.quick),
    previous: header.id,
  };
}

function makeTerms({ game, options, seed }: MatchRequest): Header["terms"] {
  const practice = seed !== undefined || gameNamed(game).scripted(options);
  return { game, options, seed: seed ?? newSeed(), practice, startedAt: new Date().toISOString() };
}
