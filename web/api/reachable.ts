const LOOPBACK_NAME = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Whether an address works on this computer alone. */
export function isLoopback(address: string): boolean {
  return LOOPBACK_NAME.test(new URL(address).hostname);
}

/** The origin to give to other devices: the page's own or, at localhost, the server's on its network. */
export async function reachableOrigin(): Promise<string> {
  if (!isLoopback(location.origin)) return location.origin;
  const server: { addresses?: string[] } = await fetch("/api/server")
    .then((response) => response.json())
    .catch(() => ({}));
  return server.addresses?.[0] ?? location.origin;
}
