import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { mayCancel } from "../../../../games/battleship/phase.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import type { Parting } from "../../../match/game-page.ts";
import { translated } from "../../../ui/language.ts";

const words = translated({
  en: {
    cancels: "This match is cancelled, and nobody wins it.",
    resigns: "You resign this match, and your opponent wins it.",
  },
  es: {
    cancels: "Esta partida se cancela, y no gana nadie.",
    resigns: "Te rindes en esta partida, y gana tu rival.",
  },
  ca: {
    cancels: "Aquesta partida es cancel·la, i no guanya ningú.",
    resigns: "Et rendeixes en aquesta partida, i guanya el teu rival.",
  },
});

/** The CPU can wait, but a person is not left in front of an empty seat. A room's match is never cancelled. */
export function parting(match: Match<Battleship>): Parting<Battleship> | undefined {
  if (match.options.opponent === "cpu") return undefined;
  return mayCancel(match)
    ? { move: { type: "cancel" }, warning: words.cancels }
    : { move: { type: "resign" }, warning: words.resigns };
}
