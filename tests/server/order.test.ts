import { on, once } from "node:events";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { Api } from "../../client/api.ts";
import { cellAtIndex } from "../../games/battleship/model/cells.ts";
import { withRuntime } from "../support/runtime.ts";

const SIZE = 26;
const CELLS = Array.from({ length: 20 }, (_, index) => cellAtIndex(index, SIZE));

/** Sends a hello and every shot without waiting, as a client that has reconnected does. */
async function answersToBurst(origin) {
  const { match, token } = (await new Api(origin, "en").create("battleship", { size: SIZE, level: "easy" }))
    .value;
  const socket = new WebSocket(`${origin}/api/matches/${match.id}/live`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", token }));
  for (const cell of CELLS)
    socket.send(JSON.stringify({ type: "move", move: { type: "fire", cell }, key: cell }));

  const answers = [];
  for await (const [data] of on(socket, "message")) {
    const { type, key } = JSON.parse(data);
    if (key && answers.push([type, key]) === CELLS.length) break;
  }
  socket.close();
  return answers;
}

test("messages sent in a burst are obeyed in order, on a busy server too", () =>
  withRuntime({}, async ({ origin }) => {
    const bursts = await Promise.all(Array.from({ length: 20 }, () => answersToBurst(origin)));
    for (const answers of bursts) expect(answers).toEqual(CELLS.map((cell) => ["update", cell]));
  }));
