import { matchEnded } from "../../../engine/refusals.ts";
import type { Options } from "../../../games/battleship/model/options.ts";
import type { Battleship, Move } from "../../../games/battleship/model/types.ts";
import { allowed, Refusal } from "../../../system/refusal.ts";
import type { Server } from "../../../system/server.ts";
import type { Match } from "../../../worker/api/contract.ts";
import type { BothTokens } from "../../data/seats.ts";
import { confirm } from "../../shell/confirm.ts";
import type { Context } from "../../shell/context.ts";
import { MatchConnection } from "../connection.ts";
import { type MatchEntry, seatDue, seatToSave } from "./entry.ts";
import { Screen } from "./screen.ts";
import { BATTLESHIP_WORDS, type BattleshipWords } from "./words.ts";

/** What the interpreter's commands act on: the open match, and the options of the next. */
export class Session {
  readonly words: BattleshipWords;
  screen?: Screen;
  private entry?: MatchEntry;
  private changing = Promise.resolve();

  constructor(
    readonly context: Context,
    public options: Options,
  ) {
    this.words = BATTLESHIP_WORDS[context.lang];
  }

  /** The tokens of the open match, if two players share this terminal. */
  get together(): BothTokens | undefined {
    return this.entry?.together;
  }

  /** The open match. */
  shown(): Screen {
    if (!this.screen) throw new Refusal(this.words.noMatch);
    return this.screen;
  }

  /** The open match, if the user has a seat at it. */
  seated(): MatchConnection<Battleship> {
    const { connection } = this.shown();
    if (connection.match.seat !== null) return connection;
    const due = this.together ? seatDue(connection.match) : null;
    throw new Refusal(due === null ? this.words.onlyWatching : this.words.takeTurn(due + 1));
  }

  /** The open match, if the user can move in it. */
  inPlay(): MatchConnection<Battleship> {
    const connection = this.seated();
    return connection.ended ? allowed<never>(matchEnded(), this.context.lang) : connection;
  }

  /** Asks first where leaving the open match would lose it: a friend's clock cannot be paused. */
  async mayLeave(goingTo?: string): Promise<boolean> {
    const match = this.screen?.connection.match;
    if (!match || match.seat === null || match.id === goingTo || match.status !== "playing") return true;
    const { opponent, turnSeconds } = match.options;
    return opponent === "cpu" || turnSeconds === 0 || confirm(this.context, this.words.sureToLeave);
  }

  /** Opens a match in place of the last. */
  enter(server: Server, entry: MatchEntry): Promise<void> {
    return this.inTurn(() => this.open(server, entry));
  }

  leave(): Promise<void> {
    return this.inTurn(() => this.close());
  }

  /** A room opens a match whenever its round starts, even in the middle of a command that opens another. */
  private inTurn(change: () => Promise<void>): Promise<void> {
    const changed = this.changing.then(change);
    this.changing = changed.catch(() => {});
    return changed;
  }

  /** The seat is on disk before anything is shown. */
  private async open(server: Server, entry: MatchEntry): Promise<void> {
    const saved = seatToSave(server, entry);
    await this.close(entry.match.id);
    if (saved) await this.context.seats.save(saved);
    const connection = await MatchConnection.open(this.context, server, entry);
    this.entry = entry;
    this.screen = new Screen(this.context, connection, entry);
    this.screen.showArrival(entry.events);
    void connection.over.then(async (dismissal) => {
      if (!dismissal) return;
      this.screen = undefined;
      this.context.terminal.print(dismissal.message, this.words.leftOpen);
      await connection.leave();
    });
  }

  private async close(returningTo?: string): Promise<void> {
    const { screen, entry, together } = this;
    if (!screen || !entry) return;
    this.screen = undefined;
    const { connection } = screen;
    const { options, id, seat } = connection.match;
    const { seats, terminal } = this.context;
    if (together && !connection.ended) terminal.clear();
    const leaving = (seat !== null || together) && id !== returningTo;
    const partingMove = leaving ? this.partingMove(connection.match) : undefined;
    const logged = await connection.leave(partingMove);
    if (!leaving) return;
    const saved = seatToSave(connection.server, entry);
    // Saving it again makes it the first that `resume` finds.
    if (saved) await (connection.ended && logged ? seats.forget(saved) : seats.save(saved));
    const still = options.opponent === "cpu" && connection.match.deadline === null;
    if (!connection.ended) terminal.print(still ? this.words.leftPaused : this.words.leftOpen);
    else if (partingMove?.type === "cancel" && connection.match.result?.reason === "cancelled")
      terminal.print(this.words.offerWithdrawn);
  }

  /** The CPU would play on alone, and an offer could be taken with nobody here. A script's rematch stands. */
  private partingMove({
    options,
    deadline,
    status,
    pairedBy,
    isRematch,
  }: Match<Battleship>): Move | undefined {
    if (options.opponent === "cpu") return deadline === null ? undefined : { type: "pause" };
    const withdraws = pairedBy === "quick-match" || (isRematch && this.context.terminal.interactive);
    return withdraws && status === "waiting" ? { type: "cancel" } : undefined;
  }
}
