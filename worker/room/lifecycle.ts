import { DurableObject } from "cloudflare:workers";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import { Alarm } from "../durable/alarm.ts";
import { Outbox } from "../durable/outbox.ts";
import type { PeerEnv } from "../durable/peers.ts";
import { answerUpgrade, readMessage } from "../durable/sockets.ts";
import { erasureTime } from "../durable/storage.ts";
import { roomHelloSchema } from "../protocol/room.ts";
import { NO_SUCH_ROOM } from "../protocol/room-refusals.ts";
import { type BudgetEnv, rowLimit } from "./budget.ts";
import { isHost, markPresent, memberOf, playerOf, unname } from "./membership.ts";
import { messagesOwed } from "./outgoing.ts";
import { type RoomViewer, Snapshot } from "./present.ts";
import { Recovery } from "./recovery.ts";
import { RoomSockets } from "./sockets.ts";
import { type NewHead, RoomStore, type StoredMember } from "./store.ts";
import { advance, end, overAt } from "./tournament.ts";
import { keepTime, needsPresence, nextPulse } from "./waiting.ts";

/** The platform's side of a room's object: after each change it moves the room on, and tells all who must hear. */
export abstract class RoomLifecycle extends DurableObject<PeerEnv & BudgetEnv> {
  readonly #alarm: Alarm = new Alarm(this.ctx, this.env, (shortage) => this.#sockets.refuseAll(shortage));
  readonly #recovery = new Recovery(this.env, this.#alarm, this.ctx.storage);
  readonly #sockets = new RoomSockets(this.ctx);
  readonly #outbox: Outbox = new Outbox(
    this.ctx.storage,
    () => (this.#store.ok ? messagesOwed(this.env, this.#store.value) : []),
    () => this.#store.ok && this.#moveOn(this.#store.value),
  );
  #opened?: Outcome<RoomStore>;
  #snapshot?: Snapshot;

  /** Read at first use: in a shortage that fails, and an object whose constructor fails cannot say why. */
  get #store(): Outcome<RoomStore> {
    this.#opened ??= RoomStore.open(this.ctx.storage);
    return this.#opened;
  }

  /** Opens a socket, which cannot cross RPC. */
  override fetch(request: Request): Response {
    return answerUpgrade(this.withRoom((store) => this.#sockets.accept(request, this.snapshot(store))));
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const playerId = this.#sockets.personOn(socket);
    const wasAbsent = playerId !== undefined && !this.#sockets.presence.has(playerId);
    const isPing = this.#sockets.hear(socket, data);
    if (wasAbsent) this.#notePresence();
    if (isPing || !this.#sockets.tally(socket)) return;
    const { message } = readMessage(roomHelloSchema, data);
    const refused = message.ok
      ? this.withRoom(
          (store) =>
            void this.#sockets.greet(socket, this.arrive(store, message.value), this.snapshot(store)),
        )
      : message;
    if (refused) this.#sockets.refuse(socket, refused);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.drop(socket);
    this.#notePresence();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.ring(
      () => this.#store,
      (store) => (Date.now() >= this.#erasesAt(store) ? this.eraseRoom(store) : this.settle(store)),
      info,
    );
  }

  protected makeIfMissing(head: NewHead): Outcome<RoomStore> {
    if (this.#store === NO_SUCH_ROOM) this.#opened = ok(RoomStore.create(this.ctx.storage, head));
    return this.#store;
  }

  protected withRoom<Reply>(use: (store: RoomStore) => Reply): Reply | Refused {
    return this.#alarm.guard(() => this.#inRoom(use));
  }

  #inRoom<Reply>(use: (store: RoomStore) => Reply): Reply | Refused {
    if (!this.#store.ok) return this.#store;
    const store = this.#store.value;
    if (store.head.erased) return NO_SUCH_ROOM;
    if (this.#recovery.isDue(store)) void this.settle(store);
    // The room may be new, or older than the setting.
    const erasesAt = this.#erasesAt(store);
    if (Number.isFinite(erasesAt)) this.#alarm.wakeBy(erasesAt);
    return use(store);
  }

  /** While a round is being made, the room is shown as it was, so that nobody sees half of one. */
  protected snapshot(store: RoomStore): Snapshot {
    const isPairing = (): boolean =>
      !this.#outbox.hasFailures() && store.matches.all.some(({ made }) => !made);
    if (!this.#snapshot || (this.#snapshot.version !== store.version && !isPairing())) {
      this.#snapshot = new Snapshot(store, rowLimit(this.env));
    }
    return this.#snapshot;
  }

  /** Who a token is. A member is present by sending theirs. One who walked away is back too, unless it is passive. */
  protected arrive(store: RoomStore, { token, passive }: { token?: string; passive?: boolean }): RoomViewer {
    const playerId = playerOf(store, token);
    const member = memberOf(store, playerId);
    if (member) {
      const [before, wasPresent] = [store.version, this.#isPresent(member)];
      this.expect(member);
      if (!passive) markPresent(store, playerId);
      if (store.version !== before || (!wasPresent && store.head.status === "playing"))
        void this.settle(store);
    }
    return { playerId, host: isHost(store, token) };
  }

  /** Counts a member as present, as after a request. */
  protected expect({ playerId }: StoredMember): void {
    this.#sockets.presence.noteRequest(playerId);
  }

  protected eraseRoom(store: RoomStore): Promise<void> {
    store.atomically(() => {
      end(store);
      for (const member of store.members.all) unname(store, member);
      store.update({ erased: true });
    });
    this.#sockets.dismissAll(NO_SUCH_ROOM);
    return this.settle(store);
  }

  /** Moves the room on at once, and settles when its matches have been told or will be from the alarm. It never rejects. */
  protected async settle(store: RoomStore): Promise<void> {
    this.#outbox.hurry();
    await this.#alarm.wakeOnError(() => this.#moveOn(store));
    await this.#outbox.answered();
  }

  async #moveOn(store: RoomStore): Promise<void> {
    this.snapshot(store);
    const downSince = this.#recovery.downSince(store);
    const dueAt = store.atomically(() => {
      keepTime(store, (member) => this.#isPresent(member), downSince);
      return Math.min(advance(store, rowLimit(this.env)), nextPulse(store));
    });
    this.#recovery.finish(store);
    this.#sockets.wakeOnPings(needsPresence(store) && this.#sockets.mayHearReturn());
    const retryAt = this.#outbox.send();
    this.#alarm.wakeBy(Math.min(dueAt, retryAt, this.#erasesAt(store)));
    this.#sockets.broadcast(() => this.snapshot(store));
    if (!store.head.erased || Number.isFinite(retryAt)) return;
    [this.#opened, this.#snapshot] = [NO_SUCH_ROOM, undefined];
    await this.ctx.storage.deleteAll();
  }

  #isPresent({ playerId }: StoredMember): boolean {
    return this.#sockets.presence.has(playerId);
  }

  /** Someone has come or gone on a socket. */
  #notePresence(): void {
    this.withRoom((store) => store.head.status === "playing" && void this.settle(store));
  }

  #erasesAt(store: RoomStore): number {
    return store.head.erased ? Infinity : erasureTime(this.env, overAt(store));
  }
}
