import { type Outcome, ok, type Refused } from "../../outcome.ts";
import { makeCell, squaresFrom } from "../cells.ts";
import { type BoardRules, listShips, type Ship } from "../fleet.ts";
import { fleetDoesNotFit } from "./refusals.ts";
import { type Berth, scatter } from "./scatter.ts";

export function checkFleet(rules: BoardRules): Refused | undefined {
  const placed = placeFleet(rules, Math.random);
  return placed.ok ? undefined : placed;
}

export function placeFleet(rules: BoardRules, random: () => number): Outcome<Ship[]> {
  const ships = listShips(rules.fleet);
  const lengths = ships.map(({ size }) => size).sort((a, b) => b - a);
  const berths =
    scatter(rules, lengths, random, { draws: 20_000, triesAShip: 1 }) ??
    scatter(rules, lengths, random, { draws: 20_000, triesAShip: 200 });
  if (!berths) return fleetDoesNotFit(rules);
  return ok(
    ships.map(({ name, size }) => {
      const berth = berths.splice(
        berths.findIndex(({ length }) => length === size),
        1,
      )[0] as Berth;
      return { name, cells: squaresFrom(berth, size, berth.vertical).map(makeCell) };
    }),
  );
}
