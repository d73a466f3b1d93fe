import type { GameTypes } from "../engine/game.ts";
import type {
  ClientMessage,
  Match,
  MoveRequest,
  Presence,
  Problem,
  ServerMessage,
  Update,
} from "../worker/api/contract.ts";
import { type Answer, Api, matchPath, randomKey, type Ticket } from "./api.ts";
import { Feed, PACE_MS } from "./feed.ts";
import { applyPatch } from "./patch.ts";

export interface LiveListeners<T extends GameTypes> {
  /** Every event comes once, in order. The match may change with no events, as when a rematch is asked. */
  update(update: Update<T>): void;
  presence?(presence: Presence): void;
  /** Whether the server can be reached, by socket or over HTTP. `shortage` is what it has run out of, if that is why not. */
  connection?(online: boolean, shortage?: Problem): void;
  /** The server turned this caller away, and it will not reconnect. */
  dismissed?(problem: Problem): void;
}

export interface LiveSettings {
  /** The last `seq` that the caller has. */
  after: number;
  /** Has the server send only what changes. Listeners still get the whole match. It needs a server of 1.2.0 or later. */
  brief?: boolean;
  /** For a runtime with no global one. */
  WebSocket?: unknown;
}

interface Unanswered<T extends GameTypes> {
  request: MoveRequest<T>;
  answer(answer: Answer<Update<T>>): void;
}

/**
 * A match as it happens, by socket or else over HTTP. It reconnects, catches up and resends, so its user never
 * sees a gap or a repeat.
 */
export class LiveMatch<T extends GameTypes = GameTypes> {
  readonly feed: Feed;
  private readonly unanswered = new Map<string, Unanswered<T>>();
  private seq: number;
  private match?: Match<T>;
  /** The match as the socket last told it, which a poll may have overtaken. */
  private told?: Match<T>;
  private dismissal?: Problem;

  constructor(
    { origin, lang }: Api<T>,
    private readonly ticket: Ticket,
    private readonly listeners: LiveListeners<T>,
    { after, brief, WebSocket }: LiveSettings,
  ) {
    this.seq = after;
    this.feed = new Feed(
      `${origin}${matchPath(ticket.id)}/live?lang=${lang}&pingSeconds=${PACE_MS.takingPart / 1000}`,
      {
        opened: () => this.greet(brief),
        received: (data) => this.receive(data),
        poll: (signal) => this.poll(new Api(origin, lang, signal)),
        pace: () => this.pace(),
        connection: (online, shortage) => listeners.connection?.(online, shortage),
        dismissed: (problem) => this.dismiss(problem),
      },
      WebSocket,
    );
  }

  /**
   * Settles when the server has answered, however many reconnections or shortages that takes. With `seq`, the move
   * is refused if the match has moved on. One sent again under the same `key` is not made twice.
   */
  move(move: T["move"], seq?: number, key = randomKey()): Promise<Answer<Update<T>>> {
    if (this.dismissal) return Promise.resolve({ ok: false, problem: this.dismissal });
    const request = { move, key, seq };
    return new Promise((answer) => {
      this.unanswered.set(key, { request, answer });
      this.send({ type: "move", ...request });
      this.feed.hurry();
    });
  }

  close(): void {
    this.feed.close();
  }

  private greet(brief?: boolean): void {
    this.send({ type: "hello", token: this.ticket.token, after: this.seq, brief });
    for (const { request } of this.unanswered.values()) this.send({ type: "move", ...request });
  }

  private send(message: ClientMessage<T>): void {
    this.feed.socket.send(JSON.stringify(message));
  }

  private receive(data: string): void {
    const message: ServerMessage<T> = JSON.parse(data);
    if (message.type === "presence") {
      // The server sends one to ask who is there, before it charges a turn to anyone.
      this.feed.socket.ping();
      this.listeners.presence?.(message);
    }
    if (message.type === "update" || message.type === "patch") {
      const { events, key } = message;
      this.told =
        message.type === "update" ? message.match : applyPatch(this.told as Match<T>, message.patch);
      // Listeners may do as they like with their copy.
      const value = { match: structuredClone(this.told), events };
      this.take(value);
      if (key) this.settle(key, { ok: true, value });
    }
    if (message.type === "problem") {
      const { problem, key } = message;
      if (this.feed.waitOut(problem)) return;
      if (key) this.settle(key, { ok: false, problem });
      else this.dismiss(problem);
    }
  }

  /** As on a socket, a move is answered only once all that came before it has been heard. */
  private async poll(api: Api<T>): Promise<Answer<unknown>> {
    for (const [key, { request }] of this.unanswered) {
      const answer = await api.move(this.ticket, request);
      if (!answer.ok && (answer.problem.status === 0 || answer.problem.allowance)) return answer;
      const caughtUp = answer.ok && this.take(answer.value) ? answer : await this.catchUp(api);
      if (!caughtUp.ok) return caughtUp;
      this.settle(key, answer);
    }
    return this.catchUp(api);
  }

  private async catchUp(api: Api<T>): Promise<Answer<unknown>> {
    const answer = await api.read(this.ticket, this.seq);
    if (!answer.ok) return answer;
    const { match, presence } = answer.value;
    if (JSON.stringify(match) !== JSON.stringify(this.match)) this.take(answer.value);
    this.listeners.presence?.(presence);
    return answer;
  }

  /** Updates come by two ways, so one may be out of date, or leave a gap. Says whether this one did neither. */
  private take({ match, events }: Update<T>): boolean {
    const unseen = events.filter(({ seq }) => seq > this.seq);
    if (this.seq + unseen.length !== match.seq) return false;
    this.seq = match.seq;
    this.match = match;
    this.feed.noteChange();
    this.listeners.update({ match, events: unseen });
    return true;
  }

  private pace(): number {
    const { match } = this;
    if (!this.ticket.token || match?.seat === null || match?.result) return PACE_MS.watching;
    return match?.turn === match?.seat ? PACE_MS.takingPart : PACE_MS.awaitingMove;
  }

  private settle(key: string, answer: Answer<Update<T>>): void {
    this.unanswered.get(key)?.answer(answer);
    this.unanswered.delete(key);
  }

  private dismiss(problem: Problem): void {
    this.dismissal = problem;
    this.close();
    for (const key of [...this.unanswered.keys()]) this.settle(key, { ok: false, problem });
    this.listeners.dismissed?.(problem);
  }
}
