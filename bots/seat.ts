import type { MatchEvent } from "../engine/game.ts";
import { type Outcome, ok } from "../engine/outcome.ts";
import { otherSeat, type Seat } from "../engine/seat.ts";
import { boardRules } from "../games/battleship/model/fleet.ts";
import { repeatedCell } from "../games/battleship/model/refusals.ts";
import { readTarget } from "../games/battleship/model/target.ts";
import type { Battleship, Move } from "../games/battleship/model/types.ts";
import { pastMatchOf } from "../games/battleship/past.ts";
import { salvoSize } from "../games/battleship/salvo.ts";
import type { Match } from "../worker/api/contract.ts";
import type { Bot } from "./bot.ts";
import { checkShips, firingMove } from "./referee.ts";

/** The move came too late, or twice, or is still on its way. The next update says what is due. */
const OVERTAKEN = ["not_your_turn", "match_ended", "already_placed", "already_fired", "unreachable"];

/** What a seat needs of its connection to a match. */
export interface SeatConnection {
  readonly match: Match<Battleship>;
  /** All of them, from the first. */
  readonly events: MatchEvent<Battleship>[];
  /** Settles when the match ends, or with the reason if it cannot be played on. */
  readonly over: Promise<Error | undefined>;
  onUpdate(...update: unknown[]): void;
  /** Rejects with an error that has the refusal's `code`. */
  move(move: Move): Promise<void>;
}

/**
 * Has a bot play one seat of a match on a server, from wherever the match stands. Its answers are checked
 * here, so that a refusal by the server is never taken for a foul.
 */
export class BotSeat {
  private readonly seat: Seat;
  private told = 0;
  /** Cells that the bot has chosen and not heard of. If the clock takes its turn, they are its next. */
  private aimed: string[] = [];

  constructor(
    private readonly connection: SeatConnection,
    private readonly bot: Bot,
    private readonly pauseMs: number,
  ) {
    this.seat = connection.match.seat as Seat;
  }

  /** Settles when the match ends. It throws the bot's `Foul`, or the reason that the server turned it away. */
  async play(): Promise<void> {
    const { connection } = this;
    let dismissal: Error | undefined;
    let wake = (): void => {};
    connection.onUpdate = () => wake();
    connection.over.then((refusal) => {
      dismissal = refusal;
      wake();
    });
    this.bot.begin(boardRules(connection.match.options));
    while (connection.match.status !== "ended") {
      if (dismissal) throw dismissal;
      const updated = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const move = await this.decide();
      if (move) await this.send(move);
      await updated;
    }
  }

  /** Tells the bot how the match ended. */
  finish(): void {
    const { match, events } = this.connection;
    this.catchUp();
    this.bot.end(
      match.result?.winner === this.seat,
      pastMatchOf(match.options, events, otherSeat(this.seat)),
    );
  }

  private catchUp(): void {
    const { events } = this.connection;
    for (const event of events.slice(this.told)) {
      if (event.type !== "shot") continue;
      this.bot.hear(event, event.seat === this.seat);
      if (event.seat === this.seat) this.aimed = this.aimed.filter((cell) => cell !== event.cell);
    }
    this.told = events.length;
  }

  private async decide(): Promise<Move | undefined> {
    const { options, view, turn } = this.connection.match;
    this.catchUp();
    if (options.placement === "manual" && !view.boards[this.seat].placed) return this.place();
    return turn === this.seat ? this.fire() : undefined;
  }

  private async place(): Promise<Move> {
    const rules = boardRules(this.connection.match.options);
    const layout = await this.bot.place();
    if (layout === "random") return { type: "place" };
    return { type: "place", ships: await this.lawful(checkShips(layout, rules)) };
  }

  private async fire(): Promise<Move> {
    const { options, view } = this.connection.match;
    const { marks } = view.boards[otherSeat(this.seat)];
    const count = options.salvo ? salvoSize(view, this.seat) : 1;
    // The bot thinks meanwhile, so a slow one does not slow the show.
    const paused = this.pauseMs > 0 && new Promise((resume) => setTimeout(resume, this.pauseMs));
    const lacking = count - this.aimed.length;
    for (const cell of lacking > 0 ? await this.bot.fire(lacking) : []) {
      await this.lawful(this.aimed.includes(cell) ? repeatedCell(cell) : ok(cell));
      this.aimed.push(await this.lawful(readTarget(cell, marks)));
    }
    await paused;
    return firingMove(this.aimed.slice(0, count), options);
  }

  private async lawful<T>(outcome: Outcome<T>): Promise<T> {
    return outcome.ok ? outcome.value : this.bot.refused(outcome.refusal);
  }

  private async send(move: Move): Promise<void> {
    try {
      await this.connection.move(move);
    } catch (error) {
      if (!OVERTAKEN.includes((error as { code?: string }).code ?? "")) throw error;
    }
  }
}
