// What holds for every game: those of the registry, and one that checks nothing for itself.
import { describe, expect, test } from "vitest";
import { formatOf } from "../../engine/format.ts";
import { describeEvent } from "../../engine/narrator.ts";
import { eventSchemaFor } from "../../engine/record.ts";
import { REFEREE_MOVES, Referee } from "../../engine/referee.ts";
import { replay } from "../../engine/replay.ts";
import { otherSeat, SEATS } from "../../engine/seat.ts";
import { finish } from "../../engine/steps.ts";
import { verify } from "../../engine/verify/verify.ts";
import { GAMES } from "../../games/registry.ts";
import { LANGS } from "../../words/language.ts";
import { accepted, refused, TestMatch } from "../games/test-match.ts";
import { nim } from "../support/nim/game.ts";

const ALL = { ...GAMES, nim };
const VIEWERS = [...SEATS, null];
const MAX_MOVES = 40;
const SMALL_SEA = {
  size: 4,
  fleet: [{ name: "sloop", count: 2, size: 2 }],
  placement: "random",
  turnSeconds: 0,
};

/** Each game is played with its default options, or else with each of these. */
const OPTIONS = {
  battleship: [SMALL_SEA, { ...SMALL_SEA, opponent: "friend" }],
  "set-i-mig": [{ hands: 3 }],
};

const CASES = Object.keys(ALL).flatMap((name) => (OPTIONS[name] ?? [{}]).map((options) => [name, options]));

function freeze(value) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (!Object.isFrozen(value)) for (const part of Object.values(Object.freeze(value))) freeze(part);
  return value;
}

function typesIn(schema) {
  return schema.options?.flatMap(typesIn) ?? [...schema.shape.type.values];
}

function expectTranslated(phrase) {
  for (const lang of LANGS) expect(phrase[lang]).toMatch(/\S/);
}

describe.each(CASES)("%s with %j", (name, input) => {
  const game = ALL[name];
  const { options, referee } = new TestMatch(game, name, input, "conformance");
  const at = referee.terms.startedAt;
  const betweenPeople = game.people(options) === 2;
  const query = game.schemas.hintQuery.parse({});
  /** The game's own advice, asked behind the referee's back. */
  const advised = (view, seat) => accepted(game.hint(view, seat, options, query)).move;

  /** A whole match, and its position before any move and after each. */
  function playThrough() {
    let progress = referee.playOn(referee.begin(), at);
    const moves = [...progress.moves];
    const events = [...progress.events];
    const play = (seat, move) => {
      progress = referee.playOn(referee.playKnown(progress.position, { at, seat, move }), at);
      moves.push(...progress.moves);
      events.push(...progress.events);
    };
    if (betweenPeople) for (const seat of SEATS) play(seat, { type: "join" });
    while (!progress.position.result && moves.length < MAX_MOVES) {
      const seat = referee.turn(progress.position);
      play(seat, advised(referee.view(progress.position, seat), seat));
    }
    // A game may go on for as long as its player likes.
    if (!progress.position.result) play(0, { type: "abandon" });
    const head = { format: formatOf(game, options, moves), id: "test", commitment: referee.commitment };
    const record = { ...head, ...referee.terms, result: progress.position.result, moves, events };
    const positions = [referee.begin().position];
    for (const played of moves) positions.push(referee.playKnown(positions.at(-1), played).position);
    return { record, positions };
  }
  const { record, positions } = playThrough();
  const attempt = (position, seat, move) => referee.play(position, { at, seat, move });
  const underWay = positions.filter((position) => referee.turn(position) !== null);
  const turnMove = record.moves
    .map(({ move }) => move)
    .find(({ type }) => ![...REFEREE_MOVES, ...(game.anytimeMoves ?? [])].includes(type));

  test("a move out of turn is refused", () => {
    expect(underWay.length).toBeGreaterThan(0);
    for (const position of underWay) {
      const idle = otherSeat(referee.turn(position));
      expect(refused(attempt(position, idle, turnMove)).code).toBe("not_your_turn");
    }
  });

  test("a move after the end is refused", () => {
    expect(refused(attempt(positions.at(-1), 0, turnMove)).code).toBe("match_ended");
  });

  test.runIf(betweenPeople)("a move is refused while a seat is free", () => {
    const waiting = positions.find(({ freeSeats }) => freeSeats.length === 1);
    const code = game.notUnderWay?.().refusal.code ?? "not_your_turn";
    expect(refused(attempt(waiting, 0, turnMove)).code).toBe(code);
  });

  test("hints are for a person who plays alone", () => {
    const position = underWay.find((position) => referee.turn(position) === 0);
    const hint = referee.hint(position, 0, query);
    if (betweenPeople) expect(refused(hint).code).toBe("no_hints");
    else expect(game.schemas.hint.parse(accepted(hint))).toEqual(hint.value);
  });

  test("its functions change nothing that they are given, and answer the same again", () => {
    const strict = new Referee(game, freeze(structuredClone(referee.terms)));
    let { position } = strict.begin();
    for (const played of freeze(structuredClone(record.moves))) {
      freeze(position);
      for (const viewer of VIEWERS) strict.view(position, viewer);
      const next = strict.playKnown(position, played);
      expect(strict.playKnown(position, played)).toEqual(next);
      position = next.position;
    }
    expect(position).toEqual(positions.at(-1));
    expect(playThrough().record).toEqual(record);
  });

  // Parsing drops what a schema does not name, so equality shows that it leaves nothing out.
  test("its views, events and review are as its schemas describe", () => {
    const views = positions.flatMap((position) => VIEWERS.map((viewer) => referee.view(position, viewer)));
    for (const view of views) expect(game.schemas.view.parse(view)).toEqual(view);
    expect(eventSchemaFor(game).array().parse(record.events)).toEqual(record.events);
    const review = finish(game.review(options, record.events));
    expect(game.schemas.review.parse(review)).toEqual(review);
  });

  test("it is told in three languages", () => {
    const { texts } = game;
    const seatNames = SEATS.map((seat) => texts.seatName(seat, options));
    for (const phrase of [texts.title, ...Object.values(texts.reasons), ...seatNames])
      expectTranslated(phrase);
    for (const viewer of VIEWERS) {
      const stories = LANGS.map((lang) =>
        record.events
          .filter(({ type }) => typesIn(game.schemas.event).includes(type))
          .flatMap((event) => describeEvent(texts, event, { lang, viewer, options }))
          .concat(texts.summary(options, lang))
          .join("\n"),
      );
      expect(new Set(stories).size).toBe(LANGS.length);
      expect(stories.join()).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  test("its record verifies, unless changed, and replays", () => {
    expect(accepted(verify(ALL, JSON.stringify(record)))).toEqual(record);
    refused(verify(ALL, JSON.stringify({ ...record, moves: record.moves.slice(0, -1) })));
    const frames = replay(game, record);
    expect(frames.flatMap(({ events }) => events)).toEqual(record.events);
    expect(frames.at(-1).result).toEqual(record.result);
  });

  test("its moves and events take none of the referee's names", () => {
    const moves = typesIn(game.schemas.move);
    expect(moves).toContain(turnMove.type);
    expect(moves).toEqual(expect.arrayContaining(game.anytimeMoves ?? []));
    for (const type of REFEREE_MOVES) expect(moves).not.toContain(type);
    for (const type of ["started", "joined", "timeout", "ended"]) {
      expect(typesIn(game.schemas.event)).not.toContain(type);
    }
  });
});
