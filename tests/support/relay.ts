import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

export const SOCKETS = /^upgrade: websocket/im;

interface Faults {
  cut?: true;
  silent?: true;
  swallowing?: true;
  holding?: RegExp;
  refusing?: RegExp;
}

/** A line to a server on this computer, which can fail in each way that a network does. It ends with its test. */
export async function relay(origin: string) {
  const line = await openRelay(origin);
  onTestFinished(line.close);
  return line;
}

/** For a caller that closes it. */
export async function openRelay(origin: string) {
  const sockets = new Set<Socket>();
  let target = origin;
  let faults: Faults = {};
  let held: (() => unknown)[] = [];
  const server = createServer((near) => {
    if (faults.cut) return void near.destroy();
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    const pass = (act: () => unknown, isHeld = false) => (isHeld || faults.silent ? held.push(act) : act());
    near.on("data", (bytes) => {
      if (faults.refusing?.test(`${bytes}`)) near.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      else pass(() => far.write(bytes), faults.holding?.test(`${bytes}`));
    });
    far.on("data", (bytes) => faults.swallowing || pass(() => near.write(bytes)));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => pass(() => [near, far].map((end) => end.destroy())));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const line = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Closes every connection, and each new one. */
    cut() {
      faults.cut = true;
      for (const socket of sockets) socket.destroy();
    },
    /** Passes nothing either way, not even a close, as when the Wi-Fi drops. */
    silence() {
      faults.silent = true;
    },
    /** Keeps back what the client sends, or only the requests that match. */
    hold(pattern = /^/) {
      faults.holding = pattern;
    },
    /** Answers the requests that match with a 403, as a school's proxy does. */
    refuse(pattern: RegExp) {
      faults.refusing = pattern;
    },
    /** Loses what the server sends. */
    swallow() {
      faults.swallowing = true;
    },
    /** Delivers what was kept back. The server may have moved meanwhile. */
    mend(to = target) {
      [target, faults] = [to, {}];
      for (const act of held) act();
      held = [];
    },
    close() {
      line.cut();
      server.close();
    },
  };
  return line;
}
