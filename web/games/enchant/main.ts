import { asBrought } from "../../../games/enchant/names.ts";
import { texts } from "../../../games/enchant/texts.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import { BOW, DEFAULT_WEAPON, HAMMER, type Weapon } from "../../../games/enchant/weapon.ts";
import { runGame } from "../../match/runner.ts";
import { Workbench } from "./scene.ts";

/** Close enough in DPS for one spell of agility to change which is best. */
const STARTING_RACK: Weapon[] = [DEFAULT_WEAPON, HAMMER, BOW];

runGame<Enchant, Workbench>({
  game: "enchant",
  texts,
  startOptions: (start) => (start === "hard" ? { mode: "hard", weapons: STARTING_RACK } : {}),
  optionsAfter: ({ options, view }) => ({ ...options, weapons: view.weapons.map(asBrought) }),
  hasGrown: ({ options, view }) => view.weapons.length > options.weapons.length,
  mount: (context) => new Workbench(context),
  loadHelp: () => import("./help.ts"),
  loadOptions: () => import("./options.ts"),
  loadReview: () => import("./review.ts"),
});
