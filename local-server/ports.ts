import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { LOOPBACK } from "./plan.ts";

/** Windows reserves ranges of ports, different ones after each restart, that nobody may listen on. */
export function probePort(port: number): Promise<"free" | "taken" | "reserved"> {
  return listenBriefly(port).then(
    () => "free",
    ({ code }: NodeJS.ErrnoException) => (code === "EACCES" ? "reserved" : "taken"),
  );
}

export function freePort(): Promise<number> {
  return listenBriefly(0);
}

async function listenBriefly(port: number): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
    return (server.address() as AddressInfo).port;
  } finally {
    await new Promise((closed) => server.close(closed));
  }
}
