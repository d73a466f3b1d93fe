import { accepted, startMatch } from "./test-match.ts";

const SMALL_SEA = { size: 4, fleet: [{ name: "sloop", count: 2, size: 2 }] };
const CELLS = [..."ABCD"].flatMap((column) => [1, 2, 3, 4].map((row) => column + row));

export function againstCpu() {
  const match = startMatch("battleship", { ...SMALL_SEA, level: "easy" });
  match.play({ type: "timeout" });
  match.play({ type: "pause" });
  for (const cell of CELLS) if (!match.result) match.play({ type: "fire", cell });
  return match.record();
}

export function betweenFriends(secondSloop = ["D2", "D3"]) {
  const match = startMatch("battleship", { ...SMALL_SEA, opponent: "friend", placement: "manual" });
  const sloops = (...cells: string[][]) => cells.map((ship) => ({ name: "sloop", cells: ship }));
  match.play({ type: "join" }, 0);
  match.play({ type: "place", ships: sloops(["A1", "A2"], ["C4", "D4"]) }, 0);
  match.play({ type: "join" }, 1);
  match.play({ type: "place", ships: sloops(["A1", "B1"], secondSloop) }, 1);
  for (const cell of ["A1", "B1", "C3"])
    for (const seat of [0, 1] as const) match.play({ type: "fire", cell }, seat);
  match.play({ type: "resign" }, 1);
  return match.record();
}

export function runOfHands() {
  const match = startMatch("set-i-mig", { deck: "spanish", hands: 4 });
  while (!match.result) match.play(accepted(match.hint()).move);
  return match.record();
}

export function hardEnchant() {
  const match = startMatch("enchant", { mode: "hard", script: ["fire", "lose"] });
  match.play({ type: "add", weapon: { name: "Maça", minDamage: 3, maxDamage: 9, speed: 2.2 } });
  for (const weapon of [0, 0, 1, 1, 1, 1, 0]) match.play({ type: "enchant", weapon });
  match.play({ type: "finish" });
  return match.record();
}

export function abandoned() {
  const match = startMatch("set-i-mig");
  match.play({ type: "abandon" });
  return match.record();
}

export const SAMPLES = { againstCpu, betweenFriends, runOfHands, hardEnchant, abandoned };
