import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../../client/api.ts";
import { PlayerApi } from "../../client/players.ts";
import type { Battleship } from "../../games/battleship/model/types.ts";
import { type Runtime, withRuntime } from "../../tests/support/runtime.ts";
import { median, printTable, timed } from "./figures.ts";
import { type Duel, must, newFriends, newPlayer, openDuel, playedOut } from "./players.ts";

const SIZE = 26;
const LAST_MOVE = 2 * SIZE ** 2 - 2;
const PAIRS = 9;
const SAMPLE = 20;
const EVICTION_MS = 12_000;

type GrowthRow = [string, number, number, number];

/** Times of the small case, and of the large one. */
type Times = number[][];

function row(name: string, [small = [], large = []]: Times): GrowthRow {
  return [name, median(small), median(large), median(large) / median(small)];
}

/** Times a new match and a nearly ended one move about, awake and then after both have left memory. */
function longMatch(): Promise<GrowthRow[]> {
  return withRuntime({}, async ({ origin }) => {
    const pairs: { duel: Duel; next: number }[][] = [];
    const awake: Times = [[], []];
    const evicted: Times = [[], []];
    const step = async (pair: (typeof pairs)[number], times: Times): Promise<void> => {
      for (const [age, match] of pair.entries())
        times[age]?.push(await timed(() => match.duel.play(match.next++)));
    };
    while (pairs.length < PAIRS) {
      const old = { duel: await openDuel(await newFriends(origin), SIZE), next: 0 };
      while (old.next < LAST_MOVE - SAMPLE - 1) await old.duel.play(old.next++);
      const pair = [{ duel: await openDuel(await newFriends(origin), SIZE), next: 0 }, old];
      for (let move = 0; move < SAMPLE; move++) await step(pair, awake);
      pairs.push(pair);
    }
    await sleep(EVICTION_MS);
    for (const pair of pairs) await step(pair, evicted);
    return [row("A move on 26 × 26: first, last", awake), row("The same, waking the object first", evicted)];
  });
}

/** One real match's entry, stored again under `count` ids. Gives a function that times the first page. */
async function fillLog({ miniflare, origin }: Runtime, count: number): Promise<() => Promise<number>> {
  const api = new Api<Battleship>(origin, "en");
  let { match, token } = must(await api.create("battleship", {}, { seed: "log" }));
  while (!match.result) {
    const ticket = { id: match.id, token };
    ({ match } = must(await api.move(ticket, { move: must(await api.hint(ticket)).move })));
  }
  const { format, game, options, startedAt, events } = must(await api.record(match.id));
  const kv = await miniflare.getKVNamespace("LOG");
  for (let index = 1; index < count; index++) {
    const entry = { format, id: `${index}`.padStart(16, "0"), game, options, startedAt, events };
    // Its key follows the real one, as an older match's would.
    await kv.put(`match:9${entry.id}:${entry.id}`, JSON.stringify(entry));
  }
  return () => timed(async () => must(await api.log()));
}

function longLog(): Promise<GrowthRow> {
  return withRuntime({}, (few) =>
    withRuntime({}, async (many) => {
      const pages = [await fillLog(few, 500), await fillLog(many, 5000)];
      const times: Times = [[], []];
      for (let read = 0; read < 60; read++)
        for (const [side, page] of pages.entries()) times[side]?.push(await page());
      return row("A page of the log: 500, 5,000 matches", times);
    }),
  );
}

/** One real win between friends, told again and again, each time against someone new. */
function longHistory(): Promise<GrowthRow[]> {
  return withRuntime({ entry: "bench/server/workers/history.ts" }, async ({ origin }) => {
    const players = new PlayerApi(origin, "en");
    const { id } = await playedOut(origin, 10);
    const tokens: string[] = [];
    for (const count of [1000, 10_000]) {
      tokens.push(await newPlayer(origin, "Veteran"));
      await (
        await fetch(`${origin}/fill?match=${id}&count=${count}`, { method: "POST", body: tokens.at(-1) })
      ).text();
    }
    // The filling kept the runtime from closing its idle connections, and it does so now.
    await sleep(1000);
    const compare = async (name: string, ask: (token: string) => Promise<unknown>): Promise<GrowthRow> => {
      const times: Times = [[], []];
      for (let read = 0; read < 100; read++)
        for (const [side, token] of tokens.entries()) times[side]?.push(await timed(() => ask(token)));
      return row(`${name}: 1,000, 10,000 matches`, times);
    };
    return [
      await compare("A page of history", async (token) => must(await players.matches(token))),
      await compare("Progress", async (token) => must(await players.progress(token))),
    ];
  });
}

export async function growth(): Promise<void> {
  printTable(
    "Growth",
    ["Median", "Small ms", "Large ms", "Ratio"],
    [...(await longMatch()), await longLog(), ...(await longHistory())],
  );
}
