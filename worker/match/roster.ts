import { type BySeat, SEATS, type Seat, withSeat } from "../../engine/seat.ts";
import { opens, playerIdOf } from "../durable/credentials.ts";
import type { SeatedPlayer } from "../durable/peers.ts";
import type { Notes, Store } from "./store.ts";

/** Which player sits where. A match works the same with none. */
export class Roster {
  private note: Notes["roster"];

  constructor(
    private readonly store: Store,
    isNew = false,
  ) {
    this.note = (isNew ? undefined : store.loadNote("roster")) ?? { version: 0, players: [null, null] };
  }

  get players(): BySeat<SeatedPlayer | null> {
    return this.note.players;
  }

  get formerIds(): BySeat<string[]> {
    return this.note.formerIds ?? [[], []];
  }

  /** Goes up with every change, so that the match knows whom it has yet to tell. */
  get version(): number {
    return this.note.version;
  }

  seatOf(playerId: string | undefined): Seat | undefined {
    return SEATS.find((seat) => playerId !== undefined && this.players[seat]?.id === playerId);
  }

  /** By its player's token. */
  seatOpenedBy(token: string): Seat | undefined {
    const seat = this.seatOf(playerIdOf(token));
    return seat !== undefined && opens(token, this.players[seat] as SeatedPlayer) ? seat : undefined;
  }

  /** A seat keeps its first player. A player has one seat at most, or their token could mean either. */
  tie(seat: Seat, player: SeatedPlayer): boolean {
    const free = this.players[seat] === null && this.seatOf(player.id) === undefined;
    if (free) this.set(seat, player);
    return free;
  }

  /** For a room's match, which starts with both. */
  tieBoth(players: BySeat<SeatedPlayer>): void {
    this.save({ players });
  }

  /** Says whether the player has a seat here. */
  change(playerId: string, change: (player: SeatedPlayer) => SeatedPlayer | null): boolean {
    const seat = this.seatOf(playerId);
    if (seat !== undefined) this.set(seat, change(this.players[seat] as SeatedPlayer));
    return seat !== undefined;
  }

  /** Gives a seat that has a player to another. */
  replace(seat: Seat, player: SeatedPlayer): void {
    const former = [...this.formerIds[seat], (this.players[seat] as SeatedPlayer).id];
    const others = former.filter((id) => id !== player.id);
    this.set(seat, player, withSeat(this.formerIds, seat, others));
  }

  private set(seat: Seat, player: SeatedPlayer | null, formerIds = this.note.formerIds): void {
    this.save({ players: withSeat(this.players, seat, player), formerIds });
  }

  private save(seats: Omit<Notes["roster"], "version">): void {
    const note = { version: this.version + 1, ...seats };
    this.store.saveNote("roster", note);
    this.note = note;
  }
}
