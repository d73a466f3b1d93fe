import { expect, onTestFinished, test, vi } from "vitest";
import { Api } from "../../client/api.ts";

/** A server that takes this long over every answer, on a clock that the test moves. */
function answerAfter(delay) {
  vi.useFakeTimers();
  vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  });
  vi.spyOn(globalThis, "fetch").mockImplementation(
    (_, { signal }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", reject);
        setTimeout(() => resolve(Response.json({})), delay);
      }),
  );
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
}

test.each([
  ["record", 14, true],
  ["record", 16, false],
  ["review", 299, true],
  ["review", 301, false],
])("a %s that takes %i s is waited for: %s", async (route, seconds, isWaitedFor) => {
  answerAfter(seconds * 1000);
  const answer = new Api("http://localhost", "en")[route]("id");
  await vi.runAllTimersAsync();
  expect((await answer).ok).toBe(isWaitedFor);
});
