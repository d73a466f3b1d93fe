import WebSocket from "ws";
import type { Api, Ticket } from "../../client/api.ts";
import { makeMatchLink } from "../../client/links.ts";
import { LiveMatch } from "../../client/live.ts";
import type { GameTexts, GameTypes, MatchEvent, Voice } from "../../engine/game.ts";
import { describeEvent, nameSeat } from "../../engine/narrator.ts";
import { SEATS, type Seat } from "../../engine/seat.ts";
import { gameNamed } from "../../games/registry.ts";
import { accepted, Refusal } from "../../system/refusal.ts";
import { NO_SERVER, type Server } from "../../system/server.ts";
import { describePresence, OFFLINE_WORDS } from "../../words/matches.ts";
import type { Match, Presence, Update } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { OfflineNotice, within } from "../shell/waiting.ts";
import { MoveSender } from "./move-sender.ts";

/** What a game adds to `resume`, `join` and `watch`. Any game's events are told without it. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  /** Plays on at a match that the user's player has on the server. */
  resume(context: Context, arrival: Arrival<T>): Promise<void>;
  /** Takes the seat that a link invites to, and plays. */
  join?(context: Context, link: string): Promise<void>;
  /** Draws the table for a spectator, now and as it changes. */
  draw?(context: Context, connection: MatchConnection<T>): void;
}

const MOVE_PATIENCE_MS = 20_000;
/** For a deployment. The data folder's own server gets as long as for a move, since it does come back. */
const PARTING_PATIENCE_MS = 5000;
const LOG_DELAY_MS = 500;

/** A match as the server last told it, and the token of a seat in it unless the user only watches. */
export type Arrival<T extends GameTypes> = Update<T> & { token?: string };

/** The user's time at one match, playing or watching: the socket, the log file and who else is there. */
export class MatchConnection<T extends GameTypes> {
  match: Match<T>;
  /** All of them, from the first. */
  readonly events: MatchEvent<T>[];
  readonly ticket: Ticket;
  /** Hears of every change after the arrival. */
  onUpdate: (events: MatchEvent<T>[], before: Match<T>) => void = () => {};
  /** Whether to say who connects and who leaves. */
  tellsPresence = true;
  /** Whether the log file follows each move. If not, it catches up on leaving. */
  logsEachMove = true;
  /** Settles when the match ends, or with the reason if the server turns the socket away first. */
  readonly over: Promise<Refusal | undefined>;
  private readonly live: LiveMatch<T>;
  private readonly moveSender: MoveSender;
  private readonly offline: OfflineNotice;
  /** A match that had ended on arrival was told, and not seen. */
  private readonly witnessing: boolean;
  private settle: (refusal?: Refusal) => void = () => {};
  private connected = [false, false];
  private clockAheadMs = 0;
  private logTimer?: NodeJS.Timeout;

  static async open<T extends GameTypes>(
    context: Context,
    server: Server,
    arrival: Arrival<T>,
  ): Promise<MatchConnection<T>> {
    return new MatchConnection(context, server, await server.api<T>(), arrival);
  }

  private constructor(
    private readonly context: Context,
    readonly server: Server,
    readonly api: Api<T>,
    { match, events, token }: Arrival<T>,
  ) {
    this.match = match;
    this.events = [...events];
    this.witnessing = !this.ended;
    this.moveSender = new MoveSender(context);
    this.offline = new OfflineNotice(context, () =>
      this.match.deadline ? [OFFLINE_WORDS[context.lang].clockRuns] : [],
    );
    this.ticket = { id: match.id, token };
    this.over = new Promise((resolve) => {
      this.settle = resolve;
    });
    if (this.ended) this.settle();
    this.live = new LiveMatch(
      api,
      this.ticket,
      {
        update: (update) => this.receive(update),
        presence: (presence) => this.notePresence(presence),
        connection: (online, shortage) => this.offline.note(online, shortage),
        dismissed: ({ detail, code }) => this.settle(new Refusal(detail, code)),
      },
      { after: match.seq, WebSocket },
    );
    this.logSoon();
  }

