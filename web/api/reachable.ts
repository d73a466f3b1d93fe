import { pause } from "../ui/feedback.ts";

const RETRY_MS = 1000;
const PATIENCE_MS = 5000;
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

/**
 * Goes to an address in this page's place, once the server answers there. The browser's own error page would
 * never come back by itself. `waiting` is called after each try that fails.
 */
export async function goWhenReachable(
  address: string,
  signal: AbortSignal,
  waiting: () => void,
): Promise<void> {
  while (!signal.aborted) {
    const asking = fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    const page = await asking.catch(() => undefined);
    if (signal.aborted) return;
    if (page?.ok) return location.replace(address);
    waiting();
    await pause(RETRY_MS);
  }
}
