// The supervisor's pulse, which holds for the whole runtime once it has begun, and so has a file to itself.
import { expect, test } from "vitest";
import { elapse, newRoom } from "./people.ts";
import { call, connect, inside, ORIGIN, pass, request, SECOND, seatAt, useStoppedClock } from "./support.ts";

useStoppedClock();

const LOCAL = { SUPERVISOR: { fetch: async () => Response.json(false) }, SUPERVISOR_PID: 7 };
const pulse = () => request(`${ORIGIN}/api/server`, { headers: { "sobremesa-pulse": "1" } }, LOCAL);
const secondsTo = (time) => (Date.parse(time) - Date.now()) / SECOND;

async function stayAwake(seconds, objects) {
  for (let second = 0; second < seconds; second++) {
    await elapse(SECOND, objects);
    await pulse();
  }
}

test("a sleep that no alarm falls in starts the turn again, once", async () => {
  await pulse();
  const body = { game: "battleship", holdWhenAway: true, options: { opponent: "friend", turnSeconds: 20 } };
  const { match, token, invite } = await call("/api/matches", { body });
  const host = seatAt(match.id, token);
  const socket = await connect(host);
  await host.join(invite);
  const secondsLeft = async () => secondsTo((await host.read()).match.deadline);
  await stayAwake(6, [host]);
  expect(await secondsLeft()).toBe(14);
  pass(8 * SECOND);
  expect(await secondsLeft()).toBe(20);
  await stayAwake(6, [host]);
  expect(await secondsLeft()).toBe(14);
  socket.close();
});

test("a sleep from before a match was made starts no turn again when the match comes back to memory", async () => {
  await pulse();
  pass(8 * SECOND);
  await pulse();
  await stayAwake(1, []);
  const body = { game: "battleship", holdWhenAway: true, options: { opponent: "friend", turnSeconds: 20 } };
  const { match, token, invite } = await call("/api/matches", { body });
  const host = seatAt(match.id, token);
  const socket = await connect(host);
  await host.join(invite);
  const { deadline } = (await host.read()).match;
  await stayAwake(6, [host]);
  // As after hibernation: the same rows and sockets, and nothing in memory.
  const woken = await inside(host.id, (_, { constructor: Match, ctx, env }) =>
    new Match(ctx, env).read(token),
  );
  expect(woken.value.match.deadline).toBe(deadline);
  socket.close();
});

test("a room gets back a sleep of its own, and none from before it was made", async () => {
  await pulse();
  const room = await newRoom({ pairing: "arena", minutes: 1 });
  await room.add("A", "B");
  await room.act("start");
  await stayAwake(10, [room]);
  expect(secondsTo((await room.read()).endsAt)).toBe(50);
  pass(6 * SECOND);
  await stayAwake(1, [room]);
  expect(secondsTo((await room.read()).endsAt)).toBeGreaterThanOrEqual(49);
});
