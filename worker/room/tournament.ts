// A room's rounds, from its start to its end. Nothing here waits: `outgoing.ts` takes what is decided to the matches.
import type { Refused } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seat.ts";
import { roundsFor } from "../../games/contests.ts";
import { deriveId } from "../durable/credentials.ts";
import type { MatchOutcome } from "../durable/peers.ts";
import { DEFAULT_WAIT_SECONDS, IDLE_MS, MAX_ARENA_MATCHES } from "../protocol/limits.ts";
import {
  ROOM_ENDED,
  ROOM_NOT_STARTED,
  ROUND_NOT_STARTED,
  roomOverLimit,
  TOO_FEW_MEMBERS,
} from "../protocol/room-refusals.ts";
import { Budget } from "./budget.ts";
import { isIn } from "./membership.ts";
import { type Contender, entrantsOf, type Pair, pairArena, pairRoundRobin, pairSwiss } from "./pairing.ts";
import { resultOf } from "./results.ts";
import { allHaveMet, roundSize } from "./rounds.ts";
import { rank, type Standing } from "./standings.ts";
import type { Head, RoomStore, StoredMatch, StoredMember } from "./store.ts";

export function standingsOf({ head, members, matches, byes }: RoomStore): Standing[] {
  const ids = members.all.map(({ id }) => id);
  if (head.rules.pairing !== "swiss") return rank(ids, { matches: matches.all, byes: [] });
  return rank(ids, {
    matches: matches.all,
    byes: byes.all,
    rounds: head.plainScoring ? undefined : head.round,
  });
}

/** When the room ended or, left as it is, counts as abandoned. A match in play ends by itself, and says so. */
export function overAt(store: RoomStore): number {
  const { endedAt, changedAt = Number.POSITIVE_INFINITY } = store.head;
  return endedAt ?? (inPlay(store).some(({ made }) => made) ? Number.POSITIVE_INFINITY : changedAt + IDLE_MS);
}

/** `asked` takes the place of the rounds that it was made with. A second press changes nothing. */
export function start(
  store: RoomStore,
  rowLimit: number,
  asked = store.head.rules.rounds,
): Refused | undefined {
  const { status, rules } = store.head;
  const count = store.members.all.filter(isIn).length;
  if (status !== "open") return status === "ended" ? ROOM_ENDED : undefined;
  if (count < 2) return TOO_FEW_MEMBERS;
  const fits = new Budget(store, rowLimit).fits(asked);
  if (count > fits.members) return roomOverLimit(fits);
  store.update({
    status: "playing",
    rounds: rules.pairing === "swiss" ? roundsFor("swiss", count, asked) : asked,
    endsAt: rules.pairing === "arena" ? Date.now() + rules.minutes * 60_000 : undefined,
  });
  return undefined;
}

/** Stops the matches in play. With `round`, only those paired by then, so that a second press changes nothing. */
export function closeRound(store: RoomStore, round?: number): Refused | undefined {
  const { head } = store;
  const last = round ?? head.round;
  if (head.status === "open") return ROOM_NOT_STARTED;
  if (head.status === "ended" && round === undefined) return ROOM_ENDED;
  if (last > head.round) return ROUND_NOT_STARTED;
  for (const match of inPlay(store))
    if (match.round <= last && !match.toStop) store.matches.update(match, { toStop: true });
  return undefined;
}

export function end(store: RoomStore): undefined {
  if (store.head.status === "ended" || store.head.ending) return;
  closeRound(store);
  store.update({ ending: true });
}

/** A result counts once, whether it comes first from the match or as the answer to stopping it. */
export function takeResult(store: RoomStore, outcome: MatchOutcome): void {
  const { id, absent, deserted, written } = outcome;
  const match = inPlay(store).find((one) => one.id === id);
  if (!match) return;
  store.matches.update(match, { ...resultOf(store, match, outcome), written, made: true, toStop: undefined });
  for (const member of store.members.all.filter((one) => match.members.includes(one.id) && isIn(one))) {
    const seat = match.members.indexOf(member.id) as Seat;
    const cutOff = deserted && !absent.includes(seat);
    const status = cutOff || absent.includes(seat) ? "away" : "present";
    store.members.update(member, { status, cutOff: cutOff || undefined, freeSince: Date.now() });
  }
}

/** Does whatever is due, and gives the time at which something next will be. */
export function advance(store: RoomStore, rowLimit: number): number {
  const { head } = store;
  if (head.heldSince === undefined && Date.now() >= (head.endsAt ?? Infinity)) end(store);
  if (head.ending) {
    if (inPlay(store).length === 0) finish(store);
  } else if (head.status === "playing") {
    return head.rules.pairing === "arena" ? advanceArena(store, rowLimit) : advanceRounds(store, rowLimit);
  }
  return Number.POSITIVE_INFINITY;
}

