import type { Problem } from "../worker/api/contract.ts";
import type { Answer } from "./http.ts";
import { ReconnectingSocket, type SocketListeners } from "./socket.ts";

/** The time between polls. Even the longest keeps a caller present, which takes a sign of life every 25 s. */
export const PACE_MS = { awaitingMove: 1000, takingPart: 2000, watching: 5000, forgotten: 10_000 };

/** With no change for this long, a tab has probably been left open, and should not spend the server's day. */
const FORGOTTEN_AFTER_MS = 15 * 60_000;
/** A browser makes six connections to a server, and polls that hang must not take them all. */
const MAX_POLLS_UNDER_WAY = 4;
/** An allowance can return early, as when its operator pays for more. */
const LONGEST_WAIT_SECONDS = 600;

/** How long to leave a server alone that has said when to come back. */
export function waitAfter({ retryAfter = 0 }: Pick<Problem, "retryAfter">): number {
  return Math.min(retryAfter, LONGEST_WAIT_SECONDS) * 1000;
}

/** What is followed: a match or a room. */
export interface Source extends Pick<SocketListeners, "opened" | "received"> {
  /** Does over HTTP what the socket would have done, and gives the last answer. */
  poll(signal: AbortSignal): Promise<Answer<unknown>>;
  /** One of `PACE_MS`. */
  pace(): number;
  connection(online: boolean, shortage?: Problem): void;
  /** A poll was refused, as every other would be. */
  dismissed(problem: Problem): void;
}

/**
 * Keeps in touch with a server by socket and, whenever that is in doubt, by polling. So a blocked socket stops
 * nothing, and the end of an outage is noticed without giving up a connection that is only slow.
 */
export class Feed {
  readonly socket: ReconnectingSocket;
  /** Unknown until the first answer or failure. */
  online?: boolean;
  /** The spent allowance or full storage that is being waited out. */
  shortage?: Problem;
  private isPolling = false;
  /** Oldest first. */
  private readonly polls: AbortController[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private changedAt = Date.now();

  /** `address` and `Socket` are as for `ReconnectingSocket`. */
  constructor(
    address: string,
    private readonly source: Source,
    Socket?: unknown,
  ) {
    const listeners: SocketListeners = {
      ...source,
      answered: () => {
        if (this.shortage) return;
        this.stopPolling();
        this.report(true);
      },
      doubted: () => {
        // Each attempt to connect would spend a request.
        if (this.shortage) this.socket.disconnect();
        if (this.shortage || !this.isPolling) void this.poll();
      },
      pingInterval: () => this.patience(),
    };
    this.socket = new ReconnectingSocket(address, listeners, Socket);
  }

  noteChange(): void {
    this.changedAt = Date.now();
  }

  /** Cuts short the wait for the next poll, if there is one. */
  hurry(): void {
    if (this.isPolling) void this.poll();
  }

  /** If the problem is a shortage, only polls from now on, and as seldom as it asks. Says whether it is. */
  waitOut(problem: Problem): boolean {
    if (!problem.allowance) return false;
    this.isPolling = true;
    this.online = false;
    this.shortage = problem;
    this.pollAfter(waitAfter(problem));
    this.source.connection(false, problem);
    return true;
  }

  close(): void {
    this.socket.close();
    this.stopPolling();
  }

  private async poll(): Promise<void> {
    const poll = new AbortController();
    this.isPolling = true;
    this.abortPolls(this.polls.push(poll) - MAX_POLLS_UNDER_WAY);
    this.pollAfter(this.patience(), () => this.report(false));
    const answer = await this.source.poll(poll.signal);
    if (poll.signal.aborted) return;
    this.abortPolls(this.polls.indexOf(poll) + 1);
    if (!answer.ok && [401, 403, 404].includes(answer.problem.status))
      return this.source.dismissed(answer.problem);
    if (!answer.ok && this.waitOut(answer.problem)) return;
    this.pollAfter(this.pace());
    if (this.shortage) {
      this.shortage = this.online = undefined;
      // A socket that is still open may have had its hello refused.
      this.socket.reconnect();
    } else if (answer.ok && this.online === false) this.socket.retryNow();
    this.report(answer.ok);
  }

  private pollAfter(milliseconds: number, also?: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      void this.poll();
      also?.();
    }, milliseconds);
  }

  private stopPolling(): void {
    this.isPolling = false;
    clearTimeout(this.timer);
    this.abortPolls(this.polls.length);
  }

  private abortPolls(oldest: number): void {
    for (const poll of this.polls.splice(0, oldest)) poll.abort();
  }

  private pace(): number {
    return Date.now() - this.changedAt > FORGOTTEN_AFTER_MS ? PACE_MS.forgotten : this.source.pace();
  }

  /** The time between pings, and how long a poll may take before another is sent beside it. */
  private patience(): number {
    return Math.max(this.pace(), PACE_MS.takingPart);
  }

  private report(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.source.connection(online);
  }
}
