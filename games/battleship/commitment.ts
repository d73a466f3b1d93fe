import { type Chance, sha256Hex } from "../../engine/chance.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Ship } from "./model/fleet.ts";

const SALT_DIGITS = 32;

export function fleetSalt(seat: Seat, chance: Chance): string {
  const stream = chance(`salt/${seat}`);
  return Array.from({ length: SALT_DIGITS }, () => stream.below(16).toString(16)).join("");
}

/** Binds a seat to its fleet. The salt keeps anyone from trying layouts against the hash. */
export function commitFleet(ships: Ship[], seat: Seat, chance: Chance): string {
  return sha256Hex(`${fleetSalt(seat, chance)}\n${spellFleet(ships)}`);
}

/** A layout as text, which is the same only for the same ships in the same order. */
export function spellFleet(ships: Ship[]): string {
  return ships.map(({ name, cells }) => `${name}:${cells.join(",")}`).join("\n");
}
