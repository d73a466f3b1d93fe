// What the user reads about a match of Battleship, whether playing or watching.

import { makeMatchLink } from "../../../client/links.ts";
import type { MatchEvent } from "../../../engine/game.ts";
import { describeResult } from "../../../engine/narrator.ts";
import { otherSeat, type Seat } from "../../../engine/seat.ts";
import type { Ship } from "../../../games/battleship/model/fleet.ts";
import { YOUR_FLEET } from "../../../games/battleship/model/names.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { type ShotEvent, volleysIn } from "../../../games/battleship/model/volleys.ts";
import { salvoSize } from "../../../games/battleship/salvo.ts";
import { tellBySalvo } from "../../../games/battleship/texts.ts";
import { CLOCK_HELD, YOUR_TURN } from "../../../words/matches.ts";
import { formatClock } from "../../../words/numbers.ts";
import type { Match } from "../../../worker/api/contract.ts";
import type { Context } from "../../shell/context.ts";
import type { Line } from "../../shell/lines.ts";
import { drawCode, drawLinkCode, warnOfReach } from "../../shell/link-code.ts";
import type { MatchConnection } from "../connection.ts";
import { advise, wayOut } from "./advice.ts";
import { drawBoards, type TitledBoard } from "./boards.ts";
import type { Approach } from "./entry.ts";
import { BATTLESHIP_WORDS, type BattleshipWords } from "./words.ts";

type Events = MatchEvent<Battleship>[];

/** A friend connects, leaves or runs out of time while the boards are showing. */
const ROWS_FOR_NEWS = 2;

export class Screen {
  /** The ships placed by hand so far. The server gets them once they are all there. */
  draft: Ship[] = [];
  private readonly words: BattleshipWords;
  private readonly latestShotsBy = new Map<Seat, string[]>();

  constructor(
    private readonly context: Context,
    readonly connection: MatchConnection<Battleship>,
    private readonly approach: Approach = {},
  ) {
    connection.tellsPresence = !approach.together;
    this.words = BATTLESHIP_WORDS[context.lang];
    connection.onUpdate = (events, before) => this.showUpdate(events, before);
  }

  get placing(): boolean {
    const { seat, view, options, status } = this.connection.match;
    return seat !== null && status !== "ended" && options.placement === "manual" && !view.boards[seat].placed;
  }

  /** Shows a match on opening it. Of a long past, the first and the latest events are enough. */
  showArrival(events: Events): void {
    const { terminal } = this.context;
    const { match } = this.connection;
    const { invite, preface } = this.approach;
    this.noteShots(events);
    const latest = events.slice(1).filter(({ type }) => type !== "paused" && type !== "ended");
    const told = [
      ...(preface ? [preface] : []),
      ...this.tell(events.slice(0, 1)),
      ...(match.options.salvo ? this.tell(latest).slice(-2) : this.tell(latest.slice(-2))),
    ];
    if (invite !== undefined && match.status === "waiting") {
      const advice = this.placing ? this.advice() : wayOut(this.context, this.connection);
      terminal.print(...told, ...drawInvitation(this.context, this.connection, invite, advice));
    } else this.show([...told, ...this.result(), ...this.series(), ...this.held(), ...this.advice()]);
  }

  showAll(): void {
    const turn = this.connection.match.turn === null ? [] : [this.turn()];
    this.show([...this.result(), ...this.series(), ...turn, ...this.held(), ...this.advice()], true);
  }

  showDraft(): void {
    this.show(this.advice());
  }

  /** Whose turn it is, how many shots the user's salvo takes, and the time left. */
  turn(): string {
    const { turn, seat, options, view } = this.connection.match;
    if (turn === null) return "";
    const shots = options.salvo ? `, ${this.words.shots(salvoSize(view, turn))}` : "";
    const whose =
      turn === seat ? YOUR_TURN[this.context.lang] + shots : this.words.turnOf(this.connection.nameOf(turn));
    const seconds = this.connection.secondsLeft();
    return seconds === undefined ? whose : `${whose} ${formatClock(seconds)}`;
  }

  private showUpdate(events: Events, before: Match<Battleship>): void {
    const { terminal } = this.context;
    const { match, ended } = this.connection;
    const happened = (type: string): boolean => events.some((event) => event.type === type);
    this.noteShots(events);
    const newStage = match.status !== before.status || happened("placed");
    // Someone who is away from the keyboard comes back to a few lines, and not to a board a minute.
    const redraw = newStage || (happened("shot") && !happened("timeout"));
    const advice = newStage ? [...(ended ? this.series() : []), ...this.advice()] : [];
    if (terminal.interactive && redraw) terminal.print([]);
    this.show([...this.tell(events), ...this.heldNews(before), ...advice], terminal.interactive && redraw);
    if (match.rematch && !before.rematch && !this.approach.together) this.showRematch(match.rematch);
    if (before.rematch && !match.rematch) terminal.print(this.words.rematchWithdrawn);
  }

