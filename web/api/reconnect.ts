import type { Feed } from "../../client/feed.ts";

/** A phone that sleeps longer than this may have lost its socket without being told. */
const NAP_MS = 15_000;

/** Connects at once when the network or the tab comes back, and replaces a socket that only looks open. */
export function reconnectOnReturn({ socket }: Feed, signal: AbortSignal): void {
  const reconnect = (): void => socket.reconnect();
  let changedAt = Date.now();
  const onVisibilityChange = (): void => {
    const napped = Date.now() - changedAt > NAP_MS;
    changedAt = Date.now();
    if (document.hidden) return;
    if (napped) reconnect();
    else socket.retryNow();
  };
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && reconnect(), { signal });
  addEventListener("online", reconnect, { signal });
  addEventListener("offline", reconnect, { signal });
}
