import { abortAllDurableObjects, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { inside, linesOf, seatAt, useStoppedClock, wholeLog } from "./support.ts";

// What released versions stored. These files never change; a new format adds a folder.
const matches = import.meta.glob("../fixtures/format-*/matches/*.json", { eager: true, import: "default" });
const records = import.meta.glob("../fixtures/format-*/records/*.json", { eager: true, import: "default" });

useStoppedClock();

async function restore({ id, table, rows, kv, update }) {
  await reset();
  vi.setSystemTime(Date.parse(update.events.at(-1).at));
  await env.LOG.put(kv.key, kv.value);
  await inside(id, ({ sql }) => {
    sql.exec(table);
    for (const row of rows) sql.exec("INSERT INTO entries VALUES (?, ?)", ...row);
  });
  await abortAllDurableObjects();
}

async function playToTheEnd(seats) {
  for (;;) {
    const { match } = await seats[0].read();
    if (match.result) return;
    const seat = seats[match.turn];
    const move = { battleship: firstOpenCell, enchant: castAFew }[match.game]?.(match) ?? { type: "stand" };
    expect((await seat.move(move)).status).toBe(200);
  }
}

function firstOpenCell({ view, turn }) {
  const { marks } = view.boards[1 - turn];
  const row = marks.findIndex((line) => line.includes("."));
  return { type: "fire", cell: String.fromCharCode(65 + marks[row].indexOf(".")) + (row + 1) };
}

function castAFew({ seq }) {
  return { type: seq < 20 ? "enchant" : "finish" };
}

describe.each(Object.entries(matches))("%s", (_, fixture) => {
  test("opens whole, honours its keys, plays on, verifies and is in the log", async () => {
    await restore(fixture);
    const seats = fixture.tokens.map((token) => seatAt(fixture.id, token));
    expect((await seats[0].read()).json).toMatchObject(fixture.update);

    for (const { keyed, events } of fixture.rows.map(([, json]) => JSON.parse(json))) {
      if (keyed)
        expect((await seats[keyed.seat].move(keyed.move, { key: keyed.key })).events).toEqual(events);
    }
    if (fixture.invite) seats.push(await seats[0].join(fixture.invite));
    await playToTheEnd(seats);

    const record = await seats[0].get("record");
    expect(verifyRecord(record.text, { events: fixture.update.events })).toMatchObject({ ok: true });
    expect(linesOf(await wholeLog(), fixture.id)).toHaveLength(record.events.length);
    const next = await seats[0].rematch();
    expect(next.match).toMatchObject({ id: fixture.update.match.rematch?.id ?? next.id, seat: 0 });
  });
});

test.each(Object.entries(records))("%s verifies", (_, record) => {
  expect(verifyRecord(JSON.stringify(record))).toMatchObject({ ok: true });
});

test("the fixtures cover every game", () => {
  const games = new Set(["battleship", "set-i-mig", "enchant"]);
  expect(new Set(Object.values(matches).map(({ update }) => update.match.game))).toEqual(games);
  expect(new Set(Object.values(records).map(({ game }) => game))).toEqual(games);
});
