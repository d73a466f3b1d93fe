import type { Battleship } from "../../../games/battleship/types.ts";
import { openDialog } from "../../shell/dialog.ts";
import { button, h } from "../../shell/dom.ts";
import type { SceneContext } from "../../shell/game-page.ts";
import { translated } from "../../shell/language.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: {
    title: "Raise the white flag?",
    detail: "You lose the match, and both fleets are shown.",
    stay: "Keep playing",
  },
  es: {
    title: "¿Izar la bandera blanca?",
    detail: "Pierdes la partida y se muestran las dos flotas.",
    stay: "Seguir jugando",
  },
  ca: {
    title: "Vols hissar la bandera blanca?",
    detail: "Perds la partida i es mostren les dues flotes.",
    stay: "Continua jugant",
  },
});

export function askResign(context: SceneContext<Battleship>): void {
  const resign = (): void => {
    dialog.close();
    context.move({ type: "resign" });
  };
  const choices = [button(shared.resign, resign, "primary"), button(words.stay, () => dialog.close())];
  const dialog = openDialog(
    words.title,
    h("div", { class: "stack" }, h("p", {}, words.detail), h("div", { class: "row" }, ...choices)),
  );
}
