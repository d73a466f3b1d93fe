import { parseInput } from "../../engine/input.ts";
import { type Outcome, ok } from "../../engine/outcome.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { matchEnded } from "../../engine/refusals.ts";
import { type BySeat, SEATS, type Seat } from "../../engine/seat.ts";
import { CONCESSION } from "../../games/contests.ts";
import type { Lang } from "../../words/language.ts";
import { joinToken, playerIdOf, rematchToken } from "../durable/credentials.ts";
import { inSlice, inSlices } from "../durable/pacing.ts";
import type {
  LogEntry,
  MatchOutcome,
  MatchPeer,
  NameChange,
  NewMatch,
  Occupant,
  SeatedPlayer,
} from "../durable/peers.ts";
import { makeLines } from "../log/lines.ts";
import type { MatchSummary, MoveRequest, Reading, Seated, Update } from "../protocol/match.ts";
import * as refusals from "../protocol/match-refusals.ts";
import type { ActiveMatch } from "./active-match.ts";
import { admitSpectator } from "./answer-message.ts";
import { inviteFor, isInvite } from "./invite.ts";
import { MatchLifecycle } from "./lifecycle.ts";
import { type MatchRequest, planMatch, wasMadeBy } from "./new-match.ts";
import { makeLogEntry, makeRecord, makeSummary, makeUpdate } from "./present.ts";
import { askRematch } from "./rematch.ts";
import { reviewOf } from "./review.ts";

const DONE = ok(null);

/** What a new match is given beside its request. All but `player` and `memory` follow from the caller's key. */
export interface Maker {
  id: string;
  token: string;
  invite: string;
  player?: SeatedPlayer;
  memory?: unknown;
}

/** The Durable Object of one match: what can be asked of it, and by whom. */
export class MatchObject extends MatchLifecycle implements MatchPeer {
  async create(
    request: MatchRequest,
    { id, token, invite, player, memory }: Maker,
  ): Promise<Outcome<Seated>> {
    const planned = await inSlices(planMatch(id, request, invite));
    if (!planned.ok) return planned;
    this.makeIfMissing({ ...planned.value, memory }, 0, token);
    return this.withMatch(async (match) => {
      const { header } = match.ledger;
      if (!wasMadeBy(header, request)) return refusals.KEY_MADE_ANOTHER;
      const seated = await sitAndDeliver(match, { seat: 0, token, player });
      return seated.ok ? ok({ ...seated.value, invite: header.inviteHash && invite }) : seated;
    });
  }

  async seat(newMatch: NewMatch, occupant: Occupant): Promise<Outcome<Seated>> {
    this.makeIfMissing(newMatch, occupant.seat, occupant.token);
    return this.withMatch((match) =>
      match.ledger.endedUntaken() ? matchEnded() : sitAndDeliver(match, occupant),
    );
  }

