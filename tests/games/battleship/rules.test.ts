import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { describeEvent } from "../../../engine/narrator.ts";
import { battleship } from "../../../games/battleship/index.ts";
import { shotsOn } from "../../../games/battleship/model/marks.ts";
import { startDuel, startMatch } from "./support.ts";

const types = (events) => events.map(({ type }) => type);
const timeOut = (match) => match.play(match.turn(), { type: "timeout" });

test("a default match opens with both fleets placed and the creator to fire", () => {
  const match = startMatch();
  expect(types(match.events)).toEqual(["started", "placed", "placed"]);
  expect([match.turn(), match.clock(), match.view(0).phase]).toEqual([0, 60, "firing"]);
  expect(match.view(0).boards.map(({ ships }) => ships.length)).toEqual([12, 0]);
});

test("the CPU opens when it is first", () => {
  expect(startMatch({ first: 1 }).events.at(-1)).toMatchObject({ type: "shot", seat: 1 });
});

test("shots miss, hit and sink, turns alternate, and the last sinking wins", () => {
  const match = startDuel();
  const results = ["C3", "C3", "A1", "C2", "b1", "D4"].map(
    (cell) => match.fire(match.turn(), cell)[0].result,
  );
  expect(results).toEqual(["miss", "miss", "hit", "miss", "sunk", "sunk"]);
  expect(match.view(null).boards[1]).toMatchObject({
    marks: ["##..", "....", "..o.", "...."],
    ships: [{ name: "boat", cells: ["A1", "B1"] }],
    inventory: [{ afloat: 0 }, { afloat: 1 }],
  });
  expect(match.fire(0, "D4").at(-1)).toMatchObject({ type: "ended", winner: 0, reason: "fleet_sunk" });
  expect(match.view(null).boards[0].ships).toHaveLength(2);
  expect(match.fire(1, "A1").code).toBe("match_ended");
});

test("a refused shot keeps the turn", () => {
  const match = startDuel();
  match.fire(0, "C3");
  match.fire(1, "C3");
  expect(["c3", "E1", "fish"].map((cell) => match.fire(0, cell).code)).toEqual([
    "already_fired",
    "off_board",
    "not_a_cell",
  ]);
  expect(match.fire(1, "A1").code).toBe("not_your_turn");
  expect(match.turn()).toBe(0);
});

test("with shootAgain a hit keeps the turn and a miss passes it", () => {
  const match = startDuel({ shootAgain: true });
  const turns = ["A1", "B1", "C1"].map((cell) => match.fire(0, cell) && match.turn());
  expect(turns).toEqual([0, 0, 1]);
});

test("no clock runs and nobody fires until both fleets are placed", () => {
  const match = startMatch({ placement: "manual" });
  expect([match.turn(), match.clock(), match.view(0).phase]).toEqual([null, 0, "placing"]);
  expect(match.fire(0, "A1").code).toBe("fleets_not_placed");
  expect(types(match.play(0, { type: "place" }))).toEqual(["placed"]);
  expect(match.play(0, { type: "place" }).code).toBe("already_placed");
  expect(match.clock()).toBe(60);
});

test("against the CPU missed turns never forfeit: it fires once for each until it wins", () => {
  const match = startMatch({ fleet: "classic" });
  while (!match.result()) expect(types(timeOut(match)).slice(0, 2)).toEqual(["timeout", "shot"]);
  expect(match.result()).toEqual({ winner: 1, reason: "fleet_sunk" });
});

test("between friends three missed turns forfeit, but only in a row", () => {
  const match = startDuel();
  for (const cell of ["C1", "C2"]) timeOut(match) && match.fire(1, cell);
  match.fire(0, "C1");
  for (const cell of ["C3", "C4"]) match.fire(1, cell) && timeOut(match);
  expect(match.result()).toBeNull();
  match.fire(1, "D1");
  timeOut(match);
  expect(match.result()).toEqual({ winner: 1, reason: "forfeit" });
});

test("a pause stops the clock until the next shot, and only against the CPU", () => {
  const match = startMatch();
  match.play(0, { type: "pause" });
  expect([match.clock(), match.view(0).paused]).toEqual([0, true]);
  expect(timeOut(match).code).toBe("not_due");
  match.fire(0, "A1");
  expect(match.clock()).toBe(60);
  expect(startDuel().play(0, { type: "pause" }).code).toBe("cannot_pause");
});

test("a seat may resign out of turn", () => {
  const match = startDuel();
  match.play(1, { type: "resign" });
  expect(match.result()).toEqual({ winner: 0, reason: "resigned" });
});

test("the table's own moves are refused when they are not due", () => {
  const match = startDuel();
  const refused = [
    match.play(1, { type: "timeout" }),
    match.play(1, { type: "join" }),
    match.play(0, { type: "abandon" }),
  ];
  expect(refused.map(({ code }) => code)).toEqual(["not_due", "not_due", "not_due"]);
});

test("a fleet's commitment is the hash of its salt and ships, as the manual gives it", () => {
  const match = startDuel();
  const [{ salt }] = match.play(0, { type: "resign" }).at(-1).reveal.fleets;
  const { commitment } = match.events.find(({ type, seat }) => type === "placed" && seat === 0);
  expect(commitment).toBe(createHash("sha256").update(`${salt}\nboat:A1,B1\nbuoy:D4`).digest("hex"));
});

test("a board's marks give back its shots", () => {
  const match = startDuel({ shootAgain: true });
  for (const cell of ["D4", "B1", "C3"]) match.fire(0, cell);
  expect(shotsOn(match.view(1).boards[1])).toEqual([
    { cell: "D4", result: "sunk", ship: { name: "buoy", cells: ["D4"] } },
    { cell: "B1", result: "hit" },
    { cell: "C3", result: "miss" },
  ]);
});

test("the admiral remembers the player's last 20 matches; other levels remember nothing", () => {
  const match = startMatch({ level: "admiral", fleet: "classic" });
  match.fire(0, "C4");
  match.play(0, { type: "resign" });
  const earlier = Array.from({ length: 20 }, (_, index) => ({ fleet: [], shots: [`A${index + 1}`] }));
  const { options, memory } = battleship.rematch(match.terms.options, match.events, earlier);
  expect(options.first).toBe(1);
  expect(memory).toEqual([...earlier.slice(1), { fleet: [], shots: ["C4"] }]);
  expect(battleship.rematch({ ...options, level: "hard" }, match.events).memory).toBeUndefined();
});

test.each([
  ["en", 0, "You: missile at B1, sunk (frigate A1-B1)"],
  ["es", null, "Jugador: misil a B1, hundido (fragata A1-B1)"],
  ["ca", 0, "Tu: míssil a B1, enfonsat (fragata A1-B1)"],
])("a sinking in %s", (lang, viewer, line) => {
  const event = {
    type: "shot",
    seat: 0,
    cell: "B1",
    result: "sunk",
    ship: { name: "frigate", cells: ["A1", "B1"] },
  };
  expect(describeEvent(battleship.texts, event, { lang, viewer, options: { opponent: "cpu" } })).toEqual([
    line,
  ]);
});

test.each([
  ["en", "10 × 10, classic, CPU hard, 60 s a turn"],
  ["es", "10 × 10, clásica, CPU difícil, 60 s por turno"],
  ["ca", "10 × 10, clàssica, CPU difícil, 60 s per torn"],
])("the terms of a match in %s", (lang, summary) => {
  expect(battleship.texts.summary(startMatch({ fleet: "classic" }).terms.options, lang)).toBe(summary);
});
