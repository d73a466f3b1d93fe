import { expect, test } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { newRoom } from "./people.ts";
import { duel, eventually, linesOf, SMALL, seatAt, wholeLog } from "./support.ts";

const salvo = (seat, ...cells) => seat.move({ type: "salvo", cells });
const shotsIn = ({ events }) => events.flatMap(({ cell, result }) => (cell ? `${cell} ${result}` : []));

async function expectLoggedAndVerified(id, shots) {
  const { text } = await seatAt(id).get("record");
  expect(verifyRecord(text)).toMatchObject({
    ok: true,
    value: { format: 2, options: { salvo: true }, result: { winner: 0, reason: "fleet_sunk" } },
  });
  await eventually(async () => linesOf(await wholeLog(), id).at(-1)).toContain("fleet sunk");
  const lines = linesOf(await wholeLog(), id);
  expect(lines[0]).toContain("salvo");
  expect(lines.filter((line) => line.includes("missile at"))).toHaveLength(shots);
  return text;
}

test("friends play Salvo, through to the log and a record that verifies", async () => {
  const [host, guest] = await duel({ salvo: true, turnSeconds: 0 });
  expect(await host.fire("A1")).toMatchObject({ status: 409, code: "salvo_required" });
  expect(await salvo(host, "A1")).toMatchObject({ status: 409, code: "wrong_salvo_size" });
  expect(await salvo(host, "A1", "a1")).toMatchObject({ status: 400, code: "repeated_cell" });
  expect((await salvo(host, "A1", "E9")).detail).toContain("E9 is off the board");

  expect(shotsIn(await salvo(host, "d4", "A1"))).toEqual(["D4 sunk", "A1 hit"]);
  expect(shotsIn(await salvo(guest, "C3"))).toEqual(["C3 miss"]);
  expect(shotsIn(await salvo(host, "B1", "C2"))).toEqual(["B1 sunk"]);

  const record = await expectLoggedAndVerified(host.id, 4);
  expect(verifyRecord(record.replace(/"salvo":\s*true/, '"salvo":false')).ok).toBe(false);
});

test("a room plays Salvo, and its wins stay apart from those by single shots", async () => {
  const room = await newRoom({ options: { ...SMALL, turnSeconds: 0, salvo: true }, rounds: 1 });
  await room.add("Ada", "Bru");
  await room.act("start");
  const [{ id, members }] = await room.round(1);
  const players = members.map((member) => room.players.get(member));
  const [one, other] = players.map((player) => player.at(id));
  const [boat, buoy] = (await other.read()).match.view.boards[1].ships.map(({ cells }) => cells);
  const [[bow]] = (await one.read()).match.view.boards[0].ships.map(({ cells }) => cells);

  await salvo(one, ...boat);
  await salvo(other, bow);
  const spare = ["A1", "A2", "A3", "A4"].find((cell) => ![...boat, ...buoy].includes(cell));
  await salvo(one, spare, ...buoy);

  await expectLoggedAndVerified(id, 5);
  await eventually(async () => (await room.read()).members[0]).toMatchObject({ id: members[0], points: 1 });
  await eventually(() => players[0].progress()).toMatchObject({ won: 1, wins: [] });
});