  seatPair(newMatch: NewMatch, players: BySeat<SeatedPlayer>): Outcome<null> {
    this.makeIfMissing(newMatch, 0);
    return this.#tell((match) => {
      if (!match.ledger.isWaiting()) return;
      match.ledger.roster.tieBoth(players);
      match.publish(match.ledger.sit(1));
    });
  }

  async join(invite: string, key: string, player?: SeatedPlayer): Promise<Outcome<Seated>> {
    return this.withMatch((match) => {
      const { position, roster } = match.ledger;
      if (!isInvite(match.ledger, invite)) return refusals.WRONG_INVITE;
      const token = joinToken(invite, key);
      const returns = match.ledger.seatOf(token) === 1 || roster.seatOf(player?.id) === 1;
      if (!returns && !position.freeSeats.includes(1)) return refusals.SEAT_TAKEN;
      return sitAndDeliver(match, { seat: 1, token, player });
    });
  }

  seatStranger(token: string, player?: SeatedPlayer): Outcome<Seated> {
    return this.withMatch((match) => {
      const { ledger } = match;
      const ownSeat = ledger.roster.seatOf(player?.id);
      if ((ledger.seatOf(token) ?? ownSeat) === undefined) match.withdrawIfUnattended();
      const seat = ledger.seatOf(token) ?? (ledger.isWaiting() ? (ownSeat ?? 1) : undefined);
      return seat === undefined ? refusals.SEAT_TAKEN : match.sit({ seat, token, player });
    });
  }

  async claim(token: string, player: SeatedPlayer): Promise<Outcome<null>> {
    return this.withMatch(async (match) => {
      const seat = match.ledger.seatOf(token);
      if (seat === undefined) return refusals.WRONG_TOKEN;
      match.tie(seat, player);
      await match.letDeliver();
      return match.ledger.roster.seatOf(player.id) === seat ? DONE : refusals.SEAT_TAKEN;
    });
  }

  async read(token: string | undefined, after?: number): Promise<Outcome<Reading>> {
    return this.withMatch(async (match) => {
      const seat = match.ledger.seatOf(token);
      if (seat !== undefined) match.markPresent(seat);
      const viewer = seat === undefined ? await admitSpectator(this.env, token) : ok(seat);
      if (!viewer.ok) return viewer;
      return ok({ ...match.read(viewer.value, after), invite: inviteFor(match.ledger, token) });
    });
  }

  async move(token: string | undefined, request: MoveRequest): Promise<Outcome<Update>> {
    return this.#withSeat(token, (match, seat) => {
      const events = match.move(seat, request);
      return events.ok ? ok(makeUpdate(match.ledger, seat, events.value)) : events;
    });
  }

  async hint(token: string | undefined, query: object): Promise<Outcome<object>> {
    return this.#withSeat(token, ({ ledger }, seat) => {
      const parsed = parseInput(ledger.game.schemas.hintQuery, query);
      return parsed.ok ? inSlice(() => ledger.referee.hint(ledger.position, seat, parsed.value)) : parsed;
    });
  }

  async rematch(token: string | undefined): Promise<Outcome<Seated>> {
    return this.#withSeat(token, (match, seat) => {
      // A player's token serves many matches, and each rematch must get a token of its own.
      const proof = playerIdOf(token) ? `${match.ledger.header.id}:${token}` : (token as string);
      return askRematch(this.env, match, seat, rematchToken(proof));
    });
  }

  async rematchFor(seat: Seat, token: string): Promise<Outcome<Seated>> {
    return this.withMatch((match) => askRematch(this.env, match, seat, token));
  }

  withdrawRematch(id: string): Outcome<null> {
    return this.#tell((match) => match.noteRematch(id, { withdrawsRematch: true }));
  }

  reseat(players: BySeat<SeatedPlayer>): Outcome<null> {
    return this.#tell((match) => {
      for (const seat of SEATS) match.reseat(seat, players[seat]);
    });
  }

  stop(loser?: Seat): Outcome<MatchOutcome> {
    return this.withMatch((match) => {
      match.publish(match.ledger.play(loser ?? 0, loser === undefined ? { type: "stop" } : CONCESSION));
      return ok(match.outcome());
    });
  }

  setPaused(paused: boolean): Outcome<null> {
    return this.#tell((match) => match.setPaused(paused));
  }

  async takeName(change: NameChange): Promise<Outcome<null>> {
    return this.withMatch(async (match) => {
      match.takeName(change);
      await match.letDeliver();
      return DONE;
    });
  }

  takeToken(playerId: string, tokenHash: string): Outcome<null> {
    return this.#tell((match) => match.takeToken(playerId, tokenHash));
  }

  summary(seat: Seat): Outcome<MatchSummary> {
    return this.withMatch(({ ledger }) => ok(makeSummary(ledger, seat)));
  }

  record(): Outcome<MatchRecord> {
    return this.withMatch(({ ledger }) => makeRecord(ledger));
  }

  async review(): Promise<Outcome<object>> {
    return this.withMatch(async ({ ledger }) =>
      ledger.position.result ? ok(await reviewOf(ledger)) : refusals.MATCH_NOT_ENDED,
    );
  }

  logText(lang: Lang): Outcome<string> {
    return this.withMatch(({ ledger }) => ok(makeLines(makeLogEntry(ledger), lang)));
  }

  logEntry(): Outcome<LogEntry> {
    return this.withMatch(({ ledger }) => ok(makeLogEntry(ledger)));
  }

  #tell(change: (match: ActiveMatch) => void): Outcome<null> {
    return this.withMatch((match) => {
      change(match);
      return DONE;
    });
  }

  async #withSeat<Value>(
    token: string | undefined,
    use: (match: ActiveMatch, seat: Seat) => Outcome<Value> | Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    return this.withMatch(async (match) => {
      const seat = match.ledger.seatOf(token);
      if (seat === undefined) {
        const admitted = await admitSpectator(this.env, token);
        return admitted.ok ? refusals.TOKEN_REQUIRED : admitted;
      }
      match.markPresent(seat);
      return use(match, seat);
    });
  }
}

async function sitAndDeliver(match: ActiveMatch, occupant: Occupant): Promise<Outcome<Seated>> {
  const seated = match.sit(occupant);
  await match.letDeliver();
  return seated;
}
