import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { alarmOf, call, create, duel, eventually, linesOf, SMALL, wholeLog } from "./support.ts";

test("a match's log has a line for each action, from START to END", async () => {
  const [host, guest] = await duel({ shootAgain: true });
  await host.fire("C3");
  for (const cell of ["A1", "B1", "D4"]) await guest.fire(cell);
  const { text, headers } = await host.get("log");
  const { events } = await host.read();
  const fleet = "boat A1-B1, buoy D4";
  const told = [
    `START Battleship: 4 × 4, 1 boat (2) + 1 buoy (1), between friends, 60 s a turn, a hit shoots again | commitment ${host.match.commitment}`,
    "Player 1: at the table",
    "Player 2: at the table",
    "Player 1: fleet placed",
    "Player 2: fleet placed",
    "Player 1: missile at C3, miss",
    "Player 2: missile at A1, hit",
    "Player 2: missile at B1, sunk (boat A1-B1)",
    "Player 2: missile at D4, sunk (buoy D4)",
    `END Player 2 wins (fleet sunk) | Player 1: ${fleet} | Player 2: ${fleet} | seed ${events.at(-1).seed}`,
  ];
  expect(text).toBe(told.map((line, index) => `${events[index].at} ${host.id} ${line}\n`).join(""));
  expect(headers.get("content-type")).toMatch(/^text\/plain; ?charset=utf-8$/i);
  expect(headers.get("content-disposition")).toContain(`sobremesa-${host.id}.log`);
});

test.each([
  ["battleship", { type: "resign" }],
  ["set-i-mig", { type: "stand" }],
  ["enchant", { type: "finish" }],
])("the log of %s has START and END in every language", async (game, move) => {
  const seat = await create({}, { game });
  const { match } = await seat.move(move);
  const logs = await Promise.all(
    ["en", "es", "ca"].map(async (lang) => (await seat.get(`log?lang=${lang}`)).text),
  );
  expect(new Set(logs).size).toBe(3);
  for (const log of logs) {
    const words = log
      .trimEnd()
      .split("\n")
      .map((line) => line.split(" ")[2]);
    expect([words[0], words.at(-1), words.length]).toEqual(["START", "END", match.seq]);
    expect(words).not.toContain("");
  }
});

test("the log is in English whatever the browser's language", async () => {
  const seat = await create();
  expect((await call(`${seat.path}/log`, { headers: { "accept-language": "es" } })).text).toContain(
    "START Battleship",
  );
});

test("the log of all matches is current while they are open, newest first and paged", async () => {
  const seats = [];
  for (let count = 0; count < 23; count++) seats.push(await create({ ...SMALL, turnSeconds: 0 }));
  await seats[0].fire("A1");
  const starts = async () => (await wholeLog()).match(/\w+(?= START)/g).slice(0, 23);
  await eventually(starts).toEqual(seats.map(({ id }) => id).reverse());
  expect((await call("/api/log")).text.match(/ START /g)).toHaveLength(20);
  const log = await wholeLog("/api/log?lang=ca");
  expect(`${linesOf(log, seats[0].id).join("\n")}\n`).toBe((await seats[0].get("log?lang=ca")).text);
});

test("an ended match reaches the real KV, and then has no alarm", async () => {
  const seat = await create();
  await seat.resign();
  await eventually(() => alarmOf(seat.id)).toBeNull();
  const key = async () => (await env.LOG.list()).keys.find(({ name }) => name.endsWith(seat.id))?.name;
  await eventually(async () => env.LOG.get(await key(), "json")).toMatchObject({
    format: 1,
    events: (await seat.read()).events,
  });
});
