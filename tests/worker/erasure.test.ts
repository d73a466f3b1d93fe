import { expect, test } from "vitest";
import { dump, newPlayer, newRoom } from "./people.ts";
import { call, eventually, SMALL, seatAt } from "./support.ts";

const FRIENDS = { ...SMALL, opponent: "friend" };
const namesIn = async (id) =>
  (await seatAt(id).read()).match.players.map((player) => player?.name ?? null).sort();

/** Two members whose match has ended. */
async function lesson() {
  const room = await newRoom({ rounds: 1 });
  const [ada, bo] = await room.add("Adalberta", "Bonaventura");
  await room.act("start");
  const [first] = await room.round(1);
  await room.lose(first);
  const rematch = async (id) => {
    await ada.at(id).rematch();
    const next = await bo.at(id).rematch();
    await next.resign();
    return next.id;
  };
  const erase = () => call(room.path, { token: room.token, method: "DELETE" });
  return { room, ada, bo, id: first.id, rematch, erase };
}

test("an erased room's names leave its matches, their rematches and each member's history", async () => {
  const { ada, bo, id, rematch, erase } = await lesson();
  const second = await rematch(id);
  const third = await rematch(second);
  await erase();
  for (const match of [id, second, third]) await eventually(() => namesIn(match)).toEqual([null, null]);
  await eventually(() => dump(ada.stub())).not.toContain(bo.name);
  await eventually(() => dump(bo.stub())).not.toContain(ada.name);
  expect((await ada.progress()).played).toBe(3);
});

test("a removed name leaves an offer of a rematch, and comes back by no new name or later rematch", async () => {
  const { room, ada, bo, id, rematch } = await lesson();
  const offer = await bo.at(id).rematch();
  await room.remove(bo.id);
  await eventually(() => namesIn(offer.id)).toEqual([null, null]);
  await bo.rename("Still rude");
  const later = await rematch(await rematch(id));
  for (const match of [offer.id, later]) expect(await namesIn(match)).toEqual([ada.name, null]);
  expect(await dump(ada.stub())).not.toMatch(/Bonaventura|rude/);
});

test("two members who have also met elsewhere keep each other's name there", async () => {
  const { ada, bo, id, erase } = await lesson();
  const friendly = await bo.join(await ada.create(FRIENDS));
  await friendly.resign();
  await erase();
  const opponents = async () => (await ada.matches()).map((match) => [match.id, match.opponent?.name]);
  await eventually(opponents).toEqual([
    [friendly.id, bo.name],
    [id, null],
  ]);
});

test("a deleted player's invite is closed", async () => {
  const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
  const invited = await ada.create(FRIENDS);
  await eventually(ada.matches).toHaveLength(1);
  await ada.erase();
  expect((await seatAt(invited.id).read()).match).toMatchObject({
    result: { reason: "cancelled" },
    players: [null, null],
  });
  expect((await bo.join(invited)).status).toBe(409);
});
