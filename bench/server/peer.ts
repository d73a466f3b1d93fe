import { execSync, fork } from "node:child_process";
import { type EventEmitter, once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "rolldown";
import { ROOT, scratchFolder } from "../../tests/support/runtime.ts";
import { type Duel, shotOf } from "./players.ts";

/** Outside package.json, so that only whoever runs the benchmark installs the peer. */
const FOLDER = join(ROOT, "node_modules/.cache/bench-peer");
const PACKAGES = "boardgame.io@0.50.2 node-persist@3.1.3";

/** Starts boardgame.io with an empty FlatFile store. */
export async function startPeer(): Promise<{ openDuel(): Promise<Duel>; stop(): void }> {
  if (!existsSync(join(FOLDER, "node_modules/boardgame.io"))) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`npm install --prefix . --silent --ignore-scripts ${PACKAGES}`, {
      cwd: FOLDER,
      stdio: "inherit",
    });
  }
  const outfile = join(FOLDER, "server.mjs");
  await build({
    input: join(import.meta.dirname, "peer-server.ts"),
    platform: "node",
    output: { file: outfile },
  });
  const env = { ...process.env, NODE_ENV: "production" };
  const store = scratchFolder();
  const child = fork(outfile, [FOLDER, store.path], { execArgv: [], env });
  child.on("exit", (status) => {
    store.remove();
    // Its sockets would otherwise wait for it for ever.
    if (status !== 0) throw new Error("The boardgame.io server has crashed");
  });
  const [origin] = await once(child, "message");
  return { openDuel: () => openPeerDuel(origin), stop: () => child.disconnect() };
}

/** Speaks its socket protocol directly, because its own client would add work that ours does not do. */
async function openPeerDuel(origin: string): Promise<Duel> {
  const { io } = createRequire(`${FOLDER}/`)("socket.io-client");
  const id = crypto.randomUUID();
  const seats: (EventEmitter & { close(): void })[] = [];
  for (const player of ["0", "1"]) {
    const socket = io(`${origin}/battleship`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", id, player, undefined, 2);
    await once(socket, "matchData");
    seats.push(socket);
  }
  return {
    play(move) {
      const { seat, cell } = shotOf(move, 10);
      const action = { type: "MAKE_MOVE", payload: { type: "fire", args: [cell], playerID: `${seat}` } };
      seats[seat]?.emit("update", action, move, id, `${seat}`);
      return Promise.all(seats.map((socket) => once(socket, "update")));
    },
    close() {
      for (const socket of seats) socket.close();
    },
  };
}
