// Who is there. Clocks, offers, rooms and what clients are told all rest on this.
import { PRESENCE_MS } from "../protocol/limits.ts";

/** What one socket shows of whoever is on it. */
export interface Sign {
  heardAt: number;
  /** Silence means nothing on a socket that has never pinged. */
  pings: boolean;
  /** How often it said that it would ping. */
  pingMs?: number;
}

/** One or two may only be late. */
const PINGS_MISSED_WHEN_CUT_OFF = 3;

/** Someone is present while they have a live socket, or for a while after a request with their token. */
export class Presence<Person> {
  private readonly requests = new Map<Person, { at: number; timer?: ReturnType<typeof setTimeout> }>();
  private readonly lastHeardOnClosed = new Map<Person, number>();

  constructor(private readonly signsOf: (person: Person) => Sign[]) {}

  has(person: Person): boolean {
    return Date.now() < this.until(person);
  }

  /** They are absent or, sooner than that shows, have missed the pings that they promised. */
  isOutOfReach(person: Person): boolean {
    const paces = this.signsOf(person).flatMap((sign) => (isLive(sign) ? (sign.pingMs ?? Infinity) : []));
    const silentMs = Date.now() - this.heardAt(person);
    return (
      !this.has(person) || (paces.length > 0 && silentMs > PINGS_MISSED_WHEN_CUT_OFF * Math.max(...paces))
    );
  }

  /** When they stop being present, or stopped, unless they are heard again. */
  until(person: Person): number {
    return Math.max(
      this.socketsLiveUntil(person),
      (this.requests.get(person)?.at ?? -Infinity) + PRESENCE_MS,
    );
  }

  /** The last time at which they were surely there. */
  heardAt(person: Person): number {
    const before = [this.requests.get(person)?.at ?? 0, this.lastHeardOnClosed.get(person) ?? 0];
    return Math.max(...before, ...this.signsOf(person).map(surelyLiveAt));
  }

  /**
   * No row is written. A pending timer keeps the object in memory for as long as the request counts, so only a restart
   * forgets one, and that time is to be charged to nobody anyway.
   */
  noteRequest(person: Person): void {
    this.forgetRequest(person);
    const at = Date.now();
    const timer = at < this.socketsLiveUntil(person) ? undefined : setTimeout(() => {}, PRESENCE_MS);
    this.requests.set(person, { at, timer });
  }

  /** From when a socket of theirs opens or closes, it speaks for them, and their earlier requests do not. */
  forgetRequest(person: Person): void {
    const timer = this.requests.get(person)?.timer;
    if (timer !== undefined) clearTimeout(timer);
    this.requests.delete(person);
  }

  /** The close of a socket that was already silent says nothing new. */
  noteClose(person: Person, sign: Sign): void {
    this.lastHeardOnClosed.set(person, Math.max(this.heardAt(person), surelyLiveAt(sign)));
    if (isLive(sign)) this.forgetRequest(person);
  }

  private socketsLiveUntil(person: Person): number {
    let until = -Infinity;
    for (const sign of this.signsOf(person)) until = Math.max(until, liveUntil(sign));
    return until;
  }
}

export function isLive(sign: Sign): boolean {
  return Date.now() < liveUntil(sign);
}

function liveUntil({ heardAt, pings }: Sign): number {
  return pings ? heardAt + PRESENCE_MS : Infinity;
}

function surelyLiveAt({ heardAt, pings }: Sign): number {
  return pings ? heardAt : Date.now();
}
