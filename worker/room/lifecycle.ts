import { DurableObject } from "cloudflare:workers";
import { sha256Hex } from "../../engine/chance.ts";
import type { Refused } from "../../engine/outcome.ts";
import { Alarm } from "../durable/alarm.ts";
import { playerIdOf } from "../durable/credentials.ts";
import { oneAtATime } from "../durable/pacing.ts";
import type { PeerEnv } from "../durable/peers.ts";
import { langOf } from "../durable/socket-parts.ts";
import { erasureTime } from "../durable/storage.ts";
import { readMessage } from "../match/messages.ts";
import { roomHelloSchema } from "../protocol/room.ts";
import { NO_SUCH_ROOM } from "../protocol/room-refusals.ts";
import { markPresent, unname } from "./membership.ts";
import { matchesWithErrands, retryAt, runErrands } from "./outgoing.ts";
import { type RoomViewer, Snapshot } from "./present.ts";
import { RoomSockets } from "./sockets.ts";
import { type Head, RoomStore } from "./store.ts";
import { advance, end, overAt } from "./tournament.ts";

const RETRY_AFTER_ERROR_MS = 60_000;

/** The platform's side of a room's object: after each change it moves the room on, and tells all who must hear. */
export abstract class RoomLifecycle extends DurableObject<PeerEnv> {
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #sockets = new RoomSockets(this.ctx);
  readonly #inTurn = oneAtATime();
  #store = RoomStore.load(this.ctx.storage.sql);
  #snapshot?: Snapshot;

  constructor(ctx: DurableObjectState, env: PeerEnv) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  /** Opens a socket, which cannot cross RPC. */
  override fetch(request: Request): Response {
    const brief = new URL(request.url).searchParams.get("brief") === "true";
    const opened = this.withRoom((store) =>
      this.#sockets.accept(langOf(request), brief, this.snapshot(store)),
    );
    return opened instanceof Response ? opened : new Response(null, { status: 404 });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    if (!this.#sockets.tally(socket)) return;
    const { message } = readMessage(roomHelloSchema, data);
    if (!message.ok) this.#sockets.refuse(socket, message);
    else
      this.withRoom((store) =>
        this.#sockets.greet(socket, this.arrive(store, message.value), this.snapshot(store)),
      );
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.drop(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#sockets.drop(socket);
  }

  override async alarm(): Promise<void> {
    this.#alarm.rang();
    const store = this.#store;
    if (store && Date.now() >= this.#erasesAt(store)) await this.eraseRoom(store);
    else if (store) await this.settle(store);
  }

  protected makeIfMissing(head: Head): RoomStore {
    this.#store ??= new RoomStore(this.ctx.storage.sql, head);
    return this.#store;
  }

  protected withRoom<Reply>(use: (store: RoomStore) => Reply): Reply | Refused {
    const store = this.#store;
    if (!store || store.head.erased) return NO_SUCH_ROOM;
    // The room may be new, or older than the setting.
    const erasesAt = this.#erasesAt(store);
    if (Number.isFinite(erasesAt)) this.#alarm.wakeBy(erasesAt);
    return use(store);
  }

  /** While a round is being made, the room is shown as it was, so that nobody sees half of one. */
  protected snapshot(store: RoomStore): Snapshot {
    const isPairing = (): boolean =>
      store.head.failingSince === undefined && store.matches.all.some(({ made }) => !made);
    if (!this.#snapshot || (this.#snapshot.version !== store.version && !isPairing())) {
      this.#snapshot = new Snapshot(store);
    }
    return this.#snapshot;
  }

  /** Who a token is. A member who was away is back by sending theirs, unless they do so passively. */
  protected arrive(store: RoomStore, { token, passive }: { token?: string; passive?: boolean }): RoomViewer {
    const playerId = playerIdOf(token);
    const before = store.version;
    if (!passive) markPresent(store, playerId);
    if (store.version !== before) void this.settle(store);
    return { playerId, host: token !== undefined && sha256Hex(token) === store.head.hostHash };
  }

  protected eraseRoom(store: RoomStore): Promise<void> {
    end(store);
    for (const member of store.members.all) unname(store, member);
    store.update({ erased: true });
    this.#sockets.dismissAll(NO_SUCH_ROOM);
    return this.settle(store);
  }

  /** Moves the room on at once, and settles when its matches have been told or will be from the alarm. It never rejects. */
  protected async settle(store: RoomStore): Promise<void> {
    try {
      this.#moveOn(store);
      await this.#inTurn(() => this.#runErrands(store));
    } catch (error) {
      // The platform gives up on an alarm that keeps throwing, and the room would stop for good.
      console.error(error);
      this.#alarm.wakeBy(Date.now() + RETRY_AFTER_ERROR_MS);
    }
  }

  /** The alarm is set before any errand is run, so that a kill in the middle loses none. */
  #moveOn(store: RoomStore): void {
    if (store.head.failingSince !== undefined && matchesWithErrands(store).length === 0)
      store.update({ failingSince: undefined });
    this.snapshot(store);
    const dueAt = advance(store);
    this.#alarm.wakeBy(Math.min(dueAt, retryAt(store), this.#erasesAt(store)));
    this.#sockets.broadcast(() => this.snapshot(store));
  }

  async #runErrands(store: RoomStore): Promise<void> {
    while (matchesWithErrands(store).length > 0) {
      const gotThrough = await runErrands(this.env, store);
      this.#moveOn(store);
      if (!gotThrough) return;
    }
    if (!store.head.erased || store !== this.#store) return;
    [this.#store, this.#snapshot] = [undefined, undefined];
    this.#alarm.wakeBy(Infinity);
    await this.ctx.storage.deleteAll();
  }

  #erasesAt(store: RoomStore): number {
    return store.head.erased ? Infinity : erasureTime(this.env, overAt(store));
  }
}
