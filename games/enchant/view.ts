import { makeItem } from "./item.ts";
import type { State, View } from "./types.ts";

/** Nothing on the rack is secret, so all viewers see the same. */
export function view({ options, rack, casts }: State): View {
  const weapons = rack.map(({ weapon, enchantments }) => makeItem(weapon, enchantments, options.mode));
  const highest = Math.max(...weapons.map(({ dps }) => dps ?? 0));
  return { weapons, casts, best: weapons.flatMap(({ dps }, index) => (dps === highest ? index : [])) };
}
