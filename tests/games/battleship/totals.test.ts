import { expect, test } from "vitest";
import { totals } from "../../../games/battleship/totals.ts";
import { startMatch } from "./support.ts";

test.each([
  ["a fleet laid out by hand", [{ name: "yawl", cells: ["A1", "B1", "C1"] }], 1],
  ["one left to chance", undefined, 0],
])("where a player hides: %s", (_, ships, matches) => {
  const match = startMatch({ fleet: [{ name: "yawl", count: 1, size: 3 }], placement: "manual" });
  for (const move of [{ type: "place", ships }, { type: "resign" }]) match.play(0, move);
  const { events, terms } = match;
  const { boards } = totals.add(totals.empty, {
    seat: 0,
    options: terms.options,
    events,
    result: events.at(-1),
  });
  expect(boards[0].hidden.matches).toBe(matches);
});
