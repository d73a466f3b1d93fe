import { DurableObject } from "cloudflare:workers";
import { sha256Hex } from "../../engine/chance.ts";
import { parseInput } from "../../engine/input.ts";
import { parseLang } from "../../engine/language.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { Seat } from "../../engine/seat.ts";
import type { LogEntry } from "../log/entry.ts";
import { inSlices } from "../slices.ts";
import { ActiveMatch } from "./active-match.ts";
import { Alarm } from "./alarm.ts";
import { answerMessage } from "./answer-message.ts";
import { joinToken, newSecret, rematchToken } from "./credentials.ts";
import { Ledger } from "./ledger.ts";
import { type MatchRequest, type NewMatch, planMatch, planRematch } from "./new-match.ts";
import { Outbox } from "./outbox.ts";
import { makeLogEntry, makeRecord, makeUpdate } from "./present.ts";
import type { MoveRequest, Seated, Update } from "./protocol.ts";
import { MATCH_NOT_ENDED, NO_SUCH_MATCH, TOKEN_REQUIRED, WRONG_INVITE } from "./refusals.ts";
import { Sockets } from "./sockets.ts";
import { Store } from "./store.ts";

/** A new match waits this long at most for KV, so that it is usually listed by the time it is answered. */
const LISTING_WAIT_MS = 150;
const ALARM_RETRY_MS = 60_000;

/** The bindings that a match uses. */
export interface MatchEnv {
  MATCHES: DurableObjectNamespace<MatchObject>;
  LOG: KVNamespace;
}

/** The Durable Object of one match: the doors to it, and who may come through each. */
export class MatchObject extends DurableObject<MatchEnv> {
  readonly #store = new Store(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #sockets = new Sockets(this.ctx);
  #match?: ActiveMatch;
  #review?: Promise<object>;

  constructor(ctx: DurableObjectState, env: MatchEnv) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  async create(id: string, request: MatchRequest): Promise<Outcome<Seated>> {
    const planned = planMatch(id, request);
    if (!planned.ok) return planned;
    const { newMatch, invite } = planned.value;
    const seated = await this.seat(newMatch, 0, newSecret());
    return seated.ok ? ok({ ...seated.value, invite }) : seated;
  }

  /** Seats a player, making the match first if they are the first to arrive. */
  async seat(newMatch: NewMatch, seat: Seat, token: string): Promise<Outcome<Seated>> {
    const existing = this.#open();
    if (existing.ok) return existing.value.sit(seat, token);
    if (existing !== NO_SUCH_MATCH) return existing;
    const match = this.#activate(Ledger.create(this.#store, newMatch, seat, token));
    match.catchUp();
    await Promise.race([match.logWritten, scheduler.wait(LISTING_WAIT_MS)]);
    return match.sit(seat, token);
  }

  join(invite: string, key = newSecret()): Outcome<Seated> {
    return this.#withMatch((match) =>
      sha256Hex(invite) === match.ledger.header.inviteHash
        ? match.sit(1, joinToken(invite, key))
        : WRONG_INVITE,
    );
  }

  read(token: string | undefined, after?: number): Outcome<Update> {
    return this.#withMatch((match) => {
      const viewer = match.ledger.viewerOf(token);
      return viewer.ok ? ok(match.updateAfter(viewer.value, after)) : viewer;
    });
  }

  move(token: string | undefined, request: MoveRequest): Outcome<Update> {
    return this.#withSeat(token, (match, seat) => {
      const events = match.move(seat, request);
      return events.ok ? ok(makeUpdate(match.ledger, seat, events.value)) : events;
    });
  }

  hint(token: string | undefined, query: object): Outcome<object> {
    return this.#withSeat(token, ({ ledger: { game, referee, position } }, seat) => {
      const parsed = parseInput(game.schemas.hintQuery, query);
      return parsed.ok ? referee.hint(position, seat, parsed.value) : parsed;
    });
  }

  async rematch(token: string | undefined): Promise<Outcome<Seated>> {
    const asked = this.#withSeat(token, (match, seat, proof) => {
      const newMatch = planRematch(match.ledger);
      return newMatch.ok
        ? ok({ match, seat, newMatch: newMatch.value, next: rematchToken(proof) })
        : newMatch;
    });
    if (!asked.ok) return asked;
    const { match, seat, newMatch, next } = asked.value;
    // The next match comes first, so that whoever hears of it finds it there.
    const seated = await this.env.MATCHES.getByName(newMatch.id).seat(newMatch, seat, next);
    if (!seated.ok) return { ok: false, refusal: seated.refusal };
    match.askRematch(seat);
    return ok(seated.value as Seated);
  }

  record(): Outcome<MatchRecord> {
    return this.#withMatch(({ ledger }) => makeRecord(ledger));
  }

  async review(): Promise<Outcome<object>> {
    const match = this.#open();
    if (!match.ok) return match;
    const { game, header, position, events } = match.value.ledger;
    if (!position.result) return MATCH_NOT_ENDED;
    this.#review ??= inSlices(game.review(header.terms.options, events));
    return ok(await this.#review);
  }

  logEntry(): Outcome<LogEntry> {
    return this.#withMatch(({ ledger }) => ok(makeLogEntry(ledger)));
  }

  /** Opens a socket, which cannot cross RPC. */
  override fetch(request: Request): Response {
    if (!this.#open().ok) return new Response(null, { status: 404 });
    return this.#sockets.accept(parseLang(request.headers.get("accept-language") ?? "") ?? "en");
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const match = this.#open();
    if (match.ok) answerMessage(match.value, this.#sockets, socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.drop(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#sockets.drop(socket);
  }

  override alarm(): void {
    this.#alarm.rang();
    try {
      const match = this.#open();
      if (!match.ok && match !== NO_SUCH_MATCH) throw new Error(match.refusal.detail.en);
    } catch (error) {
      // The platform gives up on a handler that keeps throwing, and the clock would stop for good.
      console.error(error);
      this.#alarm.wakeBy(Date.now() + ALARM_RETRY_MS);
    }
  }

  /** The match, if there is one, with whatever fell due already applied. */
  #open(): Outcome<ActiveMatch> {
    let match = this.#match;
    if (!match) {
      const ledger = Ledger.load(this.#store);
      if (!ledger.ok) return ledger;
      match = this.#activate(ledger.value);
    }
    match.catchUp();
    return ok(match);
  }

  #activate(ledger: Ledger): ActiveMatch {
    this.#match = new ActiveMatch(
      ledger,
      new Outbox(this.env.LOG, this.#store, ledger),
      this.#sockets,
      this.#alarm,
    );
    return this.#match;
  }

  #withMatch<T>(use: (match: ActiveMatch) => Outcome<T>): Outcome<T> {
    const match = this.#open();
    return match.ok ? use(match.value) : match;
  }

  #withSeat<T>(
    token: string | undefined,
    use: (match: ActiveMatch, seat: Seat, token: string) => Outcome<T>,
  ): Outcome<T> {
    return this.#withMatch((match) => {
      const viewer = match.ledger.viewerOf(token);
      if (!viewer.ok) return viewer;
      return token === undefined || viewer.value === null ? TOKEN_REQUIRED : use(match, viewer.value, token);
    });
  }
}
