import type { GameTypes } from "../engine/game.ts";
import type { ClientMessage, Presence, Problem, ServerMessage, Update } from "../worker/api/contract.ts";
import { type Answer, type Api, matchPath, randomKey, type Ticket } from "./api.ts";
import { ReconnectingSocket } from "./socket.ts";

export interface LiveListeners<T extends GameTypes> {
  /** Every event comes once, in order. The match may change with no events, as when a rematch is asked. */
  update(update: Update<T>): void;
  presence?(presence: Presence): void;
  connection?(online: boolean): void;
  /** The server turned this socket away, and it will not reconnect. */
  dismissed?(problem: Problem): void;
}

export interface LiveSettings {
  /** The last `seq` that the caller has. */
  after: number;
  /** For a runtime with no global one. */
  WebSocket?: unknown;
}

interface Unanswered<T extends GameTypes> {
  message: ClientMessage<T>;
  answer(answer: Answer<Update<T>>): void;
}

/** A match's socket. It reconnects, catches up and resends, so its user never sees a gap or a repeat. */
export class LiveMatch<T extends GameTypes = GameTypes> {
  readonly socket: ReconnectingSocket;
  private readonly unanswered = new Map<string, Unanswered<T>>();
  private seq: number;
  private dismissal?: Problem;

  constructor(
    api: Api<T>,
    private readonly ticket: Ticket,
    private readonly listeners: LiveListeners<T>,
    { after, WebSocket }: LiveSettings,
  ) {
    this.seq = after;
    this.socket = new ReconnectingSocket(
      `${api.origin}${matchPath(ticket.id)}/live?lang=${api.lang}`,
      {
        opened: () => this.greet(),
        received: (data) => this.receive(data),
        lost: () => listeners.connection?.(false),
      },
      WebSocket,
    );
  }

  /**
   * Settles when the server has answered, however many reconnections that takes. With `seq`, the move
   * is refused if the match has moved on. One sent again under the same `key` is not made twice.
   */
  move(move: T["move"], seq?: number, key = randomKey()): Promise<Answer<Update<T>>> {
    if (this.dismissal) return Promise.resolve({ ok: false, problem: this.dismissal });
    const message = { type: "move", move, key, seq } as const;
    return new Promise((answer) => {
      this.unanswered.set(key, { message, answer });
      this.send(message);
      this.socket.retryNow();
    });
  }

  close(): void {
    this.socket.close();
  }

  private greet(): void {
    this.send({ type: "hello", token: this.ticket.token, after: this.seq });
    for (const { message } of this.unanswered.values()) this.send(message);
    this.listeners.connection?.(true);
  }

  private send(message: ClientMessage<T>): void {
    this.socket.send(JSON.stringify(message));
  }

  private receive(data: string): void {
    const message: ServerMessage<T> = JSON.parse(data);
    if (message.type === "presence") this.listeners.presence?.(message);
    if (message.type === "update") {
      const { match, events, key } = message;
      const unseen = events.filter(({ seq }) => seq > this.seq);
      this.seq = match.seq;
      this.listeners.update({ match, events: unseen });
      if (key) this.settle(key, { ok: true, value: { match, events } });
    }
    if (message.type === "problem") {
      const { problem, key } = message;
      if (key) this.settle(key, { ok: false, problem });
      else this.dismiss(problem);
    }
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
