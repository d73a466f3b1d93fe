import { setTimeout as sleep } from "node:timers/promises";
import type { Ticket } from "../../client/api.ts";
import { waitAfter } from "../../client/feed.ts";
import { makeMatchLink } from "../../client/links.ts";
import { newsAfterMatch, type Wait, waitOf } from "../../client/room-news.ts";
import { ownMatch, ownStatus } from "../../client/rooms.ts";
import { describeResult } from "../../engine/narrator.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { isUnreachable, Refusal } from "../../system/refusal.ts";
import type { Phrase } from "../../words/language.ts";
import { labelPlayer } from "../../words/players.ts";
import { describeStage, describeWait, SITTING_OUT, TOO_LATE } from "../../words/rooms.ts";
import { isNamed } from "../../words/vocabulary.ts";
import type { Room, Update } from "../../worker/api/contract.ts";
import type { Purpose } from "../games/battleship/play.ts";
import type { Session } from "../games/battleship/session.ts";
import type { Context } from "../shell/context.ts";
import type { ShellCommand } from "../shell/interpreter.ts";
import { findAddress } from "../shell/typed.ts";
import { within } from "../shell/waiting.ts";
import { isOut, ownMatches } from "./follow.ts";
import { type RoomPlace, readRoom } from "./place.ts";
import { describeRoom, drawHeading, drawStandings, pickMember } from "./standings.ts";
import { ROOM_WORDS } from "./words.ts";

/** The room can tell of the next match before the last one's own socket has told of its end. */
const LAST_SHOT_WAIT_MS = 2000;
const RETRY_MS = 1000;

const WHY_UNPAIRED: Partial<Record<Wait, Phrase>> = {
  point: SITTING_OUT,
  rest: SITTING_OUT,
  tooLate: TOO_LATE,
};

/** A member at Battleship's interpreter: taken to the board when a round starts, and to the standings after. */
export class MemberSession implements Purpose {
  private readonly words: (typeof ROOM_WORDS)["en"];
  private readonly leaving = new AbortController();
  private clockAheadMs = 0;
  private stageShown?: string;

  constructor(
    private readonly context: Context,
    private readonly place: RoomPlace,
    private room: Room,
  ) {
    this.words = ROOM_WORDS[context.lang];
  }

  async open(session: Session): Promise<void> {
    const { terminal, lang } = this.context;
    terminal.print(...drawHeading(this.room, lang));
    // A script's first line must find the board already there.
    const id = ownMatch(this.room)?.id;
    if (id) await this.sit(session, { id, token: this.place.token });
    else this.showNews(session);
    this.playMatches(session).catch(({ message }: Error) => {
      this.room = { ...this.room, status: "ended" };
      terminal.print(message);
    });
  }

  commands(usual: ShellCommand<Session>[]): ShellCommand<Session>[] {
    const standings: ShellCommand<Session> = {
      names: { en: ["standings", "room"], es: ["clasificación", "sala"], ca: ["classificació", "sala"] },
      about: {
        en: "show the room's standings",
        es: "muestra la clasificación de la sala",
        ca: "mostra la classificació de la sala",
      },
      run: async () => this.showStandings(await readRoom(this.context, this.place)),
    };
    const byName = (watch: ShellCommand<Session>): ShellCommand<Session> => ({
      ...watch,
      takes: { en: "NAME", es: "NOMBRE", ca: "NOM" },
      run: async (session, rest) =>
        watch.run(session, findAddress(rest) ? rest : await this.linkToMatchOf(rest)),
    });
    return [
      ...usual.map((command) => (isNamed(command.names, "watch") ? byName(command) : command)),
      standings,
    ];
  }

  /** An arena's time says more than its matches in play. */
  prompt(): string {
    const { room, serverNow } = this;
    const { lang } = this.context;
    if (room.status === "ended") return "";
    return (!room.endsAt && describeWait(room, lang, serverNow)) || describeStage(room, lang, serverNow);
  }

  close(): void {
    this.leaving.abort();
    if (this.room.status !== "ended" && !isOut(this.room)) this.context.terminal.print(this.words.stillIn);
  }

