import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../../client/api.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import { median, percentile, printTable } from "./figures.ts";
import { workerdKibibytes } from "./memory.ts";
import { must, sitDown } from "./players.ts";

const MATCHES = 500;
/** Under the ten idle seconds after which an object leaves memory, so that all of them stay in it. */
const TURN_SECONDS = 8;
const WATCHED_MS = 5 * TURN_SECONDS * 1000;

/** Nobody fires, so every turn is an alarm, a timeout, a shot by the CPU, a row and a broadcast. */
export function clocks(): Promise<void> {
  return withRuntime({}, async ({ origin }) => {
    const api = new Api<Battleship>(origin, "en");
    const lateness: number[] = [];
    const errors: unknown[] = [];
    let watching = false;

    const watch = async (): Promise<void> => {
      const { match, token } = must(await api.create("battleship", { turnSeconds: TURN_SECONDS }));
      const { socket, first, nextUpdate } = await sitDown(origin, { id: match.id, token });
      socket.on("close", (code) => watching && errors.push(`A socket closed with ${code}`));
      const listen = async (deadline: string | null): Promise<void> => {
        const update = await nextUpdate();
        if (watching && deadline) lateness.push(Date.now() - Date.parse(deadline));
        return listen(update.match.deadline);
      };
      listen(first.match.deadline).catch((error) => watching && errors.push(error));
    };

    await watch();
    const before = workerdKibibytes();
    for (let count = 1; count < MATCHES; count++) await watch();
    watching = true;
    await sleep(WATCHED_MS);
    watching = false;
    const memory = Math.round((workerdKibibytes() - before) / (MATCHES - 1));

    printTable(
      `${MATCHES} matches with ${TURN_SECONDS} s clocks`,
      ["Timeouts heard", "Errors", "Late p50 ms", "Late p99 ms", "Latest ms", "KiB a match"],
      [
        [
          lateness.length,
          errors.length,
          median(lateness),
          percentile(lateness, 0.99),
          Math.max(...lateness),
          memory,
        ],
      ],
    );
  });
}