  /** The boards take the rows that the text under them leaves. */
  private show(text: string[], withBoards = this.context.terminal.interactive): void {
    const { terminal } = this.context;
    terminal.print(...(withBoards ? this.boards(terminal.rowsLeftBy(text)) : []), ...text);
  }

  private showRematch({ id, asked: [asker] }: NonNullable<Match["rematch"]>): void {
    const { seat, game } = this.connection.match;
    const link = makeMatchLink({ origin: this.connection.api.origin, game, id });
    if (seat === null) this.context.terminal.print(this.words.rematchAt(link));
    else if (asker === otherSeat(seat)) {
      this.context.terminal.print(this.words.wantsRematch(this.connection.nameOf(asker)));
    }
  }

  private noteShots(events: Events): void {
    for (const shots of volleysIn(events, this.connection.match.options)) {
      const { seat } = shots[0] as ShotEvent;
      this.latestShotsBy.set(
        seat,
        shots.map(({ cell }) => cell),
      );
    }
  }

  /** A line a shot would push the boards off a screen. A script gets them all the same. */
  private tell(events: Events): string[] {
    const { connection } = this;
    if (!connection.match.options.salvo || !this.context.terminal.interactive) return connection.tell(events);
    return tellBySalvo(events, connection.voice, (event) => connection.tell([event]));
  }

  private boards(rows: number): Line[] {
    const { seat: viewer, view, options } = this.connection.match;
    const titled = (seat: Seat): TitledBoard => ({
      title:
        seat === viewer ? YOUR_FLEET[this.context.lang] : this.words.fleetOf(this.connection.nameOf(seat)),
      board:
        seat === viewer && this.placing ? { ...view.boards[seat], ships: this.draft } : view.boards[seat],
      latest: this.latestShotsBy.get(otherSeat(seat)),
    });
    const left = viewer ?? 0;
    const { lang, terminal } = this.context;
    const spare = options.opponent === "friend" ? ROWS_FOR_NEWS : 0;
    const { columns, interactive } = terminal;
    const canvas = {
      lang,
      columns,
      rows,
      spare,
      shapes: interactive,
      apart: interactive && !options.touching,
    };
    return drawBoards(titled(left), titled(otherSeat(left)), canvas);
  }

  private held(): string[] {
    const { held } = this.connection.match;
    return held ? [CLOCK_HELD[held][this.context.lang]] : [];
  }

  private heldNews(before: Match<Battleship>): string[] {
    const { held, deadline } = this.connection.match;
    if (held === before.held) return [];
    return deadline === null ? this.held() : [this.words.clockRunsAgain];
  }

  private result(): string[] {
    const { match, texts, voice } = this.connection;
    return match.result ? [describeResult(texts, match.result, voice)] : [];
  }

  private series(): string[] {
    const { series, seat } = this.connection.match;
    if (series.number === 1) return [];
    const [left, right] = [seat ?? 0, otherSeat(seat ?? 0)];
    const [one, other] = [this.connection.nameOf(left), this.connection.nameOf(right)];
    // "Player 1 1 - 0" cannot be read at a glance.
    const score =
      this.context.terminal.interactive && seat === null
        ? `${one} (${series.wins[left]}), ${other} (${series.wins[right]})`
        : `${one} ${series.wins[left]} - ${series.wins[right]} ${other}`;
    return [`${this.words.series(series.number)}: ${score}`];
  }

  private advice(): string[] {
    return advise(this.context, this.connection, this.approach, this.placing ? this.draft : undefined);
  }
}

/** The links to a match that waits for a friend. On a screen, the advice is kept in sight with the QR code. */
function drawInvitation(
  context: Context,
  connection: MatchConnection<Battleship>,
  invite: string,
  advice: string[],
): Line[] {
  const { terminal, lang } = context;
  const words = BATTLESHIP_WORDS[lang];
  const link = connection.link(invite);
  const reach = warnOfReach(context, link);
  const watching = [words.watchAt, connection.link()];
  if (!terminal.interactive) return [...watching, words.invite, ...drawCode(link), link, ...reach, ...advice];
  const notes = [words.invite.replace(/:$/, "."), words.watchWithout, ...reach, ...advice];
  return [...watching, ...drawLinkCode(terminal, link, notes)];
}
