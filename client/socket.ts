export interface SocketListeners {
  /** Called at every connection. Nothing sent before it has been kept. */
  opened(): void;
  received(data: string): void;
  /** A connection, or an attempt at one, has failed. Another will follow. */
  lost(): void;
}

const PING_INTERVAL_MS = 10_000;
const CONNECT_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 30_000;
const RETRY_GROWTH = 1.5;
/** A server that accepts a socket and drops it at once is backed off from like one that is down. */
const STEADY_MS = 5000;

/** The random half keeps a class that lost its server together from coming back together. */
export function retryDelay(failures: number, random = Math.random): number {
  return Math.min(FIRST_RETRY_MS * RETRY_GROWTH ** failures, LONGEST_RETRY_MS) * (0.5 + random() / 2);
}

/** A socket to a Sobremesa server that stays connected until it is closed. */
export class ReconnectingSocket {
  private readonly url: string;
  private readonly Socket: typeof WebSocket;
  private readonly heartbeat = setInterval(() => this.ping(), PING_INTERVAL_MS);
  private socket?: WebSocket;
  /** Runs for whichever is awaited: the next attempt, its opening, or its proving steady. */
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private silent = false;
  private closed = false;

  /** `address` is an HTTP one. `Socket` is for a runtime with no global `WebSocket`. */
  constructor(
    address: string,
    private readonly listeners: SocketListeners,
    Socket: unknown = WebSocket,
  ) {
    this.url = address.replace(/^http/, "ws");
    this.Socket = Socket as typeof WebSocket;
    this.connect();
  }

  get isOpen(): boolean {
    return this.socket?.readyState === this.Socket.OPEN;
  }

  /** Does nothing while there is no connection. */
  send(data: string): void {
    if (this.isOpen) this.socket?.send(data);
  }

  /** Cuts short the wait for the next attempt, if there is one. */
  retryNow(): void {
    if (!this.socket) this.reconnect();
  }

  /** Replaces a connection that is in doubt, as after a device wakes. */
  reconnect(): void {
    if (this.closed) return;
    const wasOpen = this.isOpen;
    this.failures = 0;
    this.connect();
    if (wasOpen) this.listeners.lost();
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.disconnect();
  }

  private connect(): void {
    this.disconnect();
    const socket = new this.Socket(this.url);
    this.socket = socket;
    this.after(CONNECT_TIMEOUT_MS, () => this.fail());
    socket.onopen = () => {
      this.silent = false;
      this.after(STEADY_MS, () => {
        this.failures = 0;
      });
      this.listeners.opened();
    };
    socket.onmessage = ({ data }) => {
      this.silent = false;
      if (data !== "pong") this.listeners.received(data);
    };
    socket.onclose = () => this.fail();
    // A close follows every error, but Node throws one that has no listener.
    socket.onerror = () => {};
  }

  private fail(): void {
    this.disconnect();
    this.after(retryDelay(this.failures++), () => this.connect());
    this.listeners.lost();
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close(1000);
    this.socket = undefined;
  }

  /** A connection can die with no close, so a ping that gets nothing back counts as one. */
  private ping(): void {
    if (!this.isOpen) return;
    const unanswered = this.silent;
    this.silent = true;
    if (unanswered) this.fail();
    else this.send("ping");
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }
}
