import { texts } from "../../games/enchant/texts.ts";
import type { Enchant } from "../../games/enchant/types.ts";
import { DEFAULT_WEAPON, type Weapon } from "../../games/enchant/weapon.ts";
import { translated } from "../shell/language.ts";
import { runGame } from "../shell/match/runner.ts";
import { Workbench } from "./scene.ts";

const { hammer, bow } = translated({
  en: { hammer: { name: "Hammer", epithet: "of the Baker" }, bow: { name: "Bow", epithet: "of the Siesta" } },
  es: {
    hammer: { name: "Martillo", epithet: "del Panadero" },
    bow: { name: "Arco", epithet: "de la Siesta" },
  },
  ca: { hammer: { name: "Martell", epithet: "del Forner" }, bow: { name: "Arc", epithet: "de la Migdiada" } },
});

/** Close enough in DPS for one spell of agility to change which is best. */
const STARTING_RACK: Weapon[] = [
  DEFAULT_WEAPON,
  { ...hammer, minDamage: 12, maxDamage: 20, speed: 2.4 },
  { ...bow, minDamage: 6, maxDamage: 13, speed: 1.6 },
];

runGame<Enchant, Workbench>({
  game: "enchant",
  texts,
  quickOptions: (start) => (start === "hard" ? { mode: "hard", weapons: STARTING_RACK } : {}),
  mount: (context) => new Workbench(context),
  loadHelp: () => import("./help.ts"),
  loadOptions: () => import("./options.ts"),
  loadReview: () => import("./review.ts"),
});
