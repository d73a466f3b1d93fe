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
const HTTP_PORT = 80;
/** As much as the runtime takes. */
const MAX_HEADER_BYTES = 128 * 1024;
/** The runtime hangs up on a connection that has been idle for 5 s, and no request may be sent as it does. */
const IDLE_MS = 2000;
const IDLE_CONNECTIONS = 32;
/**
 * More than the Worker takes, and no more than the runtime reads to its end, on any path. With a body left
 * unread it hangs up, and clients share these connections.
 */
const MAX_BODY_BYTES = 32 * 1024;

/** Node takes any `Upgrade` for the end of HTTP, but Java's client offers `h2c` with ordinary requests. */
class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    return this.method === "GET" && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(_offered: boolean) {}
}

/**
 * Opens the runtime, which stays on the data folder's loopback port, to an address. It passes on each
 * request with the client's own address, as Cloudflare does, so that each has an allowance of their own.
 */
export class ReverseProxy {
  private readonly clients = new Set<Socket>();
  private readonly agent = new Agent({ keepAlive: true, timeout: IDLE_MS, maxFreeSockets: IDLE_CONNECTIONS });
  private readonly server = createServer({ IncomingMessage: Incoming, maxHeaderSize: MAX_HEADER_BYTES })
    .on("request", (incoming, answer) => this.pass(incoming, answer))
    .on("upgrade", (incoming, socket, head) => this.passSocket(incoming, socket as Socket, head))
    .on("connection", (client) => {
      this.clients.add(client.on("close", () => this.clients.delete(client)));
    });

  constructor(public runtimePort: number) {
    // A client such as `nc` ends its side as soon as it has asked, and still wants the answer.
    Object.assign(this.server, { httpAllowHalfOpen: true });
  }

  async open(port: number, address: string): Promise<AddressInfo> {
    await once(this.server.listen(port, address), "listening");
    // With no descriptor left for a newcomer, those who are in must still be served.
    this.server.on("error", () => {});
    return this.server.address() as AddressInfo;
  }

  close(): void {
    this.server.close();
    for (const client of this.clients) client.destroy();
    this.agent.destroy();
  }

  /** A runtime that is away drops the connection, as a server that is away would, and clients try again. */
  private pass(incoming: Incoming, answer: ServerResponse): ClientRequest {
    const { method, url: path } = incoming;
    const { agent, runtimePort: port } = this;
    const onward = request({ host: LOOPBACK, port, agent, method, path, headers: this.headersOf(incoming) });
    onward.on("response", (reply) => {
      answer.writeHead(reply.statusCode as number, without(reply.headers, HOP_BY_HOP));
      reply.on("error", () => answer.destroy()).pipe(answer);
    });
    onward.on("error", () => answer.headersSent || answer.destroy());
    answer.on("close", () => {
      if (!answer.writableFinished || !onward.writableFinished) onward.destroy();
    });
    passBody(incoming, onward);
    return onward;
  }

  /** Bytes go through unread only once the runtime has agreed, or they could carry a forged request. */
  private passSocket(incoming: Incoming, client: Socket, head: Buffer): void {
    const answer = new ServerResponse(incoming);
    answer.shouldKeepAlive = false;
    answer.assignSocket(client.on("error", () => {}));
    answer.on("finish", () => client.destroySoon());
    this.pass(incoming, answer).on("upgrade", (reply, runtime, greeting) => {
      answer.writeHead(101, reply.headers).flushHeaders();
      answer.detachSocket(client);
      client.write(greeting);
      runtime.setTimeout(0).write(head);
      pipeline(client, runtime, client, () => {});
    });
  }

  private headersOf(incoming: Incoming): IncomingHttpHeaders {
    const headers = without(incoming.headers, HOP_BY_HOP, TRUSTED);
    headers["cf-connecting-ip"] = incoming.socket.remoteAddress?.replace(/^::ffff:/, "") ?? "";
    if (mayBeRelayed(incoming)) headers.via ??= `${incoming.httpVersion} sobremesa`;
    if (Number(headers["content-length"]) > MAX_BODY_BYTES) headers["content-length"] = `${MAX_BODY_BYTES}`;
    if (incoming.upgrade) Object.assign(headers, { connection: "upgrade", upgrade: "websocket" });
    // Asked afresh each time, since a laptop moves between networks.
    if (incoming.url?.startsWith("/api/server")) {
      const bound = this.server.address() as AddressInfo | null;
      if (bound) headers["sobremesa-addresses"] = addressesOf(bound).network.join(" ");
    }
    return headers;
  }
}

/**
 * The signs of a proxy in front that the Worker cannot see, and needs in order to tell the operator from a visitor:
 * a tunnel's headers, which are dropped here, nginx's HTTP/1.0, and a request for another port than this one.
 */
function mayBeRelayed({ headers, httpVersion, socket }: Incoming): boolean {
  return (
    Object.keys(headers).some((name) => TRUSTED.test(name)) ||
    httpVersion === "1.0" ||
    Number(/:(\d+)$/.exec(headers.host ?? "")?.[1] ?? HTTP_PORT) !== socket.localPort
  );
}

/** The rest of a long body is read and dropped, or it would hold up the client's next request. */
function passBody(incoming: Incoming, onward: ClientRequest): void {
  let left = MAX_BODY_BYTES;
  incoming.on("data", (chunk: Buffer) => {
    if (left > 0) onward.write(chunk.subarray(0, left));
    left -= chunk.length;
    if (left <= 0) onward.end();
  });
  incoming.on("end", () => onward.end());
}

function without(headers: IncomingHttpHeaders, ...patterns: RegExp[]): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name))),
  );
}
