import { type Chance, createChance, sha256Hex } from "./chance.ts";
import type { Game, GameTypes, MatchEvent, RefereeEvent, Result, SeatMove, Step } from "./game.ts";
import { type Outcome, ok } from "./outcome.ts";
import { matchEnded, noHints, notDue, notYourTurn } from "./refusals.ts";
import { SEATS, type Seat, type Viewer } from "./seat.ts";

/** All that is settled when a match is made. With its moves, this decides every event. */
export interface Terms<T extends GameTypes = GameTypes> {
  game: string;
  options: T["options"];
  seed: string;
  practice: boolean;
  startedAt: string;
}

/** Moves that the referee makes on a seat's behalf. No game may use these names. */
export const REFEREE_MOVES = ["join", "timeout", "abandon", "stop", "call-off"] as const;

export interface Played<T extends GameTypes = GameTypes> {
  at: string;
  seat: Seat;
  move: T["move"] | { type: (typeof REFEREE_MOVES)[number] };
}

export interface Position<T extends GameTypes = GameTypes> {
  state: T["state"];
  freeSeats: Seat[];
  seq: number;
  result: Result<T["reason"]> | null;
}

/** A new position, with the moves that led to it and the events that they caused. */
export interface Progress<T extends GameTypes = GameTypes> {
  position: Position<T>;
  moves: Played<T>[];
  events: MatchEvent<T>[];
}

/** Runs any game from move to move. The server, the replay and the verifier all play through it. */
export class Referee<T extends GameTypes = GameTypes> {
  readonly commitment: string;
  private readonly chance: Chance;

  constructor(
    readonly game: Game<T>,
    readonly terms: Terms<T>,
  ) {
    this.commitment = sha256Hex(terms.seed);
    this.chance = createChance(terms.seed);
  }

  begin(): Progress<T> {
    const { game, options, practice, startedAt } = this.terms;
    const step = this.game.setup(options, this.chance);
    const freeSeats = this.game.people(options) === 2 ? [...SEATS] : [];
    const started = { type: "started", game, options, commitment: this.commitment, practice } as const;
    return this.advance({ state: step.state, freeSeats, seq: 0, result: null }, step, startedAt, started);
  }

  /** Applies one move and nothing more. */
  play(position: Position<T>, { at, seat, move }: Played<T>): Outcome<Progress<T>> {
    if (position.result) return matchEnded();
    const { state, freeSeats } = position;
    const done = (from: Position<T>, step: Step<T>, lead?: RefereeEvent<T>): Outcome<Progress<T>> =>
      ok({ ...this.advance(from, step, at, lead), moves: [{ at, seat, move: step.played ?? move }] });

    if (freeSeats.includes(seat) && move.type !== "abandon") {
      if (move.type !== "join") return notDue(move.type);
      const seated = { ...position, freeSeats: freeSeats.filter((free) => free !== seat) };
      return done(seated, { state, events: [] }, { type: "joined", seat });
    }
    switch (move.type) {
      case "join":
        return notDue(move.type);
      case "timeout": {
        const running = this.clockSeconds(position) > 0 && this.turn(position) === seat;
        if (!this.game.clock || !running) return notDue(move.type);
        return done(position, this.game.clock.timeout(state, seat), { type: "timeout", seat });
      }
      case "abandon":
        if (this.clockSeconds(position) > 0 || seat !== 0) return notDue(move.type);
        return done(position, { state, events: [], result: { winner: null, reason: "abandoned" } });
      case "stop": {
        if (!this.game.score || seat !== 0) return notDue(move.type);
        const [first, second] = this.game.score(state);
        const winner = first === second ? null : SEATS[first > second ? 0 : 1];
        return done(position, { state, events: [], result: { winner, reason: "stopped" } });
      }
      case "call-off": {
        const reason = this.game.standIn?.cancelled;
        if (!reason || seat !== 0 || this.game.people(this.terms.options) === 1) return notDue(move.type);
        return done(position, { state, events: [], result: { winner: null, reason } });
      }
      default: {
        const turn = this.turn(position);
        if (turn !== seat && !this.game.anytimeMoves?.includes(move.type)) {
          return (turn === null && this.game.notUnderWay?.()) || notYourTurn();
        }
        const step = this.game.apply(state, seat, move, {
          chance: this.chance,
          waiting: freeSeats.length > 0,
        });
        return step.ok ? done(position, step.value) : step;
      }
    }
  }

  /** Adds the moves that nobody has to send, such as the CPU's answer, until a person is on turn. */
  playOn(progress: Progress<T>, at: string, memory?: T["memory"]): Progress<T> {
    return this.playAll(progress, at, (state) => this.game.dueMove?.(state, this.chance, memory));
  }

  /** Adds a move of the game's own for as long as `choose` gives one. */
  playAll(
    progress: Progress<T>,
    at: string,
    choose: (state: T["state"]) => SeatMove<T> | undefined,
  ): Progress<T> {
    let { position, moves, events } = progress;
    while (!position.result && position.freeSeats.length === 0) {
      const due = choose(position.state);
      if (!due) break;
      const next = this.playKnown(position, { at, ...due });
      position = next.position;
      moves = moves.concat(next.moves);
      events = events.concat(next.events);
    }
    return { position, moves, events };
  }

  /** Applies a move that has to be legal: the game's own, or one that was accepted before. */
  playKnown(position: Position<T>, played: Played<T>): Progress<T> {
    const outcome = this.play(position, played);
    if (!outcome.ok) throw new Error(`A known "${played.move.type}" was refused: ${outcome.refusal.code}`);
    return outcome.value;
  }

  turn({ state, freeSeats, result }: Position<T>): Seat | null {
    return result || freeSeats.length > 0 ? null : this.game.turn(state);
  }

  /** How long the seat on turn has, or 0 while no clock runs. */
  clockSeconds(position: Position<T>): number {
    return this.turn(position) === null ? 0 : (this.game.clock?.seconds(position.state) ?? 0);
  }

  view({ state, result }: Position<T>, viewer: Viewer): T["view"] {
    return this.game.view(state, viewer, result !== null);
  }

  /** Worked out from the seat's view, and never for one person against another. */
  hint(position: Position<T>, seat: Seat, query: T["hintQuery"]): Outcome<T["hint"]> {
    const { options } = this.terms;
    if (position.result) return matchEnded();
    if (this.game.people(options) === 2) return noHints();
    return this.game.hint(this.view(position, seat), seat, options, query);
  }

  private advance(from: Position<T>, step: Step<T>, at: string, lead?: RefereeEvent<T>): Progress<T> {
    const { state, result = null } = step;
    const happened: (RefereeEvent<T> | T["event"])[] = lead ? [lead, ...step.events] : [...step.events];
    if (result) {
      const reveal = this.game.reveal(state, this.chance);
      happened.push({ type: "ended", ...result, seed: this.terms.seed, reveal });
    }
    const events = happened.map((event, index) => ({ seq: from.seq + index + 1, at, ...event }));
    const position = { state, freeSeats: from.freeSeats, seq: from.seq + events.length, result };
    return { position, moves: [], events };
  }
}
