import { sha256Hex } from "../../engine/chance.ts";
import { formatOf, formatOfMoves } from "../../engine/format.ts";
import type { Game, MatchEvent } from "../../engine/game.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import { type Played, type Position, type Progress, Referee } from "../../engine/referee.ts";
import type { Seat } from "../../engine/seat.ts";
import { gameNamed } from "../../games/registry.ts";
import { allowedMs, isPreparing, protectsAbsent } from "./deadlines.ts";
import { Roster } from "./roster.ts";
import type { Change, Header, Store } from "./store.ts";

type Remarks = Partial<Omit<Change, "at" | "moves" | "events">>;

/** A match in memory. It moves on only by changes that have been stored, so it is never ahead of its rows. */
export class Ledger {
  readonly game: Game;
  readonly referee: Referee;
  readonly changes: Change[] = [];
  readonly moves: Played[] = [];
  readonly events: MatchEvent[] = [];
  /** The seats that have asked for the rematch on offer, and how many offers were withdrawn before it. */
  rematch = { asked: [] as Seat[], withdrawn: 0 };
  position: Position;
  deadline: number | null = null;
  lastChangeAt = 0;
  paused = false;
  deserted = false;
  /** How many times `deserted` has changed. */
  desertionVersion = 0;
  /** Since the last move. */
  loneStops = 0;
  readonly came = new Set<Seat>();
  private readonly haveHadTurn = new Set<Seat>();
  private readonly seatsByTokenHash = new Map<string, Seat>();
  private readonly changesByKey = new Map<string, Change>();
  private readonly opening: Progress;

  private constructor(
    readonly store: Store,
    readonly header: Header,
    readonly roster: Roster,
  ) {
    this.game = gameNamed(header.terms.game);
    this.referee = new Referee(this.game, header.terms);
    this.opening = this.referee.begin();
    this.position = this.opening.position;
  }

  static load(store: Store): Outcome<Ledger> {
    const stored = store.load();
    if (!stored.ok) return stored;
    const ledger = new Ledger(store, stored.value.header, new Roster(store));
    for (const change of stored.value.changes) {
      const replayed = change.moves.reduce(
        (position, played) => ledger.referee.playKnown(position, played).position,
        ledger.position,
      );
      ledger.absorb(change, replayed);
    }
    return ok(ledger);
  }

  /** A seat with no token is opened only by its player's. */
  static create(store: Store, header: Omit<Header, "format">, seat: Seat, token?: string): Ledger {
    const format = formatOf(gameNamed(header.terms.game), header.terms.options, []);
    const ledger = new Ledger(store, { format, ...header }, new Roster(store, true));
    const { opening, referee } = ledger;
    const at = header.terms.startedAt;
    let progress = opening;
    if (opening.position.freeSeats.includes(seat)) {
      const joined = referee.playKnown(opening.position, { at, seat, move: { type: "join" } });
      progress = { ...joined, events: [...opening.events, ...joined.events] };
    }
    const { change, position } = ledger.finishChange(progress, Date.parse(at), at, seating(seat, token));
    store.appendWithHeader(ledger.header, change);
    ledger.absorb(change, position);
    return ledger;
  }

  /** Applies a move and the answers to it, and stores them as one row. Gives the new events. */
  play(seat: Seat, move: Played["move"], remarks: Remarks = {}): Outcome<MatchEvent[]> {
    const at = this.now();
    const time = new Date(at).toISOString();
    const progress = this.referee.play(this.position, { at: time, seat, move });
    if (!progress.ok) return progress;
    const { change, position } = this.finishChange(progress.value, at, time, remarks);
    const format = formatOfMoves(this.game, change.moves);
    if (format > this.header.format) {
      this.store.appendWithHeader({ ...this.header, format }, change);
      this.header.format = format;
    } else this.store.append(change);
    this.absorb(change, position);
    return ok(change.events);
  }

  /** Takes a free seat, or gives one that is taken another token. */
  sit(seat: Seat, token?: string): Outcome<MatchEvent[]> {
    if (this.position.freeSeats.includes(seat))
      return this.play(seat, { type: "join" }, seating(seat, token));
    this.remark(seating(seat, token));
    return ok([]);
  }

  /** Stores a change that is no move. */
  remark(remarks: Remarks): void {
    const change = { at: this.now(), moves: [], events: [], deadline: this.deadline, ...remarks };
    this.store.append(change);
    this.absorb(change, this.position);
  }

