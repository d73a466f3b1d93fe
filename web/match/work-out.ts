import type { GameTypes } from "../../engine/game.ts";
import { trustedScript } from "../ui/trusted-script.ts";
import type { Replay, Scene } from "./game-page.ts";

/**
 * Has the Web Worker at `address` review a replay's record, so that neither the page nor the server
 * stalls. Gives nothing if the replay is closed first, and rejects if the worker does not load.
 */
export function workOutReview<T extends GameTypes>(
  address: string,
  { record, progress, closed }: Replay<T, Scene<T>>,
): Promise<T["review"] | undefined> {
  if (closed.aborted) return Promise.resolve(undefined);
  const worker = new Worker(trustedScript(address));
  return new Promise<T["review"] | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }) => (typeof data === "number" ? progress(data) : resolve(data));
    worker.onerror = reject;
    closed.addEventListener("abort", () => resolve(undefined));
    worker.postMessage(record);
  }).finally(() => worker.terminate());
}
