// This computer's addresses and ports.
import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { LOOPBACK } from "./plan.ts";

/** Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|lx[cd]|u?tun|tap|wg|tailscale|zt)/i;

export interface Addresses {
  /** Those that other devices can open, the likeliest first. */
  network: string[];
  /** Those that work on this computer alone. */
  own: string[];
}

/** A wildcard is no address to give to anyone, so it stands for each of this computer's own. */
export function addressesOf({ address, port }: AddressInfo): Addresses {
  const ips = isWildcard(address) ? ownIps() : [address];
  const originOf = (ip: string): string => `http://${isIPv6(ip) ? `[${ip}]` : ip}:${port}`;
  const isLoopback = (ip: string): boolean => ip.startsWith("127.") || ip === "::1";
  return {
    network: ips.filter((ip) => !isLoopback(ip)).map(originOf),
    own: ips.filter(isLoopback).map(originOf),
  };
}

export function isWildcard(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}

function ownIps(): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, faces = []]) =>
      faces
        .filter(({ family }) => family === "IPv4")
        // An adapter gives itself a 169.254 address when it finds no network.
        .map(({ address }) => ({ address, unlikely: VIRTUAL.test(name) || address.startsWith("169.254.") })),
    )
    .sort((first, second) => Number(first.unlikely) - Number(second.unlikely))
    .map(({ address }) => address);
}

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
