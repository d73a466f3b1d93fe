import { formatOf } from "../format.ts";
import type { Game, MatchEvent } from "../game.ts";
import { type Outcome, ok, type Refused } from "../outcome.ts";
import type { MatchRecord } from "../record.ts";
import { playedSchemaFor } from "../record.ts";
import { type Played, Referee, type Terms } from "../referee.ts";
import { findDifference } from "./difference.ts";
import { type Digest, digestEvents } from "./digest.ts";
import { readPart, readRecord, type WrittenRecord } from "./read.ts";
import * as refusals from "./refusals.ts";

/** What the caller saw while the match was played. Without it, a record only agrees with itself. */
export interface Witnessed {
  commitment?: string;
  /** Any of the events, as they arrived. The `placed` ones hold the commitments to the fleets. */
  events?: MatchEvent[];
  /** Of the events from the first on, for a caller that does not keep them whole. */
  digest?: Digest;
}

/** Checks the text of a record, trusting nothing in it. */
export function verify(
  games: Record<string, Game>,
  text: string,
  expected: Witnessed = {},
): Outcome<MatchRecord> {
  const read = readRecord(text, Object.keys(games));
  if (!read.ok) return read;
  const written = read.value;
  const game = games[written.game] as Game;
  const terms = readTerms(game, written);
  if (!terms.ok) return terms;

  const referee = new Referee(game, terms.value);
  if (referee.commitment !== written.commitment) return refusals.wrongSeed();
  const played = playAgain(referee, written);
  if (!played.ok) return played;
  const record = { ...written, options: terms.value.options, ...played.value };
  const format = Math.max(record.format, formatOf(game, record.options, record.moves));
  return compare(record.format, format, "format") ?? compareWitnessed(record, expected) ?? ok(record);
}

/** Refuses a verified record that is not the match that was seen. */
export function compareWitnessed(
  record: MatchRecord,
  { commitment, events = [], digest }: Witnessed,
): Refused | undefined {
  const seen = commitment?.trim().toLowerCase() ?? record.commitment;
  if (seen !== record.commitment) return refusals.wrongCommitment(record.commitment, seen);
  for (const event of events) {
    const place = { list: "events", index: event.seq - 1 } as const;
    const difference = findDifference(record.events[place.index], event, refusals.pathOf(place));
    if (difference) return refusals.notAsSeen(difference, place);
  }
  const agrees = !digest || digestEvents(record.events.slice(0, digest.count)).hash === digest.hash;
  return agrees ? undefined : refusals.notAsDigested(digest.count);
}

function readTerms(game: Game, written: WrittenRecord): Outcome<Terms> {
  const read = readPart(game.schemas.options, written.options, ["options"]);
  if (!read.ok) return read;
  const options = read.value;
  const scripted = game.scripted(options);
  // Only a script is checked again. Whether a fleet fits is for its stored ships to show.
  const unplayable = scripted ? game.check(options) : undefined;
  if (unplayable) return refusals.notARecord(unplayable.refusal);
  return (
    compare(written.options, options, "options") ??
    compare(written.practice, written.practice || scripted, "practice") ??
    ok({ ...written, options })
  );
}

function playAgain(
  referee: Referee,
  written: WrittenRecord,
): Outcome<Pick<MatchRecord, "result" | "moves" | "events">> {
  const playedSchema = playedSchemaFor(referee.game);
  const moves: Played[] = [];
  let { position, events } = referee.begin();
  const wrongStart = compareEvents(written, events);
  if (wrongStart) return wrongStart;

  for (const [index, writtenMove] of written.moves.entries()) {
    const place = { list: "moves", index } as const;
    const played = readPart(playedSchema, writtenMove, ["moves", index]);
    if (!played.ok) return played;
    const before = moves.at(-1)?.at ?? written.startedAt;
    if (Date.parse(played.value.at) < Date.parse(before)) return refusals.timeGoesBack(place);
    const next = referee.play(position, played.value);
    if (!next.ok) return refusals.illegalMove(place, next.refusal);
    // A move is stored with its choices made, so one that leaves any open differs here.
    const wrong =
      compare(writtenMove, next.value.moves[0], place) ?? compareEvents(written, next.value.events, place);
    if (wrong) return wrong;
    position = next.value.position;
    moves.push(...next.value.moves);
    events.push(...next.value.events);
  }

  const { result, seq } = position;
  if (!result) return refusals.movesMissing({ list: "moves", index: moves.length });
  return (
    compare(written.events[seq], undefined, { list: "events", index: seq }) ??
    compare(written.result, result, "result") ??
    ok({ result, moves, events })
  );
}

function compareEvents(
  written: WrittenRecord,
  events: MatchEvent[],
  cause?: refusals.Place,
): Refused | undefined {
  for (const event of events) {
    const index = event.seq - 1;
    const wrong = compare(written.events[index], event, { list: "events", index, cause });
    if (wrong) return wrong;
  }
  return undefined;
}

function compare(found: unknown, expected: unknown, where: string | refusals.Place): Refused | undefined {
  const [path, place] = typeof where === "string" ? [where] : [refusals.pathOf(where), where];
  const difference = findDifference(found, expected, path);
  return difference && refusals.changed(difference, place);
}
