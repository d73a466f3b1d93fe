// The process that plays an arena's series, one at a time. It lives as long as its channel to the command
// that forked it, so even a command that is killed leaves no bot behind.
import type { LaneMessage, LaneOrder } from "./lanes.ts";
import { playSeries } from "./series.ts";

const stopping = new AbortController();
let playing: Promise<void> = Promise.resolve();

function send(message: LaneMessage): Promise<void> {
  return new Promise((sent) => process.send?.(message, () => sent()));
}

process.on("message", ({ plan, series }: LaneOrder) => {
  playing = playSeries(plan, series, (played) => send({ played }), stopping.signal).then(
    (sides) => send({ sides }),
    (error: Error) => send({ error: error.message }),
  );
});

for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(event, () => {
    stopping.abort();
    playing.finally(() => process.exit());
  });
}
