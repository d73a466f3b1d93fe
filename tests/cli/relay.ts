import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A line to a server on this computer, which a test can cut, slow down and mend. */
export async function relay(origin: string) {
  const sockets = new Set();
  let state = "open";
  let held = [];
  const server = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(Number(new URL(origin).port), "127.0.0.1");
    near.on("data", (bytes) => (state === "held" ? held.push(() => far.write(bytes)) : far.write(bytes)));
    far.pipe(near);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => [near, far].map((end) => end.destroy()));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const line = {
    origin: `http://127.0.0.1:${server.address().port}`,
    cut() {
      state = "cut";
      for (const socket of sockets) socket.destroy();
    },
    /** Keeps back what the client sends. */
    hold() {
      state = "held";
    },
    mend() {
      state = "open";
      for (const send of held) send();
      held = [];
    },
  };
  onTestFinished(() => {
    line.cut();
    server.close();
  });
  return line;
}
