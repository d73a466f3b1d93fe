import { matchEnded } from "../../../engine/referee.ts";
import type { Options } from "../../../games/battleship/options.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { SavedSeat } from "../../data/seats.ts";
import type { Server } from "../../server/server.ts";
import type { Context } from "../../shell/context.ts";
import { allowed, Refusal } from "../../shell/refusal.ts";
import { type Arrival, Sitting } from "../sitting.ts";
import { Screen } from "./screen.ts";
import { BATTLESHIP_WORDS, type BattleshipWords } from "./words.ts";

/** What the interpreter's commands act on: the match on the table, and the options of the next. */
export class Table {
  readonly words: BattleshipWords;
  screen?: Screen;
  private saved?: SavedSeat;

  constructor(
    readonly context: Context,
    public options: Options,
  ) {
    this.words = BATTLESHIP_WORDS[context.lang];
  }

  /** The match on the table. */
  shown(): Screen {
    if (!this.screen) throw new Refusal(this.words.noMatch);
    return this.screen;
  }

  /** The match on the table, if the user has a seat at it. */
  seated(): Sitting<Battleship> {
    const { sitting } = this.shown();
    if (sitting.match.seat === null) throw new Refusal(this.words.onlyWatching);
    return sitting;
  }

  /** The match on the table, if the user can move in it. */
  inPlay(): Sitting<Battleship> {
    const sitting = this.seated();
    return sitting.ended ? allowed<never>(matchEnded(), this.context.lang) : sitting;
  }

  /** Puts a match on the table in place of the last. The seat is on disk before anything is shown. */
  async sitDown(
    server: Server,
    arrival: Arrival<Battleship> & Pick<SavedSeat, "invite" | "joinKey">,
  ): Promise<void> {
    const { match, events, token, invite, joinKey } = arrival;
    const { id, seat } = match;
    const saved = seat === null ? undefined : { server: server.name, id, seat, token, invite, joinKey };
    await this.standUp(id);
    if (saved) await this.context.seats.save(saved);
    const sitting = await Sitting.open(this.context, server, arrival);
    this.saved = saved;
    this.screen = new Screen(this.context, sitting);
    this.screen.showArrival(events, invite);
    void sitting.over.then(async (dismissal) => {
      if (!dismissal) return;
      this.screen = undefined;
      this.context.terminal.print(dismissal.message, this.words.leftOpen);
      await sitting.leave();
    });
  }

  /** Leaves the match on the table. The CPU would play on alone, so its clock is paused. */
  async standUp(returningTo?: string): Promise<void> {
    const { screen, saved } = this;
    if (!screen) return;
    this.screen = undefined;
    const { sitting } = screen;
    const { options, deadline, id } = sitting.match;
    const leaving = saved !== undefined && id !== returningTo;
    const pausing = leaving && options.opponent === "cpu" && deadline !== null;
    const logged = await sitting.leave(pausing ? { type: "pause" } : undefined);
    if (!leaving) return;
    const { seats, terminal } = this.context;
    // Saving it again makes it the first that `resume` finds.
    await (sitting.ended && logged ? seats.forget(saved) : seats.save(saved));
    const still = options.opponent === "cpu" && sitting.match.deadline === null;
    if (!sitting.ended) terminal.print(still ? this.words.leftPaused : this.words.leftOpen);
  }
}
