// A brief socket is told all that any other is, and no more, in fewer bytes.
import { expect, test } from "vitest";
import { applyPatch } from "../../client/patch.ts";
import { patchBetween } from "../../worker/match/patch.ts";
import { create, duel, openSocket } from "./support.ts";

async function greeted({ id, token }, brief) {
  const socket = await openSocket(id);
  socket.send({ type: "hello", token, brief });
  return { ...socket, match: (await socket.next("update", "problem")).match };
}

/** A brief socket beside a whole one. `hear` holds the next message of one against the other's, and gives the first. */
async function twins(seat) {
  const [brief, whole] = [await greeted(seat, true), await greeted(seat)];
  let { match } = brief;
  const hear = async () => {
    const [message, update] = await Promise.all([brief, whole].map(({ next }) => next("update", "patch")));
    match = message.match ?? applyPatch(match, message.patch);
    expect({ type: "update", match, events: message.events }).toStrictEqual(update);
    return message;
  };
  return { brief, hear };
}

test("each seat and each spectator can patch their way to their own view, up to the rematch", async () => {
  const [host, guest] = await duel();
  const viewers = [await twins(host), await twins(guest), await twins({ id: host.id })];
  const steps = [
    () => host.fire("A1"),
    () => guest.fire("C3"),
    () => host.fire("B1"),
    () => guest.resign(),
    () => host.rematch(),
    () => guest.rematch(),
  ];
  for (const step of steps) {
    await step();
    for (const { hear } of viewers) expect((await hear()).type).toBe("patch");
  }
});

test.each([
  ["battleship", {}],
  ["set-i-mig", { hands: 5 }],
  ["enchant", {}],
])("patches follow a match of %s", async (game, options) => {
  const seat = await create(options, { game, seed: "patched" });
  const { hear } = await twins(seat);
  for (let turn = 0, { match } = seat; turn < 8 && !match.result; turn++) {
    ({ match } = await seat.move((await seat.get("hint")).move));
    await hear();
  }
});

test("a shot's patch is only what changed, has the sender's key, and is empty for a repeat", async () => {
  const [host] = await duel({ turnSeconds: 0 });
  const socket = await greeted(host, true);
  const shot = { type: "move", move: { type: "fire", cell: "C3" }, key: "k" };
  socket.send(shot);
  const { patch, events, key } = await socket.next("patch");
  expect([events.length, key]).toEqual([1, "k"]);
  expect(patch).toEqual([
    { op: "replace", path: "/turn", value: 1 },
    { op: "replace", path: "/seq", value: socket.match.seq + 1 },
    { op: "replace", path: "/view/boards/1/marks/2", value: "..o." },
  ]);
  socket.send(shot);
  expect(await socket.next("patch")).toEqual({ type: "patch", patch: [], events, key });
});

test("a spectator who comes late is patched from what they know, and every hello gets the whole", async () => {
  const [host, guest] = await duel();
  const early = await twins({ id: host.id });
  await host.fire("A1");
  await early.hear();
  const late = await twins({ id: host.id });
  await guest.fire("A1");
  for (const { hear } of [early, late]) await hear();
  late.brief.send({ type: "hello", token: host.token, brief: true });
  expect(await late.brief.next("update", "patch")).toMatchObject({ type: "update", match: { seat: 0 } });
});

test.each([
  [{ a: 1 }, { b: 1 }],
  [{ a: undefined }, { b: undefined }],
  [
    { a: 1, b: 1 },
    { a: 2, b: undefined },
  ],
  [{ a: undefined }, { a: null }],
  [[1], [1, 2]],
  [[], {}],
  [null, {}],
  [{}, null],
])("a part that changes shape, from %j to %j, is replaced whole", (before, after) => {
  expect(patchBetween({ view: before }, { view: after })).toEqual([
    { op: "replace", path: "/view", value: after },
  ]);
});

test("no patch can say that a field of the match itself came or went", () => {
  expect(patchBetween({ held: "absent" }, { held: undefined })).toBeUndefined();
  expect(patchBetween({ held: undefined }, { held: "absent" })).toBeUndefined();
});

test("a patch reaches no prototype", () => {
  const match = { marks: ["."] };
  const paths = ["/marks/0", "/__proto__/spoilt", "/constructor/prototype/spoilt"];
  applyPatch(
    match,
    paths.map((path) => ({ op: "replace", path, value: "x" })),
  );
  expect([match, {}.spoilt]).toEqual([{ marks: ["x"] }, undefined]);
});
