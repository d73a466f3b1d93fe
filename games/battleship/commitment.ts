import { type Chance, sha256Hex } from "../../engine/chance.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Ship } from "./fleet.ts";

const SALT_DIGITS = 32;

export function fleetSalt(seat: Seat, chance: Chance): string {
  const stream = chance(`salt/${seat}`);
  return Array.from({ length: SALT_DIGITS }, () => stream.below(16).toString(16)).join("");
}

/** Binds a seat to its fleet. The salt keeps anyone from trying layouts against the hash. */
export function commitFleet(ships: Ship[], seat: Seat, chance: Chance): string {
  const lines = ships.map(({ name, cells }) => `${name}:${cells.join(",")}`);
  return sha256Hex([fleetSalt(seat, chance), ...lines].join("\n"));
}
