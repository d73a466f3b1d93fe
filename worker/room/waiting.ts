// A room's time, which stands still while its host has paused it, nobody is there, or the server is down.
import type { Refused } from "../../engine/outcome.ts";
import { ABSENT_PAIRS_WAIT_MS, PULSE_MS } from "../protocol/limits.ts";
import { ROOM_ENDED, ROOM_NOT_STARTED } from "../protocol/room-refusals.ts";
import { isIn } from "./membership.ts";
import type { Head, RoomStore, StoredMember } from "./store.ts";
import { closeRound, inPlay } from "./tournament.ts";

type IsPresent = (member: StoredMember) => boolean;

/** Doing it twice changes nothing. */
export function setPaused(store: RoomStore, paused: boolean): Refused | undefined {
  const { head } = store;
  if (head.status !== "playing") return head.status === "open" ? ROOM_NOT_STARTED : ROOM_ENDED;
  if (paused !== (head.paused ?? false)) store.update({ paused: paused || undefined });
  return undefined;
}

/** Whether what the room does next depends on who is on its own sockets. A match vouches for those who are at it. */
export function needsPresence(store: RoomStore): boolean {
  return store.head.status === "playing" && inPlay(store).every(({ deserted }) => deserted);
}

/** Comes before the room moves on. `downSince` is given if it could not run from then until now. */
export function keepTime(store: RoomStore, isPresent: IsPresent, downSince?: number): void {
  const { head, members } = store;
  if (head.status !== "playing" || head.round === 0 || head.ending) return;
  for (const member of members.all.filter((one) => one.cutOff && one.status === "away" && isPresent(one)))
    members.update(member, { status: "present", cutOff: undefined, freeSince: Date.now() });

  const isHere = (member: StoredMember): boolean => isIn(member) && isPresent(member);
  const unattended = needsPresence(store);
  const held = head.paused || (unattended && !members.all.some(isHere));
  const heldSince = head.heldSince ?? (downSince === undefined ? undefined : downSince - PULSE_MS);
  if (held) {
    if (head.heldSince === undefined)
      store.update({ heldSince: heldSince ?? Date.now(), stopsAt: undefined });
    return;
  }
  if (heldSince !== undefined) store.update(restarted(head, heldSince));
  if (head.rules.pairing === "arena") freeAbsentPairs(store, isHere, heldSince !== undefined);
  else stopAbsentPairs(store, unattended, isHere);
}

/** Nothing tells of a silence, or that the server slept, so the alarm must come and look. */
export function nextPulse({ head }: RoomStore): number {
  const now = Date.now();
  const counts = [head.nextRoundAt, head.endsAt, head.stopsAt].some(
    (time) => time !== undefined && time > now,
  );
  return counts && head.status === "playing" && head.heldSince === undefined ? now + PULSE_MS : Infinity;
}

/** Each countdown goes on with what it had left. */
function restarted({ nextRoundAt, endsAt, rules }: Head, heldSince: number): Partial<Head> {
  const moved = (time: number | undefined, wholeMs: number): number | undefined =>
    time === undefined || time <= heldSince ? time : Date.now() + Math.min(time - heldSince, wholeMs);
  return {
    nextRoundAt: moved(nextRoundAt, rules.breakSeconds * 1000),
    endsAt: moved(endsAt, rules.minutes * 60_000),
    heldSince: undefined,
    stopsAt: undefined,
  };
}

/** Those who are there do not wait for ever for those who are not. */
function stopAbsentPairs(store: RoomStore, unattended: boolean, isHere: IsPresent): void {
  const { head, members } = store;
  const waitedFor = new Set(inPlay(store).flatMap((match) => (match.toStop ? [] : match.members)));
  const keepsOthersWaiting =
    unattended && waitedFor.size > 0 && members.all.some((one) => !waitedFor.has(one.id) && isHere(one));
  if (keepsOthersWaiting && head.stopsAt === undefined)
    store.update({ stopsAt: Date.now() + ABSENT_PAIRS_WAIT_MS });
  else if (head.stopsAt !== undefined && (!keepsOthersWaiting || Date.now() >= head.stopsAt)) {
    if (keepsOthersWaiting) closeRound(store);
    store.update({ stopsAt: undefined });
  }
}

/** An arena has no round to wait for, so each absent pair has its own minute, while anybody else is there. */
function freeAbsentPairs(store: RoomStore, isHere: IsPresent, wasHeld: boolean): void {
  const absent = new Set(inPlay(store).flatMap((match) => (match.deserted ? match.members : [])));
  const goesOn = !needsPresence(store) || store.members.all.some((one) => !absent.has(one.id) && isHere(one));
  for (const match of inPlay(store).filter(({ toStop }) => !toStop)) {
    const planned = wasHeld ? undefined : match.stopsAt;
    const stopsAt = match.deserted && goesOn ? (planned ?? Date.now() + ABSENT_PAIRS_WAIT_MS) : undefined;
    if (Date.now() >= (stopsAt ?? Infinity)) store.matches.update(match, { toStop: true });
    else if (stopsAt !== match.stopsAt) store.matches.update(match, { stopsAt });
  }
}
