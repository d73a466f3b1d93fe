import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../../client/api.ts";
import { cellAtIndex } from "../../games/battleship/model/cells.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { timed } from "./figures.ts";
import { must, sitDown } from "./players.ts";

const OPTIONS = { size: 26, level: "easy", turnSeconds: 5 } as const;
const THINKING_MS = 50;

export interface BystanderTimes {
  seconds: number;
  /** Each shot's round trip, in milliseconds. */
  trips: number[];
  turnsLost: number;
}

/** Plays against the CPU on a short clock, match after match, for as long as a load lasts. */
export async function playThrough(origin: string, load: () => Promise<unknown>): Promise<BystanderTimes> {
  const witnessed: BystanderTimes = { seconds: 0, trips: [], turnsLost: 0 };
  let fire = await takeSeat(origin, witnessed);
  let loaded = true;
  const playOn = async (): Promise<void> => {
    while (loaded) {
      if (!(await fire())) fire = await takeSeat(origin, witnessed);
      await sleep(THINKING_MS);
    }
  };
  const runLoad = async (): Promise<void> => {
    try {
      witnessed.seconds = (await timed(load)) / 1000;
    } finally {
      loaded = false;
    }
  };
  await Promise.all([playOn(), runLoad()]);
  return witnessed;
}

/** Gives a function that fires the next shot, and says whether the match goes on. */
async function takeSeat(origin: string, witnessed: BystanderTimes): Promise<() => Promise<boolean>> {
  const { match, token } = must(await new Api<Battleship>(origin, "en").create("battleship", OPTIONS));
  const { send, nextUpdate } = await sitDown(origin, { id: match.id, token });
  let shots = 0;
  return async () => {
    const cell = cellAtIndex(shots++, OPTIONS.size);
    const sentAt = performance.now();
    send({ type: "move", move: { type: "fire", cell }, key: cell });
    for (;;) {
      const update = await nextUpdate();
      witnessed.turnsLost += update.events.filter(({ type }) => type === "timeout").length;
      if (update.key !== cell && !update.match.result) continue;
      witnessed.trips.push(performance.now() - sentAt);
      return !update.match.result;
    }
  };
}
