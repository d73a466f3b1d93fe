// What the terminal does while the network is slow or down.
import { setTimeout as sleep } from "node:timers/promises";
import { OFFLINE_WORDS } from "../../words/matches.ts";
import type { Problem } from "../../worker/api/contract.ts";
import type { Context } from "./context.ts";

/** A shorter gap, as when another terminal takes the server over, is not worth a word. */
const OFFLINE_NOTICE_MS = 3000;

/** Tells the user that the server is out of reach, and then that it is back. */
export class OfflineNotice {
  private timer?: NodeJS.Timeout;
  private told = false;
  /** The shortage that the user has heard of. Its words change as time passes, and are said once. */
  private toldOf?: string;

  constructor(
    private readonly context: Context,
    private readonly warnings: () => string[] = () => [],
  ) {}

  note(online: boolean, shortage?: Problem): void {
    const { terminal, words, lang } = this.context;
    if (online) {
      if (this.told) terminal.note(words.reconnected);
      this.withdraw();
    } else if (shortage) {
      const { allowance, until, detail } = shortage;
      if (this.toldOf === `${allowance} ${until}`) return;
      clearTimeout(this.timer);
      [this.told, this.toldOf] = [true, `${allowance} ${until}`];
      const time = until && new Date(until).toLocaleTimeString(lang, { timeStyle: "short" });
      terminal.note(detail, time ? words.playsOnAt(time) : words.playsOnLater);
    } else {
      this.timer ??= setTimeout(() => {
        this.told = true;
        terminal.note(OFFLINE_WORDS[lang].reconnecting, ...this.warnings());
      }, OFFLINE_NOTICE_MS);
    }
  }

  withdraw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.told = false;
    this.toldOf = undefined;
  }
}

/** The value of some work, or nothing if it takes longer. The work goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([work, sleep(ms, undefined, { signal: done.signal })]);
  } finally {
    done.abort();
  }
}
