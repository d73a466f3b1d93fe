// The engine's verifier, given the games of the registry.
import type { Game } from "../engine/game.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { MatchRecord } from "../engine/record.ts";
import { summarise } from "../engine/verify/summary.ts";
import { verify, type Witnessed } from "../engine/verify/verify.ts";
import type { Lang } from "../words/language.ts";
import { GAMES, type GameName, gameNamed } from "./registry.ts";

export { MAX_RECORD_LENGTH } from "../engine/verify/read.ts";
export { describeCompared } from "../engine/verify/summary.ts";
export { compareWitnessed, type Witnessed } from "../engine/verify/verify.ts";

/** A record whose every move, event and result was found to follow from its seed. */
type VerifiedRecord = MatchRecord & { game: GameName };

/** Checks the text of a record, trusting nothing in it. */
export function verifyRecord(text: string, expected?: Witnessed): Outcome<VerifiedRecord> {
  return verify(GAMES as Record<GameName, Game>, text, expected) as Outcome<VerifiedRecord>;
}

/** Says what was checked, in lines for the page and the terminal. */
export function describeVerified(record: VerifiedRecord, lang: Lang): string[] {
  return summarise(gameNamed(record.game).texts, record, lang);
}
