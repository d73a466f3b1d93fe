/** A burst pauses after about this many sends, so the more are listening, the sooner. */
const SENDS_BETWEEN_PAUSES = 64;
const PAUSE_MS = 1;
/** Messages further apart than this are no burst. */
const LULL_MS = 3;

/** A promise is work for the runtime, so one is given only when there is something to wait for. */
type Answer = () => void | Promise<void>;

/**
 * Answers a match's socket messages in order. The runtime hands over all that a socket has sent before it looks at
 * anything else, and locally all objects share its thread, so a burst is made to pause for whatever else has come in.
 */
export class Inbox {
  private sends = 0;
  private answeredAt = 0;
  private waiting = 0;
  private lastPause: Promise<void> = Promise.resolve();

  /** The next message waits only for what `answer` does before its first `await`. */
  take(listeners: number, answer: Answer): void | Promise<void> {
    if (this.waiting === 0 && Date.now() - this.answeredAt > LULL_MS) this.sends = 0;
    this.sends += listeners;
    const pauses = this.sends > SENDS_BETWEEN_PAUSES;
    if (pauses) {
      this.sends = listeners;
      this.lastPause = this.lastPause.then(() => scheduler.wait(PAUSE_MS));
    }
    if (!pauses && this.waiting === 0) return this.run(answer);
    this.waiting++;
    // Those who wait on one promise go on in the order in which they came.
    return this.lastPause.then(() => {
      this.waiting--;
      return this.run(answer);
    });
  }

  private run(answer: Answer): void | Promise<void> {
    const answered = answer();
    this.answeredAt = Date.now();
    return answered;
  }
}
