import { expect, it } from "vitest";
import { replay } from "../../engine/replay.ts";
import { battleship } from "../../games/battleship/index.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { setIMig } from "../../games/set-i-mig/index.ts";
import { betweenFriends, SAMPLES } from "../games/sample-records.ts";
import { startMatch } from "../games/test-match.ts";

it.each(Object.entries(SAMPLES))("has a frame for the start and for each move: %s", (_name, sample) => {
  const record = sample();
  const frames = replay(gameNamed(record.game as GameName), record);
  expect(frames.map(({ played }) => played)).toEqual([null, ...record.moves]);
  expect(frames.flatMap(({ events }) => events)).toEqual(record.events);
  expect(frames.filter(({ result }) => result)).toMatchObject([
    { result: record.result, turn: null, seq: record.events.length },
  ]);
});

it("shows the views that the player had, unchanged by later moves", () => {
  const match = startMatch("set-i-mig", { hands: 5 });
  const views = [structuredClone(match.view)];
  while (!match.result) {
    match.play({ type: "stand" });
    views.push(structuredClone(match.view));
  }
  expect(replay(setIMig, match.record(), 0).map(({ view }) => view)).toEqual(views);
});

it.each([
  ["all", [2, 2]],
  [0, [2, 0]],
  [1, [0, 2]],
  [null, [0, 0]],
] as const)("as %s, shows %j ships before the first shot and all at the end", (viewer, ships) => {
  const shown = replay(battleship, betweenFriends(), viewer).map(({ view }) =>
    view.boards.map((board) => board.ships.length),
  );
  expect([shown[4], shown.at(-1)]).toEqual([ships, [2, 2]]);
});
