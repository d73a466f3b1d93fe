import { sha256Hex } from "../../engine/chance.ts";
import { FORMAT, formatOf, newerMatch } from "../../engine/format.ts";
import type { Game, MatchEvent } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { type Played, type Position, type Progress, Referee } from "../../engine/referee.ts";
import type { Seat, Viewer } from "../../engine/seat.ts";
import { gameNamed } from "../../games/registry.ts";
import { IDLE_MS } from "./limits.ts";
import { NO_SUCH_MATCH, WRONG_TOKEN } from "./refusals.ts";
import type { Change, Header, Store } from "./store.ts";

type Notes = Pick<Change, "seated" | "keyed" | "asksRematch">;

/** A match in memory. It changes only by changes that have been stored, so it is never ahead of its rows. */
export class Ledger {
  readonly game: Game;
  readonly referee: Referee;
  readonly moves: Played[] = [];
  readonly events: MatchEvent[] = [];
  readonly askedRematch: Seat[] = [];
  position: Position;
  deadline: number | null = null;
  private lastChangeAt = 0;
  private readonly seatsByTokenHash = new Map<string, Seat>();
  private readonly changesByKey = new Map<string, Change>();
  private readonly opening: Progress;

  private constructor(
    private readonly store: Store,
    readonly header: Header,
  ) {
    this.game = gameNamed(header.terms.game);
    this.referee = new Referee(this.game, header.terms);
    this.opening = this.referee.begin();
    this.position = this.opening.position;
  }

  static load(store: Store): Outcome<Ledger> {
    const stored = store.load();
    if (!stored) return NO_SUCH_MATCH;
    if (stored.header.format > FORMAT) return newerMatch(stored.header.format);
    const ledger = new Ledger(store, stored.header);
    for (const change of stored.changes) {
      const replayed = change.moves.reduce(
        (position, played) => ledger.referee.playKnown(position, played).position,
        ledger.position,
      );
      ledger.absorb(change, replayed);
    }
    return ok(ledger);
  }

  static create(store: Store, header: Omit<Header, "format">, seat: Seat, token: string): Ledger {
    const format = formatOf(gameNamed(header.terms.game), header.terms.options, []);
    const ledger = new Ledger(store, { format, ...header });
    const { opening, referee } = ledger;
    const at = header.terms.startedAt;
    let progress = opening;
    if (opening.position.freeSeats.includes(seat)) {
      const joined = referee.playKnown(opening.position, { at, seat, move: { type: "join" } });
      progress = { ...joined, events: [...opening.events, ...joined.events] };
    }
    const { change, position } = ledger.finishChange(progress, at, seating(seat, token));
    store.appendWithHeader(ledger.header, change);
    ledger.absorb(change, position);
    return ledger;
  }

  /** Applies a move and the answers to it, and stores them as one row. Gives the new events. */
  play(seat: Seat, move: Played["move"], notes: Notes = {}): Outcome<MatchEvent[]> {
    // A record's times never go backwards, even if the server's clock does.
    const at = new Date(Math.max(Date.now(), this.lastChangeAt)).toISOString();
    const progress = this.referee.play(this.position, { at, seat, move });
    if (!progress.ok) return progress;
    const { change, position } = this.finishChange(progress.value, at, notes);
    const format = formatOf(this.game, this.header.terms.options, change.moves);
    if (format > this.header.format) {
      this.store.appendWithHeader({ ...this.header, format }, change);
      this.header.format = format;
    } else this.store.append(change);
    this.absorb(change, position);
    return ok(change.events);
  }

  join(seat: Seat, token: string): Outcome<MatchEvent[]> {
    return this.play(seat, { type: "join" }, seating(seat, token));
  }

  askRematch(seat: Seat): void {
    const change = { at: Date.now(), moves: [], events: [], deadline: null, asksRematch: seat };
    this.store.append(change);
    this.absorb(change, this.position);
  }

  /** When the turn times out or, with no clock running, the match is abandoned. */
  expiresAt(): number {
    return this.position.result ? Number.POSITIVE_INFINITY : (this.deadline ?? this.lastChangeAt + IDLE_MS);
  }

  /** The next deadline counts from now, so after downtime there is one timeout and not one a period. */
  expire(): Outcome<MatchEvent[]> {
    const seat = this.referee.turn(this.position);
    if (this.deadline === null || seat === null) return this.play(0, { type: "abandon" });
    return this.play(seat, { type: "timeout" });
  }

  viewerOf(token: string | undefined): Outcome<Viewer> {
    if (token === undefined) return ok(null);
    const seat = this.seatsByTokenHash.get(sha256Hex(token));
    return seat === undefined ? WRONG_TOKEN : ok(seat);
  }

  changeWithKey(seat: Seat, key: string): Change | undefined {
    return this.changesByKey.get(`${seat}:${key}`);
  }

  private finishChange(
    progress: Progress,
    time: string,
    notes: Notes,
  ): { change: Change; position: Position } {
    const { position, moves, events } = this.referee.playOn(progress, time, this.header.memory);
    const at = Date.parse(time);
    const seconds = this.referee.clockSeconds(position);
    return {
      change: { at, moves, events, deadline: seconds ? at + seconds * 1000 : null, ...notes },
      position,
    };
  }

  private absorb(change: Change, position: Position): void {
    this.position = position;
    this.deadline = change.deadline;
    this.lastChangeAt = change.at;
    this.moves.push(...change.moves);
    this.events.push(...change.events);
    if (change.seated) this.seatsByTokenHash.set(change.seated.tokenHash, change.seated.seat);
    if (change.keyed) this.changesByKey.set(`${change.keyed.seat}:${change.keyed.key}`, change);
    if (change.asksRematch !== undefined) this.askedRematch.push(change.asksRematch);
  }
}

function seating(seat: Seat, token: string): Notes {
  return { seated: { seat, tokenHash: sha256Hex(token) } };
}
