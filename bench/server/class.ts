import { setTimeout as sleep } from "node:timers/promises";
import { Api, matchPath, type Ticket } from "../../client/api.ts";
import { quickRandom } from "../../engine/quick-random.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import { boardRules } from "../../games/battleship/model/fleet.ts";
import { shotsOn } from "../../games/battleship/model/marks.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { tightFleets } from "../../tests/support/full-boards.ts";
import { withRuntime } from "../../tests/support/runtime.ts";
import { playThrough } from "./bystander.ts";
import { median, percentile, printTable } from "./figures.ts";
import { must, patientGet, sitDown } from "./players.ts";

const PUPILS = 30;
const BURST = 2000;
const QUIET_MS = 3000;

/** Gets a load ready, and gives the function that lets it loose. */
type Load = (origin: string) => Promise<() => Promise<unknown>>;

/** What one match feels while a class does its worst on the same server. */
export async function classroom(pupils = PUPILS, burst = BURST): Promise<void> {
  const loads: Record<string, Load> = {
    Nothing: async () => () => sleep(QUIET_MS),
    [`${pupils} reviews`]: reviews(pupils, true),
    [`${pupils} reviews, without touching`]: reviews(pupils, false),
    [`${burst} moves in a burst, ${pupils} spectators`]: burstOfMoves(burst, pupils),
    [`${pupils} tight fleets`]: newTightMatches(pupils),
  };
  const rows = [];
  for (const [name, prepare] of Object.entries(loads)) {
    const { seconds, trips, turnsLost } = await withRuntime({}, async ({ origin }) =>
      playThrough(origin, await prepare(origin)),
    );
    rows.push([
      name,
      seconds,
      trips.length,
      median(trips),
      percentile(trips, 0.99),
      Math.max(...trips),
      turnsLost,
    ]);
  }
  printTable(
    "A bystander's shots",
    ["Meanwhile", "Lasts s", "Shots", "p50 ms", "p99 ms", "Most ms", "Turns lost"],
    rows,
  );
}

function each<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

function reviews(pupils: number, touching: boolean): Load {
  return async (origin) => {
    const matches = await each(pupils, (pupil) => playLesson(origin, pupil, touching));
    return () => Promise.all(matches.map(({ id }) => patientGet(`${origin}${matchPath(id)}/review`)));
  };
}

/** A default match, to its end. */
async function playLesson(origin: string, pupil: number, touching: boolean): Promise<Ticket> {
  const api = new Api<Battleship>(origin, "en");
  let { match, token } = must(await api.create("battleship", { touching }, { seed: `pupil ${pupil}` }));
  const ticket = { id: match.id, token };
  const player = createCpu({ rules: boardRules(match.options), level: "normal", random: quickRandom(pupil) });
  while (!match.result) {
    const cell = player.aim(shotsOn(match.view.boards[1]));
    ({ match } = must(await api.move(ticket, { move: { type: "fire", cell } })));
  }
  return ticket;
}

/** Enchant is the game that allows so many moves. It is over when everybody has heard the last. */
function burstOfMoves(moves: number, spectators: number): Load {
  return async (origin) => {
    const { match, token } = must(await new Api(origin, "en").create("enchant"));
    const player = await sitDown(origin, { id: match.id, token });
    const listeners = [player, ...(await each(spectators, () => sitDown(origin, { id: match.id })))];
    return () => {
      for (let move = 0; move < moves; move++) player.send({ type: "move", move: { type: "enchant" } });
      player.send({ type: "move", move: { type: "finish" } });
      return Promise.all(
        listeners.map(async ({ nextUpdate }) => {
          while (!(await nextUpdate()).match.result);
        }),
      );
    };
  };
}

function newTightMatches(pupils: number): Load {
  return async (origin) => {
    const api = new Api<Battleship>(origin, "en");
    const fleets = tightFleets(pupils, 26);
    return () =>
      Promise.all(
        fleets.map(async (rules) => {
          const answer = await api.create("battleship", { ...rules, level: "admiral" });
          if (answer.ok || answer.problem.code !== "fleet_not_placed") must(answer);
        }),
      );
  };
}
