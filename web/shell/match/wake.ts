/** A phone that sleeps longer than this may have lost its socket without being told. */
const NAP_MS = 15_000;

/** Calls back at the moments when a socket may be dead and still look open. */
export function whenConnectionInDoubt(reconnect: () => void, signal: AbortSignal): void {
  let changedAt = Date.now();
  const onVisibilityChange = (): void => {
    if (!document.hidden && Date.now() - changedAt > NAP_MS) reconnect();
    changedAt = Date.now();
  };
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && reconnect(), { signal });
  addEventListener("online", reconnect, { signal });
  addEventListener("offline", reconnect, { signal });
}
