import { h } from "../../ui/dom.ts";
import { translated } from "../../ui/language.ts";
import { drawCard } from "./card.ts";

const words = translated({
  en: {
    aim: "Get as close to 7½ as you dare, and hope that the bank goes over.",
    values: "Cards 1 to 7 are worth their number. The jack, the knight and the king are worth ½.",
    turn: "Take cards until you stand. Go over 7½ and you lose the hand at once.",
    bank: "The bank then draws until it reaches your total. If it goes over 7½ you win; if not, it wins, ties included.",
    odds: "“Odds” shows your exact chances. Perfect play wins about 35 hands in 100.",
    keys: "Keys: 1 takes a card and 0 stands. Either hurries the bank along.",
  },
  es: {
    aim: "Acércate a 7½ tanto como te atrevas, y confía en que la banca se pase.",
    values: "Las cartas del 1 al 7 valen su número. La sota, el caballo y el rey valen ½.",
    turn: "Pide cartas hasta plantarte. Si pasas de 7½, pierdes la mano en el acto.",
    bank: "Luego la banca saca cartas hasta alcanzar tu total. Si pasa de 7½, ganas; si no, gana ella, también en un empate.",
    odds: "«Probabilidades» muestra tus opciones exactas. Un juego perfecto gana unas 35 manos de cada 100.",
    keys: "Teclas: 1 pide carta y 0 se planta. Cualquiera de las dos mete prisa a la banca.",
  },
  ca: {
    aim: "Acosta't a 7½ tant com gosis, i confia que la banca es passi.",
    values: "Les cartes de l'1 al 7 valen el seu número. La sota, el cavall i el rei valen ½.",
    turn: "Demana cartes fins que et plantis. Si passes de 7½, perds la mà a l'acte.",
    bank: "Després la banca treu cartes fins a atrapar el teu total. Si passa de 7½, guanyes; si no, guanya ella, també en un empat.",
    odds: "«Probabilitats» mostra les teves opcions exactes. Un joc perfecte guanya unes 35 mans de cada 100.",
    keys: "Tecles: 1 demana carta i 0 es planta. Qualsevol de les dues fa anar de pressa la banca.",
  },
});

export function help(): Node[] {
  return [
    h("p", {}, h("b", {}, words.aim)),
    h(
      "div",
      { class: "samples" },
      drawCard({ card: 6, suit: "coins" }),
      drawCard({ card: 8, suit: "cups" }),
      drawCard({ card: 9, suit: "swords" }),
      drawCard({ card: 10, suit: "clubs" }),
    ),
    h("ul", {}, ...[words.values, words.turn, words.bank, words.odds].map((rule) => h("li", {}, rule))),
    h("p", {}, words.keys),
  ];
}
