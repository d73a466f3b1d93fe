import { scratchFolder, withRuntime } from "../../tests/support/runtime.ts";
import { median, percentile, printTable, timed } from "./figures.ts";
import { startPeer } from "./peer.ts";
import { type Duel, duelAt, openDuel } from "./players.ts";

const MOVES_A_MATCH = 180;
const ROUNDS = 11;
const PEER = "boardgame.io, FlatFile";
const FLOOR = "Bare Durable Object";

/** How many matches are played at once, and how many times over in a round. */
const LOADS = [
  { matches: 1, repeats: 8 },
  { matches: 50, repeats: 1 },
];

type Contenders = Record<string, () => Promise<Duel>>;

interface Round {
  rate: number;
  trips: number[];
}

async function playRound(
  open: () => Promise<Duel>,
  { matches, repeats }: (typeof LOADS)[number],
): Promise<Round> {
  const trips: number[] = [];
  const playOut = async (duel: Duel): Promise<void> => {
    for (let move = 0; move < MOVES_A_MATCH; move++) trips.push(await timed(() => duel.play(move)));
  };
  let elapsed = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const duels = await Promise.all(Array.from({ length: matches }, open));
    elapsed += await timed(() => Promise.all(duels.map(playOut)));
    for (const duel of duels) duel.close();
  }
  return { rate: (trips.length / elapsed) * 1000, trips };
}

/** The servers take turns round by round, after one round to warm up, so that drift hits them alike. */
async function compare(contenders: Contenders, load: (typeof LOADS)[number]): Promise<void> {
  const results: Record<string, Round[]> = Object.fromEntries(
    Object.keys(contenders).map((name) => [name, []]),
  );
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, open] of Object.entries(contenders)) {
      const result = await playRound(open, load);
      if (round > 0) results[name]?.push(result);
    }
  }
  const rows = Object.entries(results).map(([name, rounds]) => {
    const trips = rounds.flatMap((round) => round.trips);
    const against = (other: string): string => {
      const ratios = rounds.map(({ rate }, round) => rate / (results[other]?.[round]?.rate ?? Number.NaN));
      const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
        ratio.toFixed(2),
      );
      return `${middle} (${least} to ${most})`;
    };
    return [
      name,
      median(rounds.map(({ rate }) => rate)),
      against(PEER),
      against(FLOOR),
      median(trips),
      percentile(trips, 0.99),
    ];
  });
  printTable(
    `${load.matches} at once`,
    ["Server", "Moves/s", "× FlatFile", "× bare", "p50 ms", "p99 ms"],
    rows,
  );
}

export async function throughput(): Promise<void> {
  const store = scratchFolder();
  const peers = [await startPeer(store.path), await startPeer()] as const;
  await withRuntime({}, (table) =>
    withRuntime({ entry: "bench/server/workers/floor.ts" }, async (floor) => {
      const bareDuel = (kind: string): Promise<Duel> =>
        duelAt(floor.origin, Array(2).fill({ id: `${kind}-${crypto.randomUUID()}` }), 10);
      const contenders: Contenders = {
        Sobremesa: () => openDuel(table.origin),
        [FLOOR]: () => bareDuel("default"),
        [`${FLOOR}, uncompressed`]: () => bareDuel("uncompressed"),
        [PEER]: peers[0].openDuel,
        "boardgame.io, in memory": peers[1].openDuel,
      };
      for (const load of LOADS) await compare(contenders, load);
    }),
  );
  for (const peer of peers) peer.stop();
  store.remove();
}
