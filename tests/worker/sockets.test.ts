import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { connect, create, duel, openSocket, storedEvents, typesOf } from "./support.ts";

const fire = (cell, key) => ({ type: "move", move: { type: "fire", cell }, key });

test("a hello catches up from the client's last seq", async () => {
  const seat = await create();
  const { match, events } = await seat.fire("A1");
  expect((await connect(seat, 3)).first).toEqual({ type: "update", match, events });
});

test("a move reaches everyone, each with their own view, and only the sender's has the key", async () => {
  const [host, guest] = await duel();
  const sockets = [
    await connect(host),
    await connect(host),
    await connect(guest),
    await connect({ id: host.id }),
  ];
  sockets[0].send(fire("A1", "k"));
  const updates = await Promise.all(sockets.map((socket) => socket.next("update")));
  expect(updates.map(({ match, key }) => [match.seat, key])).toEqual([
    [0, "k"],
    [0, undefined],
    [1, undefined],
    [null, undefined],
  ]);
  for (const { events } of updates) expect(events).toEqual((await storedEvents(host.id)).slice(-1));

  await guest.fire("C3");
  expect((await sockets[3].next("update")).events).toMatchObject([{ cell: "C3" }]);
});

test("a move resent on a new socket, or over HTTP, is applied once", async () => {
  const seat = await create();
  const [lost, fresh] = [await connect(seat), await connect(seat)];
  lost.send(fire("A1", "k"));
  const { events } = await fresh.next("update");
  fresh.send(fire("A1", "k"));
  expect(await fresh.next("update")).toMatchObject({ key: "k", events, match: { seq: 5 } });
  expect((await seat.fire("A1", { key: "k" })).events).toEqual(events);
});

test("presence says who is connected, and is never an event", async () => {
  const [host, guest] = await duel();
  // A restart forgets the requests that set the match up.
  await abortAllDurableObjects();
  const hosting = await connect(host);
  expect(await hosting.next("presence")).toMatchObject({ connected: [true, false], spectators: 0 });
  const visiting = await connect(guest);
  expect((await hosting.next("presence")).connected).toEqual([true, true]);
  await connect({ id: host.id });
  expect((await hosting.next("presence")).spectators).toBe(1);
  visiting.close();
  expect((await hosting.next("presence")).connected).toEqual([true, false]);
  expect((await host.read(hosting.first.match.seq)).events).toEqual([]);
});

test("a timeout arrives unasked, on a real alarm", async () => {
  const socket = await connect(await create({ turnSeconds: 1 }));
  expect(typesOf(await socket.next("update"))).toEqual(["timeout", "shot"]);
  socket.send({ type: "move", move: { type: "resign" } });
});

test.each([
  ["{", "malformed_json", undefined],
  ["null", "invalid", undefined],
  ['{"type":"dance","key":"k"}', "invalid", "k"],
  [JSON.stringify(fire("K1", "k")), "off_board", "k"],
])("%s is refused, and the socket goes on", async (text, code, key) => {
  const socket = await connect(await create());
  socket.sendRaw(text);
  const refused = await socket.next("problem");
  expect([refused.problem.code, refused.key]).toEqual([code, key]);
  socket.sendRaw(new TextEncoder().encode(JSON.stringify(fire("A1"))));
  expect(typesOf(await socket.next("update"))).toEqual(["shot", "shot"]);
});

test("a socket hears nothing and cannot move before its hello, nor move as a spectator", async () => {
  const seat = await create();
  const socket = await openSocket(seat.id, "?lang=es");
  await seat.fire("A1");
  socket.send(fire("A2"));
  await socket.next("problem");
  expect(socket.all).toMatchObject([
    { problem: { code: "hello_first", detail: expect.stringMatching(/^El primer/) } },
  ]);
  socket.send({ type: "hello" });
  await socket.next("update");
  socket.send(fire("A2"));
  expect((await socket.next("problem")).problem.code).toBe("token_required");
});

test("a wrong token closes the socket", async () => {
  const socket = await connect({ id: (await create()).id, token: "wrong" });
  expect(socket.first.problem).toMatchObject({ status: 401, code: "wrong_token" });
  expect((await socket.closed).code).toBe(1008);
});

test("a ping is answered", async () => {
  const socket = await connect(await create());
  socket.sendRaw("ping");
  expect(await socket.next("pong")).toEqual({ type: "pong" });
});

test("a plain request for the socket is told to upgrade", async () => {
  expect(await (await create()).get("live")).toMatchObject({ status: 426, code: "upgrade_required" });
});
