import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A web server that is not Sobremesa, for the length of one test. */
export async function stranger(handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
