import { matchEnded } from "../../../engine/refusals.ts";
import type { Options } from "../../../games/battleship/options.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { SavedSeat } from "../../data/seats.ts";
import type { Server } from "../../server/server.ts";
import type { Context } from "../../shell/context.ts";
import { allowed, Refusal } from "../../shell/refusal.ts";
import { type Arrival, MatchConnection } from "../connection.ts";
import { Screen } from "./screen.ts";
import { BATTLESHIP_WORDS, type BattleshipWords } from "./words.ts";

/** What the interpreter's commands act on: the open match, and the options of the next. */
export class Session {
  readonly words: BattleshipWords;
  screen?: Screen;
  private saved?: SavedSeat;

  constructor(
    readonly context: Context,
    public options: Options,
  ) {
    this.words = BATTLESHIP_WORDS[context.lang];
  }

  /** The open match. */
  shown(): Screen {
    if (!this.screen) throw new Refusal(this.words.noMatch);
    return this.screen;
  }

  /** The open match, if the user has a seat at it. */
  seated(): MatchConnection<Battleship> {
    const { connection } = this.shown();
    if (connection.match.seat === null) throw new Refusal(this.words.onlyWatching);
    return connection;
  }

  /** The open match, if the user can move in it. */
  inPlay(): MatchConnection<Battleship> {
    const connection = this.seated();
    return connection.ended ? allowed<never>(matchEnded(), this.context.lang) : connection;
  }

  /** Opens a match in place of the last. The seat is on disk before anything is shown. */
  async enter(
    server: Server,
    arrival: Arrival<Battleship> & Pick<SavedSeat, "invite" | "joinKey">,
  ): Promise<void> {
    const { match, events, token, invite, joinKey } = arrival;
    const { id, seat } = match;
    const saved = seat === null ? undefined : { server: server.name, id, seat, token, invite, joinKey };
    await this.leave(id);
    if (saved) await this.context.seats.save(saved);
    const connection = await MatchConnection.open(this.context, server, arrival);
    this.saved = saved;
    this.screen = new Screen(this.context, connection);
    this.screen.showArrival(events, invite);
    void connection.over.then(async (dismissal) => {
      if (!dismissal) return;
      this.screen = undefined;
      this.context.terminal.print(dismissal.message, this.words.leftOpen);
      await connection.leave();
    });
  }

  /** Leaves the open match. The CPU would play on alone, so its clock is paused. */
  async leave(returningTo?: string): Promise<void> {
    const { screen, saved } = this;
    if (!screen) return;
    this.screen = undefined;
    const { connection } = screen;
    const { options, deadline, id } = connection.match;
    const leaving = saved !== undefined && id !== returningTo;
    const pausing = leaving && options.opponent === "cpu" && deadline !== null;
    const logged = await connection.leave(pausing ? { type: "pause" } : undefined);
    if (!leaving) return;
    const { seats, terminal } = this.context;
    // Saving it again makes it the first that `resume` finds.
    await (connection.ended && logged ? seats.forget(saved) : seats.save(saved));
    const still = options.opponent === "cpu" && connection.match.deadline === null;
    if (!connection.ended) terminal.print(still ? this.words.leftPaused : this.words.leftOpen);
  }
}