  get ended(): boolean {
    return this.match.status === "ended";
  }

  get texts(): GameTexts<T> {
    return gameNamed(this.match.game).texts as GameTexts<T>;
  }

  get voice(): Voice<T> {
    const { seat, options, players } = this.match;
    return { lang: this.context.lang, viewer: seat, options, players };
  }

  link(invite?: string): string {
    return makeMatchLink({ origin: this.api.origin, game: this.match.game, id: this.match.id, invite });
  }

  tell(events: MatchEvent<T>[]): string[] {
    return events.flatMap((event) => describeEvent(this.texts, event, this.voice));
  }

  nameOf(seat: Seat): string {
    return nameSeat(this.texts, seat, this.voice);
  }

  secondsLeft(): number | undefined {
    if (this.match.deadline === null) return undefined;
    return Math.max(0, Math.round((Date.parse(this.match.deadline) + this.clockAheadMs - Date.now()) / 1000));
  }

  /** Settles once `onUpdate` has heard the answer. A move that is given up on is still sent on reconnecting. */
  async move(move: T["move"]): Promise<void> {
    const answer = await within(MOVE_PATIENCE_MS, this.live.move(move));
    const why = (): string =>
      this.live.feed.shortage?.detail ?? NO_SERVER[this.context.lang](this.api.origin);
    if (!answer) throw new Refusal(why(), "unreachable");
    accepted(answer);
  }

  /** Makes a move that takes a turn. A script's lines run in order, so only a person's is tied to the position. */
  play(move: T["move"], typed: string): Promise<void> {
    if (!this.context.terminal.interactive) return this.move(move);
    return this.moveSender.carryOut(typed, () => this.live.move(move, this.match.seq));
  }

  /** Settles once no move of `play` is on its way. */
  async answered(): Promise<void> {
    await this.moveSender.pending;
  }

  /** Makes a last move if it can, in silence, and completes the log file. Says whether the log is whole. */
  async leave(partingMove?: T["move"]): Promise<boolean> {
    this.onUpdate = () => {};
    const part = async (): Promise<boolean> => {
      if (partingMove) await this.live.move(partingMove);
      return this.log();
    };
    const patience = this.server === this.context.local ? MOVE_PATIENCE_MS : PARTING_PATIENCE_MS;
    const logged = await within(patience, part());
    this.live.close();
    clearTimeout(this.logTimer);
    this.offline.withdraw();
    return logged === true;
  }

  private receive({ match, events }: Update<T>): void {
    const before = this.match;
    this.match = match;
    this.events.push(...events);
    if (match.seq !== before.seq) this.moveSender.notePositionChanged();
    this.onUpdate(events, before);
    if (events.length > 0 && this.logsEachMove) this.logSoon();
    if (this.ended) this.settle();
  }

  private logSoon(): void {
    this.logTimer ??= setTimeout(() => {
      this.logTimer = undefined;
      void this.log();
    }, LOG_DELAY_MS);
  }

  private async log(): Promise<boolean> {
    const { seen, logFile } = this.context;
    if (this.match.seat === null) return true;
    // A digest that cannot be written stops no match, and `verify` says how far it got.
    if (this.witnessing) await seen.add(this.match, this.events).catch(() => {});
    return logFile.update(this.server, this.match.id);
  }

  private notePresence({ connected, now }: Presence): void {
    const { terminal, lang } = this.context;
    this.clockAheadMs = Date.now() - Date.parse(now);
    for (const seat of this.tellsPresence ? SEATS : []) {
      if (seat === this.match.seat || connected[seat] === this.connected[seat]) continue;
      // Whoever asks for a rematch waits at that match, and not at this one.
      if (this.match.rematch?.asked.includes(seat)) continue;
      terminal.print(`${this.nameOf(seat)}: ${describePresence(connected[seat], lang)}`);
    }
    this.connected = connected;
  }
}
