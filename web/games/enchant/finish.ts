import { askFirst } from "../../ui/dialog.ts";
import { translated } from "../../ui/language.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: { title: "Close the book?", detail: "The match ends, and its weapons take no more spells." },
  es: { title: "¿Cerrar el libro?", detail: "La partida acaba, y sus armas no reciben más hechizos." },
  ca: { title: "Vols tancar el llibre?", detail: "La partida s'acaba, i les armes no reben més encanteris." },
});

export function askToFinish(): Promise<boolean> {
  return askFirst({ ...words, action: shared.finish });
}
