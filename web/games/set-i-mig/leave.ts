import { askFirst } from "../../ui/dialog.ts";
import { translated } from "../../ui/language.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: { title: "Leave the table?", detail: "The match ends here, with the score as it stands." },
  es: { title: "¿Dejar la mesa?", detail: "La partida acaba aquí, con el marcador como está." },
  ca: { title: "Vols deixar la taula?", detail: "La partida s'acaba aquí, amb el marcador tal com està." },
});

export function askToLeave(): Promise<boolean> {
  return askFirst({ ...words, action: shared.leave });
}
