import type { Battleship } from "../../../../games/battleship/model/types.ts";
import type { SceneContext } from "../../../match/game-page.ts";
import { askFirst } from "../../../ui/dialog.ts";
import { translated } from "../../../ui/language.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: {
    title: "Raise the white flag?",
    detail: "You lose the match, and both fleets are shown.",
  },
  es: {
    title: "¿Izar la bandera blanca?",
    detail: "Pierdes la partida y se muestran las dos flotas.",
  },
  ca: {
    title: "Vols hissar la bandera blanca?",
    detail: "Perds la partida i es mostren les dues flotes.",
  },
});

export async function askResign(context: SceneContext<Battleship>): Promise<void> {
  const agreed = await askFirst({ ...words, action: shared.resign });
  if (agreed) await context.move({ type: "resign" }, { anytime: true });
}
