import { abortAllDurableObjects, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { cellAtIndex } from "../../games/battleship/model/cells.ts";
import { salvoSize } from "../../games/battleship/salvo.ts";
import { verifyRecord } from "../../games/verify.ts";
import { standInForKv } from "./kv-stand-in.ts";
import { expectAlarmsToEnd } from "./people.ts";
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
    const seat = seats[match.turn ?? match.view.boards.findIndex(({ placed }) => !placed)];
    const move = { battleship: placeOrFire, enchant: castAFew }[match.game]?.(match) ?? { type: "stand" };
    expect((await seat.move(move)).status).toBe(200);
  }
}

function placeOrFire({ view, turn, options }) {
  if (view.phase === "placing") return { type: "place" };
  const { marks } = view.boards[1 - turn];
  const open = [...marks.join("")].flatMap((mark, index) =>
    mark === "." ? cellAtIndex(index, marks.length) : [],
  );
  return options.salvo
    ? { type: "salvo", cells: open.slice(0, salvoSize(view, turn)) }
    : { type: "fire", cell: open[0] };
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
    const released = Object.values(records).find(({ id }) => id === fixture.id);
    if (fixture.update.match.result) expect(record.json).toEqual(released);
    expect(verifyRecord(record.text, { events: fixture.update.events })).toMatchObject({ ok: true });
    expect(linesOf(await wholeLog(), fixture.id)).toHaveLength(record.events.length);
    const next = await seats[0].rematch();
    const { options, rematch } = fixture.update.match;
    if (options.opponent === "friend" && seats.length === 1) expect(next.code).toBe("no_opponent");
    else
      expect(next.match).toMatchObject({
        id: rematch?.id ?? expect.not.stringContaining(fixture.id),
        seat: 0,
      });
  });
});

test.each([
  ["whole", 9, 0],
  ["only from its start", 3, 1],
  ["not at all", 0, 1],
])("an ended match that 1.1.0 had logged %s is written to KV if it needs to be", async (_, seq, writes) => {
  const fixture = matches["../fixtures/format-2/matches/battleship-salvo-resigned.json"];
  const note = (json) => JSON.stringify({ ...JSON.parse(json), seq });
  await restore({ ...fixture, rows: fixture.rows.map(([id, json]) => [id, id === -1 ? note(json) : json]) });
  const kv = standInForKv();
  await seatAt(fixture.id).read();
  await expectAlarmsToEnd(fixture.id);
  expect(kv.writes.map(({ key, value }) => [key, JSON.parse(value)])).toEqual(
    Array(writes).fill([fixture.kv.key, JSON.parse(fixture.kv.value)]),
  );
});

test.each(Object.entries(records))("%s verifies", (_, record) => {
  expect(verifyRecord(JSON.stringify(record))).toMatchObject({ ok: true });
});

test.each([
  [
    "battleship",
    ["waiting", "playing"],
    ["fleet_sunk", "resigned", "forfeit", "cancelled", "abandoned", "stopped"],
  ],
  [
    "set-i-mig",
    ["playing"],
    ["bust", "bank_bust", "bank_reached", "most_hands", "tied", "finished", "abandoned"],
  ],
  ["enchant", ["playing"], ["finished", "abandoned"]],
])("the fixtures of %s cover every stage and ending", (name, stages, endings) => {
  const statesOf = (all) =>
    new Set(all.filter(({ game }) => game === name).map(({ result, status }) => result?.reason ?? status));
  const stored = Object.values(matches).map(({ update }) => update.match);
  expect(statesOf(stored)).toEqual(new Set([...stages, ...endings]));
  expect(statesOf(Object.values(records))).toEqual(new Set(endings));
});

test("format 2 has every ending of its own", () => {
  const reasons = Object.values(records).flatMap(({ format, result }) => (format === 2 ? result.reason : []));
  expect(new Set(reasons)).toEqual(
    new Set(["fleet_sunk", "resigned", "forfeit", "cancelled", "abandoned", "stopped"]),
  );
});
