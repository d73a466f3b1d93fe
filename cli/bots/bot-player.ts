import { setTimeout as sleep } from "node:timers/promises";
import { type Bot, Foul } from "../../bots/bot.ts";
import { BotSeat } from "../../bots/seat.ts";
import type { Ticket } from "../../client/api.ts";
import { waitAfter } from "../../client/feed.ts";
import { ownName } from "../../client/rooms.ts";
import { retryDelay } from "../../client/socket.ts";
import { describeResult } from "../../engine/narrator.ts";
import { otherSeat } from "../../engine/seat.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { texts } from "../../games/battleship/texts.ts";
import { isUnreachable, Refusal } from "../../system/refusal.ts";
import { type ApiCall, askPlayers, askRooms, type Server } from "../../system/server.ts";
import { CUT_SHORT } from "../../words/rooms.ts";
import type { Room, Seated, Update } from "../../worker/api/contract.ts";
import { type Arrival, MatchConnection } from "../games/connection.ts";
import { readLinkedMatch } from "../games/linked-match.ts";
import { ensurePlayer } from "../player/player.ts";
import { isOut, ownMatches } from "../room/follow.ts";
import { type RoomPlace, readRoom } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import { numbered } from "./names.ts";
import { BOT_PLAYER_WORDS } from "./player-words.ts";
import { describeFault } from "./report.ts";

export interface Seating {
  name: string;
  /** Whether the user chose the name. If not, a room that has one like it has it numbered. */
  isNamed: boolean;
  /** Tells a program from another of its name. */
  source?: string;
  pauseMs: number;
  /** One of many, of which only the fouls are told. */
  quiet?: boolean;
}

/** Names that only look alike are found by the room's refusal, and a player is renamed only so often. */
const MAX_TRIES = 10;

/** A bot on a server, under a player of its own: at an invite, in quick matches or in a room. */
export class BotPlayer {
  /** How many matches it has lost by a foul. */
  forfeits = 0;
  /** In a room, it may have been given a number. */
  name: string;
  private readonly words: (typeof BOT_PLAYER_WORDS)["en"];

  constructor(
    private readonly context: Context,
    private readonly bot: Bot,
    private readonly seating: Seating,
  ) {
    this.name = seating.name;
    this.words = BOT_PLAYER_WORDS[context.lang];
  }

  /** After the first match it offers rematches. A seat that the bot already has is taken up again. */
  async join(text: string, matches: number): Promise<void> {
    const { link, server } = await readLinkedMatch(this.context, text);
    if (link.game !== "battleship") throw new Refusal(this.words.otherGame);
    const player = await this.playerOn(server);
    const { id, invite } = link;
    let arrival = await this.arrive(server, { id, token: player });
    if (arrival.match.seat === null) {
      if (!invite) throw new Refusal(this.words.noInvite);
      arrival = await this.sit(server, player, (api) => api.join(id, invite));
    }
    for (let played = 1; (await this.play(server, arrival)) && played < matches; played++) {
      const ticket = { id: arrival.match.id, token: player };
      arrival = await this.sit(server, player, (api) => api.rematch(ticket));
    }
  }

  async quick(matches: number): Promise<void> {
    const { server, terminal } = this.context;
    const player = await this.playerOn(server);
    for (let played = 0; played < matches && !terminal.signal.aborted; played++) {
      await this.play(server, await this.sit(server, player, (api) => api.quickMatch()), { passing: true });
    }
  }

