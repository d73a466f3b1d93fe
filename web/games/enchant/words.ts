import { plural } from "../../../words/plural.ts";
import { translated } from "../../ui/language.ts";

export const words = translated({
  en: {
    enchant: "Enchant",
    emptySlot: "No enchantment",
    book: "Durance's book",
    weapon: "Weapon",
    wish: "Which spells do you want?",
    pick: (slots: number) => `Pick ${plural("en", slots, "one", "up to #")} to see how long it would take.`,
    add: "Add a weapon",
    finish: "Finish: close the book",
    finishQuestion: {
      title: "Close the book?",
      detail: "The match ends, and its weapons take no more spells.",
    },
  },
  es: {
    enchant: "Hechizar",
    emptySlot: "Sin encantamiento",
    book: "El libro de Durance",
    weapon: "Arma",
    wish: "¿Qué hechizos quieres?",
    pick: (slots) => `Elige ${plural("es", slots, "uno", "hasta #")} para ver cuánto costaría.`,
    add: "Añadir un arma",
    finish: "Terminar: cerrar el libro",
    finishQuestion: {
      title: "¿Cerrar el libro?",
      detail: "La partida acaba, y sus armas no reciben más hechizos.",
    },
  },
  ca: {
    enchant: "Encanta",
    emptySlot: "Sense encantament",
    book: "El llibre d'en Durance",
    weapon: "Arma",
    wish: "Quins encanteris vols?",
    pick: (slots) => `Tria'n ${plural("ca", slots, "un", "fins a #")} per veure quant costaria.`,
    add: "Afegeix una arma",
    finish: "Acaba: tanca el llibre",
    finishQuestion: {
      title: "Vols tancar el llibre?",
      detail: "La partida s'acaba, i les armes no reben més encanteris.",
    },
  },
});
