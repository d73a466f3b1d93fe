export interface SocketListeners {
  /** Called at every connection. Nothing sent before it has been kept. */
  opened(): void;
  received(data: string): void;
  /** A ping has been answered, which alone shows that a connection works. */
  answered(): void;
  /** A connection, or an attempt at one, is slow or has failed. If it has, another will follow. */
  doubted(): void;
  /** The milliseconds from an answer to the next ping. */
  pingInterval(): number;
}

const DOUBT_AFTER_MS = 1000;
/** A connection can die with no close, so one that stays in doubt for this long counts as closed. */
const LONGEST_DOUBT_MS = 10_000;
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
  private socket?: WebSocket;
  /** Runs for whichever is awaited: the next attempt, its opening, the next ping or its answer. */
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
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

  /** Does nothing while there is no connection. */
  send(data: string): void {
    if (this.socket?.readyState === this.Socket.OPEN) this.socket.send(data);
  }

  /** Shows the server at once that this end is there. Only for a connection that is open. */
  ping(): void {
    this.awaitAnswer();
    this.send("ping");
  }

  /** Cuts short the wait for the next attempt, if there is one. */
  retryNow(): void {
    if (!this.socket) this.reconnect();
  }

  /** Replaces a connection that is in doubt, as after a device wakes. */
  reconnect(): void {
    if (this.closed) return;
    this.failures = 0;
    this.connect();
    this.listeners.doubted();
  }

  close(): void {
    this.closed = true;
    this.disconnect();
  }

  /** Makes no further attempt until it is asked to. */
  disconnect(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close(1000);
    this.socket = undefined;
  }

  private connect(): void {
    this.disconnect();
    const socket = new this.Socket(this.url);
    this.socket = socket;
    const steadyAt = Date.now() + STEADY_MS;
    this.awaitAnswer();
    socket.onopen = () => {
      this.ping();
      this.listeners.opened();
    };
    socket.onmessage = ({ data }) => {
      if (data !== "pong") return this.listeners.received(data);
      if (Date.now() >= steadyAt) this.failures = 0;
      // In a background tab Chrome runs an interval, or a chain of timers, once a minute. One set from a message is spared.
      this.after(this.listeners.pingInterval(), () => this.ping());
      this.listeners.answered();
    };
    socket.onclose = () => this.fail();
    // A close follows every error, but Node throws one that has no listener.
    socket.onerror = () => {};
  }

  private fail(): void {
    this.disconnect();
    this.after(retryDelay(this.failures++), () => this.connect());
    this.listeners.doubted();
  }

  private awaitAnswer(): void {
    this.after(DOUBT_AFTER_MS, () => {
      this.after(LONGEST_DOUBT_MS, () => this.fail());
      this.listeners.doubted();
    });
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }
}
