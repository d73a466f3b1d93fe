import { texts } from "../../../games/set-i-mig/texts.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import type { Listing } from "../../match/game-page.ts";
import { translated } from "../../ui/language.ts";
import art from "./deck.svg";

const words = translated({
  en: {
    blurb: "One more card? Get closer to seven and a half than the bank, without going over.",
    endless: "Deal ten hands",
    spanish: "Real 40-card deck",
  },
  es: {
    blurb: "¿Otra carta? Acércate a siete y media más que la banca, sin pasarte.",
    endless: "Jugar diez manos",
    spanish: "Baraja de 40 cartas",
  },
  ca: {
    blurb: "Una altra carta? Acosta't a set i mig més que la banca, sense passar-te.",
    endless: "Juga deu mans",
    spanish: "Baralla de 40 cartes",
  },
});

export const listing: Listing<SetIMig> = {
  game: "set-i-mig",
  texts,
  blurb: words.blurb,
  art,
  starts: [
    { start: "endless", label: words.endless },
    { start: "spanish", label: words.spanish },
  ],
};
