import { once } from "node:events";
import {
  Agent,
  type ClientRequest,
  createServer,
  type IncomingHttpHeaders,
  IncomingMessage,
  request,
  ServerResponse,
} from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { pipeline } from "node:stream";
import { addressesOf } from "./addresses.ts";
import { LOOPBACK } from "./plan.ts";

/** Headers that are for one connection only. Node has already answered `expect`. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-connection|te|trailer|upgrade|http2-settings|expect)$/;
/** Headers that Miniflare or the Worker takes on trust. */
const TRUSTED = /^(cf-|mf-|sobremesa-)/;
/** As much as the runtime takes. */
const MAX_HEADER_BYTES = 128 * 1024;
/** The runtime hangs up on a connection that has been idle for 5 s, and no request may be sent as it does. */
const IDLE_MS = 2000;
const IDLE_CONNECTIONS = 32;
/**
 * More than the Worker takes, and no more than the runtime reads to its end, on any path. With a body left
 * unread it hangs up, and visitors share these connections.
 */
const MAX_BODY_BYTES = 32 * 1024;

/** Node takes any `Upgrade` for the end of HTTP, but Java's client offers `h2c` with ordinary requests. */
class Visit extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === "GET" && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(_offered: boolean) {}
}

/**
 * Opens the runtime, which stays on the data folder's loopback port, to an address. It passes on each
 * request with the visitor's own address, as Cloudflare does, so that each has an allowance of their own.
 */
export class Door {
  private readonly visitors = new Set<Socket>();
  private readonly agent = new Agent({ keepAlive: true, timeout: IDLE_MS, maxFreeSockets: IDLE_CONNECTIONS });
  private readonly server = createServer({ IncomingMessage: Visit, maxHeaderSize: MAX_HEADER_BYTES })
    .on("request", (visit, answer) => this.pass(visit, answer))
    .on("upgrade", (visit, socket, head) => this.passSocket(visit, socket as Socket, head))
    .on("connection", (visitor) => {
      this.visitors.add(visitor.on("close", () => this.visitors.delete(visitor)));
    });

  constructor(public runtimePort: number) {
    // A client such as `nc` ends its side as soon as it has asked, and still wants the answer.
    Object.assign(this.server, { httpAllowHalfOpen: true });
  }

  async open(port: number, host: string): Promise<AddressInfo> {
    await once(this.server.listen(port, host), "listening");
    // With no descriptor left for a newcomer, those who are in must still be served.
    this.server.on("error", () => {});
    return this.server.address() as AddressInfo;
  }

  close(): void {
    this.server.close();
    for (const visitor of this.visitors) visitor.destroy();
    this.agent.destroy();
  }

  /** A runtime that is away drops the connection, as a server that is away would, and clients try again. */
  private pass(visit: Visit, answer: ServerResponse): ClientRequest {
    const { method, url: path } = visit;
    const { agent, runtimePort: port } = this;
    const onward = request({ host: LOOPBACK, port, agent, method, path, headers: this.headersOf(visit) });
    onward.on("response", (reply) => {
      answer.writeHead(reply.statusCode as number, without(reply.headers, HOP_BY_HOP));
      reply.on("error", () => answer.destroy()).pipe(answer);
    });
    onward.on("error", () => answer.headersSent || answer.destroy());
    answer.on("close", () => {
      if (!answer.writableFinished || !onward.writableFinished) onward.destroy();
    });
    passBody(visit, onward);
    return onward;
  }

  /** Bytes go through unread only once the runtime has agreed, or they could carry a forged request. */
  private passSocket(visit: Visit, visitor: Socket, head: Buffer): void {
    const answer = new ServerResponse(visit);
    answer.shouldKeepAlive = false;
    answer.assignSocket(visitor.on("error", () => {}));
    answer.on("finish", () => visitor.destroySoon());
    this.pass(visit, answer).on("upgrade", (reply, runtime, greeting) => {
      answer.writeHead(101, reply.headers).flushHeaders();
      answer.detachSocket(visitor);
      visitor.write(greeting);
      runtime.setTimeout(0).write(head);
      pipeline(visitor, runtime, visitor, () => {});
    });
  }

  private headersOf(visit: Visit): IncomingHttpHeaders {
    const headers = without(visit.headers, HOP_BY_HOP, TRUSTED);
    headers["cf-connecting-ip"] = visit.socket.remoteAddress?.replace(/^::ffff:/, "") ?? "";
    if (Number(headers["content-length"]) > MAX_BODY_BYTES) headers["content-length"] = `${MAX_BODY_BYTES}`;
    if (visit.upgrade) Object.assign(headers, { connection: "upgrade", upgrade: "websocket" });
    // Asked afresh each time, since a laptop moves between networks.
    if (visit.url?.startsWith("/api/server")) {
      const bound = this.server.address() as AddressInfo | null;
      if (bound) headers["sobremesa-addresses"] = addressesOf(bound).network.join(" ");
    }
    return headers;
  }
}

/** The rest of a long body is read and dropped, or it would hold up the visitor's next request. */
function passBody(visit: Visit, onward: ClientRequest): void {
  let left = MAX_BODY_BYTES;
  visit.on("data", (chunk: Buffer) => {
    if (left > 0) onward.write(chunk.subarray(0, left));
    left -= chunk.length;
    if (left <= 0) onward.end();
  });
  visit.on("end", () => onward.end());
}

function without(headers: IncomingHttpHeaders, ...patterns: RegExp[]): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name))),
  );
}
