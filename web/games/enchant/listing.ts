import { texts } from "../../../games/enchant/texts.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import type { Listing } from "../../match/game-page.ts";
import { translated } from "../../ui/language.ts";
import art from "./armoury.svg";

const words = translated({
  en: {
    blurb: "Durance has a magic book and no idea how to use it. Cast until the weapon is just right.",
    simple: "Enchant the dagger",
    hard: "Hard mode, 3 weapons",
  },
  es: {
    blurb: "Durance tiene un libro mágico y ni idea de usarlo. Hechiza el arma hasta que quede a tu gusto.",
    simple: "Hechizar la daga",
    hard: "Modo difícil, 3 armas",
  },
  ca: {
    blurb: "En Durance té un llibre màgic i ni idea de fer-lo servir. Encanta l'arma fins que t'agradi.",
    simple: "Encanta la daga",
    hard: "Mode difícil, 3 armes",
  },
});

export const listing: Listing<Enchant> = {
  game: "enchant",
  texts,
  blurb: words.blurb,
  art,
  starts: [
    { start: "simple", label: words.simple },
    { start: "hard", label: words.hard },
  ],
};
