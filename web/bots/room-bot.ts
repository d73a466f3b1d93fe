// A pupil's program as a member of a room.
import { Foul } from "../../bots/bot.ts";
import { BotSeat, type SeatConnection } from "../../bots/seat.ts";
import { type Answer, Api, type Ticket } from "../../client/api.ts";
import { LiveMatch } from "../../client/live.ts";
import { ownMatch, type RoomTicket } from "../../client/rooms.ts";
import { retryDelay } from "../../client/socket.ts";
import type { MatchEvent } from "../../engine/game.ts";
import type { Battleship, Move } from "../../games/battleship/model/types.ts";
import type { Match, Problem, Room, Update } from "../../worker/api/contract.ts";
import { roomApi, watchRoom } from "../api/live-room.ts";
import { isTurnedAway, playerApi } from "../api/player-account.ts";
import { reconnectOnReturn } from "../api/reconnect.ts";
import { keepBotToken, keptBotToken } from "../storage/player.ts";
import { pause } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import type { Program } from "./languages.ts";
import { type Failure, RunningBot } from "./running-bot.ts";
import type { Crash } from "./sandbox/messages.ts";

/** Before each shot, so that a class can follow on the projector. */
const PAUSE_MS = 500;

const api = new Api<Battleship>(location.origin, lang);

/** The bot is a player of its own. The code is tried first, so that a wrong one makes no player. */
export async function joinAsBot(code: string, name: string): Promise<Answer<{ room: Room }>> {
  const found = await roomApi.read({ code }, { brief: true });
  if (!found.ok) return found;
  const token = keptBotToken(name);
  const joined = token && (await roomApi.join({ code, token }));
  if (joined && !isTurnedAway(joined)) return joined;
  const made = await playerApi.create({ name, bot: true });
  if (!made.ok) return made;
  keepBotToken(name, made.value.token);
  return roomApi.join({ code, token: made.value.token });
}

class Connection implements SeatConnection {
  match: Match<Battleship>;
  readonly events: MatchEvent<Battleship>[];
  readonly over: Promise<Error | undefined>;
  onUpdate = (): void => {};
  private readonly live: LiveMatch<Battleship>;
  private readonly closing = new AbortController();
  private settle: (error?: Error) => void = () => {};

  constructor(ticket: Ticket, arrival: Update<Battleship>) {
    this.match = arrival.match;
    this.events = [...arrival.events];
    this.over = new Promise((settle) => {
      this.settle = settle;
    });
    const update = ({ match, events }: Update<Battleship>): void => {
      this.match = match;
      this.events.push(...events);
      this.onUpdate();
    };
    const dismissed = ({ detail }: Problem): void => this.settle(new Error(detail));
    this.live = new LiveMatch(api, ticket, { update, dismissed }, { after: this.match.seq, brief: true });
    reconnectOnReturn(this.live.feed, this.closing.signal);
  }

  async move(move: Move): Promise<void> {
    const answer = await this.live.move(move);
    if (!answer.ok) throw Object.assign(new Error(answer.problem.detail), { code: answer.problem.code });
  }

  async resign(): Promise<void> {
    await this.live.move({ type: "resign" });
  }

  close(): void {
    this.closing.abort();
    this.live.close();
  }
}

export interface RoomBotListeners {
  room(room: Room, now: string): void;
  connection(online: boolean, shortage?: Problem): void;
  /** The bot has lost a match by a foul, and plays the next afresh. */
  fouled(failure: Failure): void;
  /** Its program has crashed outside a match, as one with a syntax error does at once. */
  broken(program: Program, crash: Crash): void;
  /** Something other than the bot keeps it from playing. It is tried again. */
  hindered(why: string | undefined): void;
  dismissed(problem: Problem): void;
}

export class RoomBot {
  private room?: Room;
  private running?: { program: Program; bot: Promise<RunningBot> };
  private connection?: Connection;
  private readonly played = new Set<string>();
  private isPlaying = false;
  private isStopped = false;
  private readonly stopWatching: () => void;

  constructor(
    private readonly ticket: RoomTicket,
    private program: Program,
    private readonly listeners: RoomBotListeners,
  ) {
    const room = (latest: Room, now: string): void => {
      this.room = latest;
      listeners.room(latest, now);
      void this.playWhatIsDue();
    };
    this.stopWatching = watchRoom(ticket, { ...listeners, room }, { brief: true });
    this.warmUp();
  }

  /** Each match is played with the program that stands at its start. */
  use(program: Program): void {
    this.program = program;
    this.warmUp();
  }

  /** Resigns the match in play. Its results stay. */
  async leave(): Promise<Answer<unknown>> {
    const { room, ticket } = this;
    const match = room && ownMatch(room);
    const left = await roomApi.removeMember(ticket, `${room?.you}`);
    if (left.ok && match) await api.move({ id: match.id, token: ticket.token }, { move: { type: "resign" } });
    return left;
  }

  stop(): void {
    this.isStopped = true;
    this.stopWatching();
    this.connection?.close();
    this.stopRunning();
  }

  private async playWhatIsDue(): Promise<void> {
    if (this.isPlaying) return;
    this.isPlaying = true;
    const playedBefore = this.played.size;
    for (let failures = 0; !this.isStopped; ) {
      const id = this.room && ownMatch(this.room)?.id;
      if (!id || this.played.has(id)) break;
      try {
        await this.play({ id, token: this.ticket.token });
        this.played.add(id);
      } catch (error) {
        this.listeners.hindered((error as Error).message);
        await pause(retryDelay(failures++));
      }
    }
    this.isPlaying = false;
    if (this.played.size > playedBefore) this.warmUp();
    // A member whose clock ran out, as when the lid was closed, is paired again only after being heard from.
    const own = this.room?.members.find(({ id }) => id === this.room?.you);
    if (own?.status === "away" && this.room?.status !== "ended" && !this.isStopped)
      await roomApi.read(this.ticket);
  }

  private async play(ticket: Ticket): Promise<void> {
    const bot = await this.ready();
    const arrival = await api.read(ticket);
    if (!arrival.ok) throw new Error(arrival.problem.detail);
    if (this.isStopped) return;
    this.listeners.hindered(undefined);
    const connection = new Connection(ticket, arrival.value);
    this.connection = connection;
    const seat = new BotSeat(connection, bot, PAUSE_MS);
    try {
      await seat.play();
      seat.finish();
    } catch (error) {
      if (!(error instanceof Foul) || this.isStopped) throw error;
      this.stopRunning();
      this.listeners.fouled(bot.failure(error.fault));
      await connection.resign();
    } finally {
      connection.close();
      this.connection = undefined;
    }
  }

  /** Python is to load between matches, and not on the clock of one. A syntax error then shows in time, too. */
  private warmUp(): void {
    if (this.isPlaying || this.isStopped) return;
    const { program } = this;
    this.ready()
      .then((bot) => bot.crashed)
      .then((crash) => this.isPlaying || this.listeners.broken(program, crash))
      .catch(() => {});
  }

  private ready(): Promise<RunningBot> {
    const { program } = this;
    if (this.running?.program === program) return this.running.bot;
    this.stopRunning();
    const bot = RunningBot.start(program, () => {});
    this.running = { program, bot };
    bot.catch(() => this.running?.bot === bot && this.stopRunning());
    return bot;
  }

  private stopRunning(): void {
    this.running?.bot.then((bot) => bot.stop()).catch(() => {});
    this.running = undefined;
  }
}
