import { setTimeout as sleep } from "node:timers/promises";
import { type Bot, Foul } from "../../bots/bot.ts";
import { BotSeat } from "../../bots/seat.ts";
import type { Ticket } from "../../client/api.ts";
import { retryDelay } from "../../client/socket.ts";
import { describeResult } from "../../engine/narrator.ts";
import { otherSeat } from "../../engine/seat.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { texts } from "../../games/battleship/texts.ts";
import { isUnreachable, Refusal } from "../../system/refusal.ts";
import { type ApiCall, askPlayers, askRooms, type Server } from "../../system/server.ts";
import type { Lang } from "../../words/language.ts";
import { localDecimal } from "../../words/numbers.ts";
import type { Room, Seated, Update } from "../../worker/api/contract.ts";
import { type Arrival, MatchConnection } from "../games/connection.ts";
import { readLinkedMatch } from "../games/linked-match.ts";
import { ensurePlayer } from "../player/player.ts";
import { isOut, ownMatches } from "../room/follow.ts";
import { readRoom, readRoomPlace } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import { describeFault } from "./report.ts";

const en = {
  onePlace: "Say where the bot plays, with one of --join LINK, --room CODE and --quick.",
  otherGame: "Bots play only Battleship.",
  noInvite: "That link is for watching. A seat needs the invite, which ends in #invite=…",
  waiting: (link: string) => `Waiting for an opponent. Watch at ${link}`,
  playing: (link: string) => `Playing. Watch at ${link}`,
  inRoom: (name: string, code: string) => `${name} is in room ${code}, and plays each round until it ends.`,
  nameTaken: (name: string) =>
    `Someone in the room is already called "${name}". Give the bot another --name.`,
  removed: "The bot is no longer in the room.",
  placed: (rank: number, members: number, points: number) =>
    `The room has ended. Place: ${rank} of ${members}. Points: ${points}.`,
  forfeits: (name: string) => `${name} forfeits the match:`,
  forfeited: (count: number) => `Matches forfeited: ${count}.`,
};

export const BOT_PLAYER_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    onePlace: "Indica dónde juega el bot, con uno de --join LINK, --room CODE y --quick.",
    otherGame: "Los bots solo juegan a Hundir la flota.",
    noInvite: "Ese enlace es para mirar. Para sentarse hace falta la invitación, que acaba en #invite=…",
    waiting: (link) => `Esperando a un rival. Míralo en ${link}`,
    playing: (link) => `Jugando. Míralo en ${link}`,
    inRoom: (name, code) => `${name} está en la sala ${code}, y juega cada ronda hasta el final.`,
    nameTaken: (name) => `Alguien de la sala ya se llama "${name}". Dale al bot otro --name.`,
    removed: "El bot ya no está en la sala.",
    placed: (rank, members, points) =>
      `La sala ha terminado. Puesto: ${rank} de ${members}. Puntos: ${localDecimal(points, "es")}.`,
    forfeits: (name) => `${name} pierde la partida por falta:`,
    forfeited: (count) => `Partidas perdidas por falta: ${count}.`,
  },
  ca: {
    onePlace: "Indica on juga el bot, amb un de --join LINK, --room CODE i --quick.",
    otherGame: "Els bots només juguen a Enfonsar la flota.",
    noInvite: "Aquest enllaç és per mirar. Per seure cal la invitació, que acaba en #invite=…",
    waiting: (link) => `Esperant un rival. Mira-ho a ${link}`,
    playing: (link) => `Jugant. Mira-ho a ${link}`,
    inRoom: (name, code) => `${name} és a la sala ${code}, i juga cada ronda fins al final.`,
    nameTaken: (name) => `Algú de la sala ja es diu "${name}". Dona al bot un altre --name.`,
    removed: "El bot ja no és a la sala.",
    placed: (rank, members, points) =>
      `La sala s'ha acabat. Lloc: ${rank} de ${members}. Punts: ${localDecimal(points, "ca")}.`,
    forfeits: (name) => `${name} perd la partida per falta:`,
    forfeited: (count) => `Partides perdudes per falta: ${count}.`,
  },
};

/** A bot on a server, under a player of its own: at an invite, in quick matches or in a room. */
export class BotPlayer {
  /** How many matches it has lost by a foul. */
  forfeits = 0;
  private readonly words: (typeof BOT_PLAYER_WORDS)["en"];

  constructor(
    private readonly context: Context,
    private readonly bot: Bot,
    private readonly name: string,
    private readonly pauseMs: number,
  ) {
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

  async room(text: string): Promise<void> {
    const { context, words } = this;
    const found = await readRoomPlace(context, text);
    const place = { ...found, token: await this.playerOn(found.server) };
    await readRoom(context, place);
    let { room } = await askRooms(place.server, (api) => api.join(place)).catch((error: unknown) => {
      const taken = error instanceof Refusal && error.code === "name_taken";
      throw taken ? new Refusal(words.nameTaken(this.name)) : error;
    });
    context.terminal.print(words.inRoom(this.name, room.code));
    const leaving = new AbortController();
    const onRoom = (now: Room): void => {
      room = now;
      if (isOut(room)) leaving.abort();
    };
    for await (const ticket of ownMatches(context, place, { onRoom, signal: leaving.signal })) {
      const arrival = await this.arrive(place.server, ticket);
      await this.play(place.server, arrival);
      // A member whose clock ran out is paired again only after being heard from.
      await readRoom(context, place).catch(() => {});
    }
    const own = room.members.find(({ id }) => id === room.you);
    if (leaving.signal.aborted) throw new Refusal(words.removed);
    if (own && room.status === "ended")
      context.terminal.print(words.placed(own.rank, room.memberCount, own.points));
  }

  /** A bot's player holds nothing worth keeping, so one that the server has lost is made afresh. */
  private async playerOn(server: Server): Promise<string> {
    const token = await ensurePlayer(this.context, server, this.name);
    try {
      await askPlayers(server, (api) => api.read(token));
      return token;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "wrong_token") throw error;
      await this.context.players.forget({ server: server.name, bot: this.name });
      return ensurePlayer(this.context, server, this.name);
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
        await sleep(retryDelay(failures), undefined, { signal: this.context.terminal.signal });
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
    const seat = new BotSeat(connection, this.bot, this.pauseMs);
    connection.tellsPresence = false;
    const opening = arrival.match.status === "waiting" ? this.words.waiting : this.words.playing;
    terminal.print([{ text: opening(connection.link()) }]);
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
    terminal.print(`${this.name} – ${rival}: ${describeResult(texts, result, connection.voice)}`);
    return result.winner !== null;
  }
}
