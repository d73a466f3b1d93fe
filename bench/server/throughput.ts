import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, scratchFolder, withRuntime } from "../../tests/support/runtime.ts";
import { median, percentile, printTable, timed } from "./figures.ts";
import { startPeer } from "./peer.ts";
import { type Duel, duelAt, type Friends, newFriends, openDuel } from "./players.ts";

const SIZE = 10;
const MOVES_A_MATCH = 120;
const ROUNDS = 11;
/** For what a server still writes once its matches are over. */
const SETTLE_MS = 500;
const PEER = "boardgame.io, FlatFile";
const FLOOR = "Bare Durable Object";
const MOST_MATCHES = 50;

/** How many matches are played at once, and how many times over in a round. */
const LOADS = [
  { matches: MOST_MATCHES, repeats: 1 },
  { matches: 1, repeats: 4 },
];

type Load = (typeof LOADS)[number];
/** Opens one of the matches that are played at once. */
type Contender = (index: number) => Promise<Duel>;

interface Round {
  rate: number;
  trips: number[];
}

async function playRound(open: Contender, { matches, repeats }: Load): Promise<Round> {
  const trips: number[] = [];
  const playOut = async (duel: Duel): Promise<void> => {
    for (let move = 0; move < MOVES_A_MATCH; move++) trips.push(await timed(() => duel.play(move)));
  };
  const played: Duel[] = [];
  let elapsed = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const duels = await Promise.all(Array.from({ length: matches }, (_, index) => open(index)));
    elapsed += await timed(() => Promise.all(duels.map(playOut)));
    played.push(...duels);
  }
  await Promise.all(played.map((duel) => duel.close()));
  await sleep(SETTLE_MS);
  return { rate: (trips.length / elapsed) * 1000, trips };
}

/** The servers take turns round by round, after one round to warm up, so that drift hits them alike. */
async function compare(contenders: Record<string, Contender>, load: Load): Promise<(string | number)[][]> {
  const results: Record<string, Round[]> = Object.fromEntries(
    Object.keys(contenders).map((name) => [name, []]),
  );
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, open] of Object.entries(contenders)) {
      const result = await playRound(open, load);
      if (round > 0) results[name]?.push(result);
    }
  }
  return Object.entries(results).map(([name, rounds]) => {
    const trips = rounds.flatMap((round) => round.trips);
    const against = (other: string): string => {
      const ratios = rounds.map(({ rate }, round) => rate / (results[other]?.[round]?.rate ?? Number.NaN));
      const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
        ratio.toFixed(2),
      );
      return other === name ? "1" : `${middle} (${least} to ${most})`;
    };
    return [
      load.matches,
      name,
      Math.round(median(rounds.map(({ rate }) => rate))),
      against(PEER),
      against(FLOOR),
      median(trips),
      percentile(trips, 0.99),
    ];
  });
}

/** Runs `use` on the built command, with an empty data folder. */
async function withServe(use: (origin: string) => Promise<void>): Promise<void> {
  execFileSync("npm", ["run", "build"], { cwd: ROOT, stdio: "ignore" });
  const data = scratchFolder();
  const serve = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0", "--data", data.path], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(serve, "exit");
  try {
    const [greeting] = await once(createInterface(serve.stdout), "line");
    await use(/http:\S+/.exec(greeting)?.[0] as string);
  } finally {
    serve.kill();
    await exited;
    data.remove();
  }
}

export async function throughput(): Promise<void> {
  const peer = await startPeer();
  await withServe((origin) =>
    withRuntime({ entry: "bench/server/workers/floor.ts" }, async (floor) => {
      // Made once, since an address may make only so many players a minute.
      const friends = await Promise.all(Array.from({ length: MOST_MATCHES }, () => newFriends(origin)));
      const contenders: Record<string, Contender> = {
        Sobremesa: (index) => openDuel(friends[index] as Friends, SIZE, true),
        "Sobremesa, whole views": (index) => openDuel(friends[index] as Friends, SIZE),
        [PEER]: peer.openDuel,
        [FLOOR]: () => duelAt(floor.origin, Array(2).fill({ id: crypto.randomUUID() }), SIZE),
      };
      const rows = [];
      for (const load of LOADS) rows.push(...(await compare(contenders, load)));
      const head = [
        "Matches at once",
        "Server",
        "Moves a second",
        "× boardgame.io",
        "× bare",
        "p50 ms",
        "p99 ms",
      ];
      printTable("Throughput", head, rows);
    }),
  ).finally(peer.stop);
}
