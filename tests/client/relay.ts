import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback relay in front of a server, which can swallow the answers or cut every connection. */
export async function startRelay(origin) {
  const sockets = new Set();
  const relay = { swallowing: false };
  const server = createServer((client) => {
    const upstream = connect(Number(new URL(origin).port), "127.0.0.1");
    client.pipe(upstream);
    upstream.on("data", (data) => relay.swallowing || client.write(data));
    for (const socket of [client, upstream]) {
      sockets.add(socket.on("error", () => {}).on("close", () => client.destroy() && upstream.destroy()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(relay, {
    origin: `http://127.0.0.1:${server.address().port}`,
    cut() {
      for (const socket of sockets) socket.destroy();
      relay.swallowing = false;
    },
    close() {
      relay.cut();
      server.close();
    },
  });
}
