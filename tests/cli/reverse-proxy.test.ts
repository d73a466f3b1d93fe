import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { addressesOf } from "../../local-server/addresses.ts";
import { LOOPBACK } from "../../local-server/plan.ts";
import { ReverseProxy } from "../../local-server/reverse-proxy.ts";
import { eventually } from "./session.ts";

vi.mock("node:os", { spy: true });

const FORGED = { "CF-Connecting-IP": "10.9.9.9", "MF-Original-URL": "http://x/", "Sobremesa-Runtime": "?" };

/** A proxy to a runtime that tells each request what it was sent. Only `/live` takes a socket. */
async function openProxy() {
  const seen = [];
  const runtime = createServer(async (incoming, answer) => {
    seen.push(incoming.url);
    answer.end(JSON.stringify({ headers: incoming.headers, body: await text(incoming) }));
  }).listen(0, LOOPBACK);
  const sockets = new WebSocketServer({ server: runtime, path: "/live" }).on(
    "connection",
    (socket, { headers }) => {
      socket.on("message", (message) => socket.send(`${message}`)).send(JSON.stringify({ headers }));
    },
  );
  await once(runtime, "listening");
  const proxy = new ReverseProxy(runtime.address().port);
  const { port } = await proxy.open(0, LOOPBACK);
  onTestFinished(() => {
    proxy.close();
    runtime.close().closeAllConnections();
  });
  const ask = async (options, body = "") => {
    const [answer] = await once(request({ host: LOOPBACK, port, ...options }).end(body), "response");
    return JSON.parse(await text(answer));
  };
  return { runtime, sockets, port, seen, ask };
}

describe("the proxy", () => {
  test("gives a client's own address whatever they claim, and the host that they asked for", async () => {
    const { ask } = await openProxy();
    const { headers } = await ask({
      headers: { ...FORGED, host: "laptop:8787", connection: "cf-connecting-ip" },
    });
    expect(headers).toEqual({
      host: "laptop:8787",
      "cf-connecting-ip": LOOPBACK,
      connection: "keep-alive",
      via: "1.1 sobremesa",
    });
  });

  test("carries a socket both ways under that address, until either end closes", async () => {
    const { port, sockets } = await openProxy();
    const socket = new WebSocket(`ws://${LOOPBACK}:${port}/live`, { headers: FORGED });
    expect(JSON.parse((await once(socket, "message"))[0]).headers["cf-connecting-ip"]).toBe(LOOPBACK);
    socket.send("hello");
    expect(`${(await once(socket, "message"))[0]}`).toBe("hello");
    socket.terminate();
    await eventually(() => expect(sockets.clients.size).toBe(0));
  });

  test("ends a connection whose socket was refused, and passes on nothing that followed", async () => {
    const { port, seen } = await openProxy();
    const client = connect(port, LOOPBACK);
    client.write(
      "GET /other HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n" +
        "GET /next HTTP/1.1\r\nHost: x\r\n\r\n",
    );
    expect(await text(client)).toMatch(/^HTTP\/1.1 400/);
    expect(seen).toEqual([]);
  });

  test("takes the body of a request that offers HTTP/2, as Java's does", async () => {
    const { ask } = await openProxy();
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAEAAEAA" };
    expect((await ask({ method: "POST", headers }, "{}")).body).toBe("{}");
  });

  test.each([{}, { "transfer-encoding": "chunked" }])(
    "cuts a long body to one that the runtime can refuse without hanging up: %j",
    async (headers) => {
      const { ask } = await openProxy();
      expect((await ask({ method: "POST", headers }, "x".repeat(200_000))).body).toHaveLength(32 * 1024);
      expect((await ask({ method: "POST", headers }, "{}")).body).toBe("{}");
    },
  );

  test("drops the connection while the runtime is away", async () => {
    const { ask, runtime } = await openProxy();
    await once(runtime.close(), "close");
    await expect(ask({})).rejects.toThrow("socket hang up");
  });
});

test("the addresses that phones reach come first", () => {
  const face = (address, family = "IPv4") => ({ address, family });
  vi.mocked(networkInterfaces).mockReturnValueOnce({
    lo: [face("127.0.0.1"), face("::1", "IPv6")],
    "vEthernet (WSL)": [face("172.20.0.1")],
    Ethernet: [face("169.254.3.4")],
    "Wi-Fi": [face("fe80::1", "IPv6"), face("192.168.1.5")],
  });
  expect(addressesOf({ address: "0.0.0.0", port: 80 })).toEqual({
    network: ["http://192.168.1.5:80", "http://172.20.0.1:80", "http://169.254.3.4:80"],
    own: ["http://127.0.0.1:80"],
  });
  expect(addressesOf({ address: "::1", port: 80 })).toEqual({ network: [], own: ["http://[::1]:80"] });
});