  private get serverNow(): number {
    return Date.now() - this.clockAheadMs;
  }

  private async playMatches(session: Session): Promise<void> {
    const onRoom = (room: Room, now: string): void => {
      this.room = room;
      this.clockAheadMs = Date.now() - Date.parse(now);
      this.showNews(session);
    };
    for await (const ticket of ownMatches(this.context, this.place, {
      onRoom,
      signal: this.leaving.signal,
    })) {
      if (
        session.screen?.connection.ticket.id !== ticket.id ||
        session.screen.connection.match.seat === null
      ) {
        await this.sit(session, ticket);
      }
    }
  }

  private async sit(session: Session, ticket: Ticket): Promise<void> {
    const last = session.screen?.connection;
    if (last?.match.room) await within(LAST_SHOT_WAIT_MS, last.over);
    const update = await this.readPatiently(ticket);
    if (!update || this.leaving.signal.aborted) return;
    const result = last?.match.room && this.room.pairing === "arena" && last.match.result;
    // An arena has no break, so the new board would push the last result off the screen.
    const preface = result
      ? describeResult(last.texts, result, last.voice)
      : describeStage(this.room, this.context.lang, this.serverNow);
    await session.enter(this.place.server, { ...update, token: ticket.token, byPlayer: true, preface });
    void session.screen?.connection.over.then(() => this.showNews(session));
  }

  private async readPatiently(ticket: Ticket): Promise<Update<Battleship> | undefined> {
    while (!this.leaving.signal.aborted) {
      try {
        return await this.place.server.ask<Update<Battleship>, Battleship>((api) => api.read(ticket));
      } catch (error) {
        if (!isUnreachable(error)) throw error;
        await sleep(waitAfter(error) || RETRY_MS, undefined, { signal: this.leaving.signal }).catch(() => {});
      }
    }
    return undefined;
  }

  /** The standings come up when the stage changes, and never over the member's board. The prompt has the rest. */
  private showNews({ screen }: Session): void {
    const { room } = this;
    const playing = ownMatch(room) || (screen?.connection.match.room && !screen.connection.ended);
    const own = room.matches.filter(({ members }) => members.some((id) => id === room.you)).at(-1);
    const stage = JSON.stringify([
      room.status,
      room.cutShort,
      room.members.find(({ id }) => id === room.you)?.status,
      own?.id,
      room.pairing !== "arena" && [room.round, room.playingCount > 0],
    ]);
    if (playing || stage === this.stageShown || this.leaving.signal.aborted) return;
    this.stageShown = stage;
    this.showStandings(room);
  }

  private showStandings(room: Room): void {
    const { terminal, lang } = this.context;
    const text = [describeRoom(room, lang, this.serverNow), ...this.advice(room)];
    // The result of the match just played stays in sight above them.
    terminal.print("", ...drawStandings(room, lang, terminal.rowsLeftBy([...text, "", ""])), ...text);
  }

  private advice(room: Room): string[] {
    const { words } = this;
    const { lang } = this.context;
    const { you, status, matches, playingCount } = room;
    if (ownMatch(room)) return [];
    const last = matches.findLast(({ members }) => members.some((id) => id === you));
    const news = newsAfterMatch(room, last?.id, lang);
    if (isOut(room)) return [...news, words.youAreOut];
    if (status === "ended") return news;
    if (ownStatus(room) === "away") return [...news, words.comeBack];
    const unpaired = WHY_UNPAIRED[waitOf(room) ?? "round"];
    return playingCount > 0 ? [...news, ...(unpaired ? [`${unpaired[lang]}.`] : []), words.mayWatch] : news;
  }

  private async linkToMatchOf(name: string): Promise<string> {
    const room = await readRoom(this.context, this.place);
    const member = pickMember(room, name, this.context.lang);
    const match = ownMatch({ ...room, you: member.id });
    if (!match) throw new Refusal(this.words.notPlaying(labelPlayer(member, this.context.lang)));
    return makeMatchLink({
      origin: (await this.place.server.api()).origin,
      game: "battleship",
      id: match.id,
    });
  }
}
