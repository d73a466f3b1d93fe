import type { Battleship } from "../../../games/battleship/model/types.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Listing } from "../../match/game-page.ts";
import { translated } from "../../ui/language.ts";
import art from "./cover.svg";

const words = translated({
  en: {
    blurb: "Find the hidden fleet before yours goes down. Classic is half as long, and rewards skill.",
    flota: "Flota, 12 ships",
    classic: "Classic, 5 ships",
    salvo: "Salvo",
    russian: "Russian rules",
    friend: "With a friend",
  },
  es: {
    blurb:
      "Encuentra la flota rival antes de perder la tuya. La clásica dura la mitad y premia la habilidad.",
    flota: "Flota, 12 barcos",
    classic: "Clásica, 5 barcos",
    salvo: "Salvas",
    russian: "Reglas rusas",
    friend: "Con un amigo",
  },
  ca: {
    blurb: "Troba la flota rival abans de perdre la teva. La clàssica dura la meitat i premia l'habilitat.",
    flota: "Flota, 12 vaixells",
    classic: "Clàssica, 5 vaixells",
    salvo: "Salves",
    russian: "Regles russes",
    friend: "Amb un amic",
  },
});

export const listing: Listing<Battleship> = {
  game: "battleship",
  texts,
  blurb: words.blurb,
  art,
  needsGuest: ({ opponent }) => opponent === "friend",
  starts: (["flota", "classic", "friend", "salvo", "russian"] as const).map((start) => ({
    start,
    label: words[start],
  })),
};
