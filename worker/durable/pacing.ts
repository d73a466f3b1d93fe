// Work that takes turns: heavy work with every other object's, and waiting work with itself.
import type { Steps } from "../../engine/steps.ts";

/** Between two slices the thread is left alone for this long, which lets every waiting request in. */
const GAP_MS = 3;

/** Shared by all objects of an isolate, since locally they share one thread too. */
let busyUntil = 0;

/** Runs one piece of heavy work when the last one, of any object, has been followed by a gap. */
export async function inSlice<Value>(work: () => Value): Promise<Value> {
  for (let seen = 0; seen !== busyUntil && Date.now() < busyUntil; ) {
    seen = busyUntil;
    await scheduler.wait(GAP_MS);
  }
  try {
    return work();
  } finally {
    busyUntil = Date.now() + GAP_MS;
  }
}

/** Finishes long work a slice at a time. */
export async function inSlices<Value>(steps: Steps<Value>): Promise<Value> {
  for (;;) {
    const step = await inSlice(() => steps.next());
    if (step.done) return step.value;
  }
}

/** Awaiting another object lets other requests in. Work that must not overlap with itself goes through one of these. */
export function oneAtATime(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}
