import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A line to a server on this computer, which a test can cut, slow down and mend. */
export async function relay(origin: string) {
  const sockets = new Set();
  let target = origin;
  let isCut = false;
  let holding: RegExp | undefined;
  let held = [];
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    near.on("data", (bytes) =>
      holding?.test(`${bytes}`) ? held.push(() => far.write(bytes)) : far.write(bytes),
    );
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
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    /** Keeps back what the client sends, or only the requests that match. */
    hold(pattern = /^/) {
      holding = pattern;
    },
    /** The server may have moved meanwhile. */
    mend(to = target) {
      [target, isCut, holding] = [to, false, undefined];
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
