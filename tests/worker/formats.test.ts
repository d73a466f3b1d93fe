import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openHeader } from "../../worker/durable/storage.ts";
import { dump, newPlayer, newRoom, ringNext } from "./people.ts";
import { call, eventually, useStoppedClock } from "./support.ts";

useStoppedClock();

const NEWER = { status: 409, code: "newer_format" };

async function setFormat(stub, table, format) {
  await runInDurableObject(stub, (_, { storage: { sql } }) => {
    sql.exec(`UPDATE ${table} SET json = json_set(json, '$.format', ${format})`);
  });
  await abortAllDurableObjects();
}

function silence(method) {
  const spy = vi.spyOn(console, method).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
}

describe("a later format", () => {
  test("of a player is refused and left as it is, and their match keeps them until it can be read", async () => {
    silence("warn");
    const body = { key: crypto.randomUUID() };
    const ada = await newPlayer("Ada", body);
    const seat = await ada.create();
    await eventually(() => ada.matches()).toHaveLength(1);
    await setFormat(ada.stub(), "profile", 99);
    const stored = await dump(ada.stub());
    await seat.resign();
    for (const answer of [await ada.get("progress"), await ada.erase(), await call("/api/players", { body })])
      expect(answer).toMatchObject(NEWER);
    expect(await dump(ada.stub())).toBe(stored);

    await setFormat(ada.stub(), "profile", 1);
    await ringNext(env.MATCHES.getByName(seat.id));
    await eventually(() => ada.progress()).toMatchObject({ played: 1 });
    expect((await seat.read()).match.players[0]).toEqual({ name: "Ada" });
  });

  test("of a room is refused and left as it is, and its alarm goes on ringing until it can be read", async () => {
    silence("error");
    const room = await newRoom({ pairing: "arena", minutes: 1 });
    const [ada] = await room.add("Ada", "Bo");
    await room.act("start");
    await setFormat(room.stub(), "head", 99);
    const stored = await dump(room.stub());
    for (const answer of [await call(room.path), await room.join(ada), await room.act("end")])
      expect(answer).toMatchObject(NEWER);
    await ringNext(room.stub());
    expect(await dump(room.stub())).toBe(stored);

    await setFormat(room.stub(), "head", 1);
    await ringNext(room.stub());
    expect((await room.read()).status).toBe("ended");
  });

  test("of quick match is refused", async () => {
    const quick = () => call("/api/quick-match", { method: "POST" });
    const { match, token } = await quick();
    await setFormat(env.QUICK_MATCH.getByName("everyone"), "head", 99);
    expect(await quick()).toMatchObject(NEWER);

    // As 1.1.0 stored it.
    await runInDurableObject(env.QUICK_MATCH.getByName("everyone"), (_, { storage }) => {
      storage.sql.exec("DROP TABLE head");
    });
    // A restart forgets who was present, and nobody is paired with an empty seat.
    await call(`/api/matches/${match.id}`, { token });
    expect((await quick()).match).toMatchObject({ id: match.id, seat: 1 });
  });
});

test("migrations run once and in order, and one that fails changes nothing", async () => {
  await runInDurableObject((await newPlayer("a")).stub(), (_, { storage }) => {
    storage.sql.exec("UPDATE profile SET json = json_set(json, '$.format', 1)");
    const append = (letter) => (sql) =>
      sql.exec("UPDATE profile SET json = json_set(json, '$.name', (json ->> 'name') || ?)", letter);
    const open = (migrations) => openHeader(storage, { table: "profile", format: 4, migrations }).value;
    const broken = (sql) => {
      append("x")(sql);
      throw new Error("A bug");
    };
    expect(() => open({ 2: append("b"), 4: broken })).toThrow("A bug");
    expect(open({})).toMatchObject({ format: 2, name: "ab" });
    for (let time = 0; time < 2; time++)
      expect(open({ 4: append("d"), 3: append("c"), 2: append("b") })).toMatchObject({
        format: 4,
        name: "abcd",
      });
  });
});