function advanceRounds(store: RoomStore, rowLimit: number): number {
  const { head, members } = store;
  const now = Date.now();
  if (inPlay(store).length > 0) return head.stopsAt ?? Number.POSITIVE_INFINITY;
  if (head.round === head.rounds || allHaveMet(store, members.all.filter(isIn))) return finish(store);
  if (head.heldSince !== undefined) return Number.POSITIVE_INFINITY;

  const present = members.all.filter(({ status }) => status === "present");
  // Not during a break, in which the host can still remove a latecomer.
  const isInBreak = head.nextRoundAt !== undefined && now < head.nextRoundAt;
  if (!isInBreak && !new Budget(store, rowLimit).allows(roundSize(store, present))) {
    store.update({ cutShort: true });
    return finish(store);
  }
  if (isBreakDue(head, present)) store.update({ nextRoundAt: now + head.rules.breakSeconds * 1000 });
  if (head.nextRoundAt !== undefined && now < head.nextRoundAt) return head.nextRoundAt;
  if (present.length < 2) return Number.POSITIVE_INFINITY;
  // Those who are away have had the break to come back in.
  if (allHaveMet(store, present)) return finish(store);

  const isSwiss = head.rules.pairing === "swiss";
  const entrants = entrantsAmong(store, present, isSwiss);
  const pairs = isSwiss ? pairSwiss(entrants) : pairRoundRobin(entrants, head.round);
  addRound(store, pairs);
  const paired = new Set(pairs.flat());
  for (const { id } of entrants.filter((one) => !paired.has(one)))
    store.byes.add({ round: head.round, member: id });
  return Number.POSITIVE_INFINITY;
}

/** After a round, and again after waiting for a second member: a class that was cut off comes back one by one. */
function isBreakDue({ round, nextRoundAt }: Head, present: StoredMember[]): boolean {
  if (nextRoundAt === undefined) return round > 0;
  return present.length >= 2 && present.filter(({ freeSince }) => freeSince <= nextRoundAt).length < 2;
}

/** Two who have just met wait a moment for someone else to come free, or they would never meet anyone else. */
function advanceArena(store: RoomStore, rowLimit: number): number {
  const { head, members } = store;
  const now = Date.now();
  if (head.heldSince !== undefined) return Number.POSITIVE_INFINITY;
  const busy = new Set(inPlay(store).flatMap((match) => match.members));
  if (head.cutShort || store.matches.all.length >= MAX_ARENA_MATCHES)
    return busy.size === 0 ? finish(store) : (head.endsAt as number);
  const present = members.all.filter(({ status }) => status === "present");
  const free = present.filter(({ id }) => !busy.has(id)).sort((a, b) => a.freeSince - b.freeSince);
  const mayOthersComeFree = free.length < present.length;
  const waitMs = mayOthersComeFree ? (head.rules.waitSeconds ?? DEFAULT_WAIT_SECONDS) * 1000 : 0;
  const waitsUntil = new Map(free.map(({ id, freeSince }) => [id, Math.min(freeSince, now) + waitMs]));
  const hasWaited = ({ id }: Contender): boolean => now >= (waitsUntil.get(id) as number);
  const pairs =
    free.length < 2
      ? []
      : pairArena(entrantsAmong(store, free, false), (a, b) => hasWaited(a) && hasWaited(b));
  if (pairs.length > 0) {
    if (!new Budget(store, rowLimit).allows(pairs.length)) {
      store.update({ cutShort: true });
      return advanceArena(store, rowLimit);
    }
    addRound(store, pairs);
  }
  for (const { id } of pairs.flat()) waitsUntil.delete(id);
  const waits = waitsUntil.size < 2 ? [] : [...waitsUntil.values()].filter((time) => time > now);
  return Math.min(head.endsAt as number, ...waits);
}

/** By rank, or else in the order given. */
function entrantsAmong(store: RoomStore, members: StoredMember[], byRank: boolean): Contender[] {
  const places = new Map(members.map(({ id }, place) => [id, place]));
  const standings = standingsOf(store).filter(({ id }) => places.has(id));
  if (!byRank) standings.sort((a, b) => (places.get(a.id) as number) - (places.get(b.id) as number));
  return entrantsOf(standings, store.matches.all, store.byes.all);
}

function addRound(store: RoomStore, pairs: Pair[]): void {
  const round = store.head.round + 1;
  store.update({ round, nextRoundAt: undefined });
  for (const [board, [first, second]] of pairs.entries()) {
    const id = deriveId("room-match", `${store.head.secret}:${round}:${board}`);
    store.matches.add({ id, round, members: [first.id, second.id], status: "playing", winner: null });
  }
}

function finish(store: RoomStore): number {
  // Being absent at the very end kept nobody out of a match.
  for (const member of store.members.all.filter(({ cutOff, status }) => cutOff && status === "away"))
    store.members.update(member, { status: "present", cutOff: undefined });
  const waits = { nextRoundAt: undefined, stopsAt: undefined, paused: undefined, heldSince: undefined };
  store.update({ status: "ended", endedAt: Date.now(), ending: undefined, ...waits });
  return Number.POSITIVE_INFINITY;
}

export function inPlay({ matches }: RoomStore): StoredMatch[] {
  return matches.all.filter(({ status }) => status === "playing");
}
