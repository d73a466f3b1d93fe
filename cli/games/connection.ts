import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import type { Api, Ticket } from "../../client/api.ts";
import { LiveMatch } from "../../client/live.ts";
import type { GameTexts, GameTypes, MatchEvent, Voice } from "../../engine/game.ts";
import { describeEvent, nameSeat } from "../../engine/narrator.ts";
import { SEATS, type Seat } from "../../engine/seat.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Match, Presence, Update } from "../../worker/api/contract.ts";
import type { Server } from "../server/server.ts";
import type { Context } from "../shell/context.ts";
import { accepted, Refusal } from "../shell/refusal.ts";

const MOVE_PATIENCE_MS = 20_000;
/** For a deployment. The data folder's own server gets as long as for a move, since it does come back. */
const PARTING_PATIENCE_MS = 5000;
const LOG_DELAY_MS = 500;
/** A shorter gap, as when another terminal takes the server over, is not worth a word. */
const OFFLINE_NOTICE_MS = 3000;

/** A match as the server last told it, and the token of a seat in it unless the user only watches. */
export type Arrival<T extends GameTypes> = Update<T> & { token?: string };

/** The user's time at one match, playing or watching: the socket, the log file and who else is there. */
export class MatchConnection<T extends GameTypes> {
  match: Match<T>;
  readonly ticket: Ticket;
  /** Hears of every change after the arrival. */
  onUpdate: (events: MatchEvent<T>[], before: Match<T>) => void = () => {};
  /** Settles when the match ends, or with the reason if the server turns the socket away first. */
  readonly over: Promise<Refusal | undefined>;
  private readonly live: LiveMatch<T>;
  private settle: (refusal?: Refusal) => void = () => {};
  private connected = [false, false];
  private clockAheadMs = 0;
  private logTimer?: NodeJS.Timeout;
  private offline?: { notice: NodeJS.Timeout; told: boolean };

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
    { match, token }: Arrival<T>,
  ) {
    this.match = match;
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
        connection: (online) => this.noteConnection(online),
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
    return { lang: this.context.lang, viewer: this.match.seat, options: this.match.options };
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
    if (!answer) throw new Refusal(this.context.words.noServer(this.api.origin), "unreachable");
    accepted(answer);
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
    clearTimeout(this.offline?.notice);
    return logged === true;
  }

  private receive({ match, events }: Update<T>): void {
    const before = this.match;
    this.match = match;
    this.onUpdate(events, before);
    if (events.length > 0) this.logSoon();
    if (this.ended) this.settle();
  }

  private logSoon(): void {
    this.logTimer ??= setTimeout(() => {
      this.logTimer = undefined;
      void this.log();
    }, LOG_DELAY_MS);
  }

  private async log(): Promise<boolean> {
    return this.match.seat === null || this.context.journal.update(this.server, this.match.id);
  }

  private notePresence({ connected, now }: Presence): void {
    const { terminal, words } = this.context;
    this.clockAheadMs = Date.now() - Date.parse(now);
    for (const seat of SEATS) {
      if (seat === this.match.seat || connected[seat] === this.connected[seat]) continue;
      terminal.print(`${this.nameOf(seat)}: ${connected[seat] ? words.connected : words.disconnected}`);
    }
    this.connected = connected;
  }

  private noteConnection(online: boolean): void {
    const { terminal, words } = this.context;
    if (online) {
      if (this.offline?.told) terminal.note(words.reconnected);
      clearTimeout(this.offline?.notice);
      this.offline = undefined;
    } else if (!this.offline) {
      const tell = (): void => {
        offline.told = true;
        terminal.note(words.reconnecting);
      };
      const offline = { told: false, notice: setTimeout(tell, OFFLINE_NOTICE_MS) };
      this.offline = offline;
    }
  }
}

async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([work, sleep(ms, undefined, { signal: done.signal })]);
  } finally {
    done.abort();
  }
}
