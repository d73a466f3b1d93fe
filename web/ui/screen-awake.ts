/** A phone that locks itself drops out of its match. It stays awake until the function that this gives is called. */
export function keepScreenAwake(): () => void {
  const done = new AbortController();
  const { signal } = done;
  const holding = navigator.wakeLock
    ? Promise.resolve(holdByLock(signal))
    : import("./awake-video.ts").then(({ holdByVideo }) =>
        signal.aborted ? undefined : holdByVideo(signal),
      );
  // A hidden page loses its hold, and Safari grants one only at a tap. A refusal is not worth a word.
  const tryToHold = (): unknown => holding.then((hold) => hold?.()).catch(() => {});
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, tryToHold, { signal });
  tryToHold();
  return () => done.abort();
}

function holdByLock(signal: AbortSignal): () => Promise<void> {
  let lock: WakeLockSentinel | undefined;
  signal.addEventListener("abort", () => lock?.release());
  return async () => {
    const granted = await navigator.wakeLock.request("screen");
    void (signal.aborted ? granted : lock)?.release();
    lock = granted;
  };
}
