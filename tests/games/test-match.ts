import { readFileSync } from "node:fs";
import { formatOf } from "../../engine/format.ts";
import type { Game, GameTypes } from "../../engine/game.ts";
import { parseInput } from "../../engine/input.ts";
import type { Outcome, Refusal } from "../../engine/outcome.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { type Played, type Progress, Referee } from "../../engine/referee.ts";
import type { Seat } from "../../engine/seat.ts";
import { finish } from "../../engine/steps.ts";
import { GAMES, type GameName, type TypesOf } from "../../games/registry.ts";
import { LANGS } from "../../words/language.ts";

const START = Date.parse("2026-01-01T12:00:00.000Z");

export function readCase(name: string) {
  return readFileSync(new URL(`../cases/${name}.txt`, import.meta.url), "utf8");
}

export function accepted<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.detail.en}`);
  return outcome.value;
}

/** Also holds every refusal to having its own words in each language. */
export function refused(outcome: Outcome<unknown>): Refusal {
  if (outcome.ok) throw new Error("Not refused");
  const words = new Set(LANGS.map((lang) => outcome.refusal.detail[lang]));
  if (words.size < LANGS.length) throw new Error(`Not translated: ${outcome.refusal.detail.en}`);
  return outcome.refusal;
}

/** Checks options as the server does. */
export function checkOptions<T extends GameTypes>(game: Game<T>, input: unknown): Outcome<T["options"]> {
  const options = parseInput(game.schemas.options, input);
  return options.ok ? (game.check(options.value) ?? options) : options;
}

/** A match played through the referee, a second a move, with no server. */
export class TestMatch<T extends GameTypes> {
  readonly referee: Referee<T>;
  private progress: Progress<T>;

  constructor(
    readonly game: Game<T>,
    name: string,
    input: unknown,
    seed: string,
  ) {
    const options = accepted(checkOptions(game, input));
    const startedAt = new Date(START).toISOString();
    const practice = game.scripted(options);
    this.referee = new Referee(game, { game: name, options, seed, practice, startedAt });
    this.progress = this.referee.playOn(this.referee.begin(), startedAt);
  }

  get options() {
    return this.referee.terms.options;
  }
  get events() {
    return this.progress.events;
  }
  get result() {
    return this.progress.position.result;
  }
  get turn() {
    return this.referee.turn(this.progress.position);
  }
  get view() {
    return this.referee.view(this.progress.position, 0);
  }

  attempt(move: Played<T>["move"], seat: Seat = 0) {
    const at = new Date(START + (this.progress.moves.length + 1) * 1000).toISOString();
    const next = this.referee.play(this.progress.position, { at, seat, move });
    if (!next.ok) return next;
    const { position, moves, events } = this.referee.playOn(next.value, at);
    this.progress.position = position;
    this.progress.moves.push(...moves);
    this.progress.events.push(...events);
    return { ok: true, value: events } as const;
  }

  play(move: Played<T>["move"], seat: Seat = 0) {
    return accepted(this.attempt(move, seat));
  }

  hint(query: Record<string, string> = {}) {
    const parsed = parseInput(this.game.schemas.hintQuery, query);
    return parsed.ok ? this.referee.hint(this.progress.position, 0, parsed.value) : parsed;
  }

  review() {
    return finish(this.game.review(this.options, this.events));
  }

  record(): MatchRecord<T> {
    const { result, events, referee, progress } = this;
    if (!result) throw new Error("The match has not ended");
    const head = {
      format: formatOf(this.game, this.options, progress.moves),
      id: "test",
      commitment: referee.commitment,
    };
    return JSON.parse(JSON.stringify({ ...head, ...referee.terms, result, moves: progress.moves, events }));
  }
}

export function startMatch<Name extends GameName>(name: Name, options: object = {}, seed = "sobremesa") {
  return new TestMatch(GAMES[name] as unknown as Game<TypesOf<Name>>, name, options, seed);
}
