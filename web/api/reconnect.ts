import type { Feed } from "../../client/feed.ts";
import type { Answer } from "../../client/http.ts";

/** A phone that sleeps longer than this may have lost its socket without being told. */
const NAP_MS = 15_000;
const PROBE_MS = 3000;

/** For a page that could not reach the server. A network can come back with no event, so `probe` asks until it has. */
export function retryOnReturn(
  retry: () => unknown,
  signal: AbortSignal,
  probe?: () => Promise<Answer<unknown>>,
): void {
  const retryOnce = (): unknown => signal.aborted || retry();
  addEventListener("online", retryOnce, { signal });
  if (!probe) return;
  const timer = setInterval(async () => {
    const answer = await probe();
    if (answer.ok || answer.problem.status !== 0) retryOnce();
  }, PROBE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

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
