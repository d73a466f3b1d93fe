import { once } from "node:events";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { Api } from "../../client/api.ts";
import { withRuntime } from "../support/runtime.ts";

/** What the server agrees to when it is offered compression and is called `host`. */
async function extensionsOf(url, host) {
  const socket = new WebSocket(url, { headers: { host } });
  const [[{ headers }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  socket.send(JSON.stringify({ type: "hello" }));
  const [first] = await once(socket, "message");
  socket.close();
  expect(JSON.parse(first).type).toBe("update");
  return headers["sec-websocket-extensions"];
}

test("a match's socket is compressed over the internet, and not on the host's own network", () =>
  withRuntime({}, async ({ origin }) => {
    const { match } = (await new Api(origin, "en").create("battleship", {})).value;
    const url = `${origin}/api/matches/${match.id}/live`;
    for (const host of ["localhost:8787", "127.0.0.1:8787", "192.168.1.20", "[::1]:8787"])
      expect(await extensionsOf(url, host), host).toBeUndefined();
    for (const host of ["games.example", "10.games.example"])
      expect(await extensionsOf(url, host), host).toContain("permessage-deflate");
  }));
