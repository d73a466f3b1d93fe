import { DurableObject } from "cloudflare:workers";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seat.ts";
import { Alarm } from "../durable/alarm.ts";
import type { NewMatch, PeerEnv } from "../durable/peers.ts";
import { answerUpgrade } from "../durable/sockets.ts";
import { NO_SUCH_MATCH } from "../protocol/match-refusals.ts";
import { ActiveMatch } from "./active-match.ts";
import { answerMessage, refuseMessage } from "./answer-message.ts";
import { Inbox } from "./inbox.ts";
import { Ledger } from "./ledger.ts";
import { MatchSockets } from "./sockets.ts";
import { Store } from "./store.ts";

/** The platform's side of a match's object: it brings the match into memory, and passes on sockets and alarms. */
export abstract class MatchLifecycle extends DurableObject<PeerEnv> {
  readonly #store = new Store(this.ctx.storage);
  readonly #alarm: Alarm = new Alarm(this.ctx, this.env, (shortage) => this.#sockets.refuseAll(shortage));
  readonly #sockets = new MatchSockets(this.ctx);
  readonly #inbox = new Inbox();
  #match?: ActiveMatch;

  /** Opens a socket, which cannot cross RPC. */
  override fetch(request: Request): Response {
    return answerUpgrade(this.withMatch(() => this.#sockets.accept(request)));
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void | Promise<void> {
    return this.#inbox.take(this.#sockets.count, () => {
      const match = this.#alarm.guard(() => this.#load());
      if (!match.ok) return refuseMessage(match, this.#sockets, socket, data);
      match.value.catchUpIfDue();
      return answerMessage(this.env, match.value, this.#sockets, socket, data);
    });
  }

  /** In line, so that moves sent just before the close are still made. */
  override webSocketClose(socket: WebSocket): void | Promise<void> {
    return this.#inbox.take(0, () => {
      const wasSeat = typeof this.#sockets.drop(socket) === "number";
      const match = wasSeat ? this.#alarm.guard(() => this.#load()) : undefined;
      if (match?.ok) match.value.noteSeen();
    });
  }

  override webSocketError(socket: WebSocket): void | Promise<void> {
    return this.webSocketClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.ring(
      () => this.#open(),
      (match) => Date.now() >= match.erasesAt() && this.#erase(),
      info,
    );
  }

  protected withMatch<Reply>(use: (match: ActiveMatch) => Reply): Reply | Refused {
    return this.#alarm.guard(() => {
      const match = this.#open();
      return match.ok ? use(match.value) : match;
    });
  }

  protected makeIfMissing(newMatch: NewMatch, seat: Seat, token?: string): void {
    if (this.#load() === NO_SUCH_MATCH)
      this.#activate(Ledger.create(this.#store, newMatch, seat, token), Date.now());
  }

  /** The match, if there is one, with whatever fell due already applied. */
  #open(): Outcome<ActiveMatch> {
    const match = this.#load();
    if (match.ok) match.value.catchUp();
    return match;
  }

  #load(): Outcome<ActiveMatch> {
    if (this.#match && !this.#match.closed) return ok(this.#match);
    const ledger = Ledger.load(this.#store);
    return ledger.ok ? this.#activate(ledger.value) : ledger;
  }

  #activate(ledger: Ledger, madeAt?: number): Outcome<ActiveMatch> {
    this.#match = new ActiveMatch(ledger, this.env, this.#sockets, this.#alarm, madeAt);
    return ok(this.#match);
  }

  async #erase(): Promise<void> {
    this.#match?.close();
    this.#match = undefined;
    this.#sockets.dismissAll(NO_SUCH_MATCH);
    this.#alarm.wakeBy(Number.POSITIVE_INFINITY);
    await this.ctx.storage.deleteAll();
  }
}