  /** Joins a room, or takes up its place there, and gives that place. */
  async enter(found: RoomPlace): Promise<RoomPlace> {
    const { name, isNamed } = this.seating;
    const { server } = found;
    const token = await this.playerOn(server);
    const place = { ...found, token };
    const room = await readRoom(this.context, place);
    const taken = room.members.flatMap((member) =>
      isNamed || member.id === room.you ? [] : (member.name ?? []),
    );
    for (let tries = 1; ; tries++) {
      this.name = (tries === 1 && ownName(room)) || numbered(name, taken);
      const { player } = await askPlayers(server, (api) => api.read(token));
      if (player.name !== this.name) await askPlayers(server, (api) => api.rename(token, this.name));
      try {
        await askRooms(server, (api) => api.join(place));
        return place;
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== "name_taken") throw error;
        if (isNamed || tries === MAX_TRIES) throw new Refusal(this.words.nameTaken(name));
        taken.push(this.name);
      }
    }
  }

  /** Plays in the room that it has entered, until that ends. It comes so late to its first match. */
  async playRoom(place: RoomPlace, lateMs = 0): Promise<void> {
    const { context, words } = this;
    const { quiet } = this.seating;
    let room = await readRoom(context, place);
    let late = lateMs;
    if (!quiet) context.terminal.print(words.inRoom(this.name, room.code));
    const leaving = new AbortController();
    const onRoom = (now: Room): void => {
      room = now;
      if (isOut(room)) leaving.abort();
    };
    for await (const ticket of ownMatches(context, place, { onRoom, signal: leaving.signal })) {
      await sleep(late, undefined, { signal: context.terminal.signal });
      late = 0;
      const arrival = await this.arrive(place.server, ticket);
      await this.play(place.server, arrival);
      // A member whose clock ran out is paired again only after being heard from.
      await readRoom(context, place).catch(() => {});
    }
    const own = room.members.find(({ id }) => id === room.you);
    if (leaving.signal.aborted) throw new Refusal(words.removed);
    if (!own || quiet || room.status !== "ended") return;
    if (room.cutShort) context.terminal.print(`${CUT_SHORT[context.lang]}.`);
    context.terminal.print(words.placed(own.rank, room.memberCount, own.points));
  }

  /** A bot's player holds nothing worth keeping, so one that the server has lost is made afresh. */
  private async playerOn(server: Server): Promise<string> {
    const { name, source } = this.seating;
    const token = await ensurePlayer(this.context, server, name, source);
    try {
      await askPlayers(server, (api) => api.read(token));
      return token;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "wrong_token") throw error;
      await this.context.players.forget({ server: server.name, bot: name, source });
      return ensurePlayer(this.context, server, name, source);
    }
  }

  /** The server has just been heard from, so if it is silent now it is waited for, as a socket would. */
  private async arrive(server: Server, ticket: Ticket): Promise<Arrival<Battleship>> {
    for (let failures = 0; ; failures++) {
      try {
        return {
          ...(await server.ask<Update<Battleship>, Battleship>((api) => api.read(ticket))),
          ...ticket,
        };
      } catch (error) {
        if (!isUnreachable(error)) throw error;
        if (error.retryAfter && failures === 0) this.context.terminal.note(error.message);
        await sleep(waitAfter(error) || retryDelay(failures), undefined, {
          signal: this.context.terminal.signal,
        });
      }
    }
  }

  private sit(
    server: Server,
    player: string,
    question: ApiCall<Battleship, Seated<Battleship>>,
  ): Promise<Seated<Battleship>> {
    return server.ask<Seated<Battleship>, Battleship>((api) => question(Object.assign(api, { player })));
  }

  /**
   * Says whether the match was played out. When stopped, the bot keeps its seat for a later run, unless
   * the match has not begun or is a `passing` one that no later run could find.
   */
  private async play(
    server: Server,
    arrival: Arrival<Battleship>,
    { passing = false } = {},
  ): Promise<boolean> {
    const { terminal, lang } = this.context;
    const connection = await MatchConnection.open(this.context, server, arrival);
    const seat = new BotSeat(connection, this.bot, this.seating.pauseMs);
    connection.tellsPresence = false;
    // Thirty would queue for the one file after every shot.
    connection.logsEachMove = !this.seating.quiet;
    const opening = arrival.match.status === "waiting" ? this.words.waiting : this.words.playing;
    if (!this.seating.quiet) terminal.print([{ text: opening(connection.link()) }]);
    let fouled = false;
    try {
      await terminal.unlessStopped(seat.play());
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      fouled = true;
      this.forfeits++;
      terminal.print(this.words.forfeits(this.name), ...describeFault(error.fault, lang));
    } finally {
      const gives = !connection.ended && (fouled || passing || connection.match.status === "waiting");
      await connection.leave(gives ? { type: "resign" } : undefined);
    }
    const { result, seat: own } = connection.match;
    if (!result || own === null || terminal.signal.aborted) return false;
    seat.finish();
    const rival = connection.nameOf(otherSeat(own));
    if (!this.seating.quiet)
      terminal.print(`${this.name} – ${rival}: ${describeResult(texts, result, connection.voice)}`);
    return result.winner !== null;
  }
}