  /** The seat on turn, if this is its first and the clock waits for such a seat. In a room it does not. */
  onFirstTurn(position = this.position): Seat | undefined {
    const seat = this.referee.turn(position);
    const waits = !this.header.room && protectsAbsent(this.header, this.game);
    return waits && seat !== null && !this.haveHadTurn.has(seat) ? seat : undefined;
  }

  /** When the last seat was taken. */
  beganAt(): number {
    return Date.parse(this.events.findLast(({ type }) => type === "joined")?.at as string);
  }

  endedAt(): number {
    return this.position.result ? Date.parse(this.events.at(-1)?.at as string) : Number.POSITIVE_INFINITY;
  }

  isWaiting(): boolean {
    return !this.position.result && this.position.freeSeats.length > 0;
  }

  isInPlay(): boolean {
    return !this.position.result && this.position.freeSeats.length === 0;
  }

  isBetweenPeople(): boolean {
    return this.game.people(this.header.terms.options) === 2;
  }

  endedUntaken(): boolean {
    return this.position.result !== null && this.position.freeSeats.length > 0;
  }

  /** By the seat's own token or its player's. */
  seatOf(token: string | undefined): Seat | undefined {
    if (token === undefined) return undefined;
    return this.seatsByTokenHash.get(sha256Hex(token)) ?? this.roster.seatOpenedBy(token);
  }

  changeWithKey(seat: Seat, key: string): Change | undefined {
    return this.changesByKey.get(`${seat}:${key}`);
  }

  /** A record's times never go backwards, even if the server's clock does. */
  private now(): number {
    return Math.max(Date.now(), this.lastChangeAt);
  }

  private finishChange(
    moved: Progress,
    at: number,
    time: string,
    remarks: Remarks,
  ): { change: Change; position: Position } {
    const { header, referee, game } = this;
    let progress = referee.playOn(moved, time, header.memory);
    if (header.holdWhenAway && game.standIn) progress = referee.playAll(progress, time, game.standIn.pause);
    const { position, moves, events } = progress;
    return {
      change: { at, moves, events, deadline: this.deadlineAfter(progress, at), ...remarks },
      position,
    };
  }

  /** A clock that may have to wait for someone is left for `Clock` to start. */
  private deadlineAfter({ position, moves }: Progress, at: number): number | null {
    const { header, referee } = this;
    const allowed = allowedMs(header, referee, position);
    const isJustPaired = header.room !== undefined && this.position.freeSeats.length > 0;
    if (allowed === 0 || this.paused || this.deserted || isJustPaired) return null;
    if (isPreparing(header, referee, position)) return this.deadline ?? at + allowed;
    const seat = this.onFirstTurn(position);
    return seat === undefined || moves.some((played) => played.seat === seat && this.isTurn(played))
      ? at + allowed
      : null;
  }

  private isTurn({ move }: Played): boolean {
    return move.type !== "join" && !this.game.anytimeMoves?.includes(move.type);
  }

  private absorb(change: Change, position: Position): void {
    const { seated, keyed, asksRematch, paused, deserted, came } = change;
    this.position = position;
    this.deadline = change.deadline;
    this.lastChangeAt = change.at;
    this.changes.push(change);
    this.moves.push(...change.moves);
    this.events.push(...change.events);
    for (const played of change.moves) if (this.isTurn(played)) this.haveHadTurn.add(played.seat);
    this.paused = paused ?? this.paused;
    this.deserted = deserted ?? this.deserted;
    if (deserted !== undefined) this.desertionVersion++;
    if (came !== undefined) this.came.add(came);
    this.loneStops = change.moves.length > 0 ? 0 : this.loneStops + Number(change.loneStop ?? false);
    if (seated) this.seatsByTokenHash.set(seated.tokenHash, seated.seat);
    if (keyed) this.changesByKey.set(`${keyed.seat}:${keyed.key}`, change);
    if (asksRematch !== undefined) this.rematch.asked.push(asksRematch);
    if (change.withdrawsRematch) this.rematch = { asked: [], withdrawn: this.rematch.withdrawn + 1 };
  }
}

function seating(seat: Seat, token?: string): Remarks {
  return token === undefined ? {} : { seated: { seat, tokenHash: sha256Hex(token) } };
}
