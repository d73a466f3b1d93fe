import { describeAttribute } from "../../../games/enchant/names.ts";
import { SPELLS } from "../../../games/enchant/spells.ts";
import { DPS_NOTE } from "../../../games/enchant/texts.ts";
import { h } from "../../ui/dom.ts";
import { lang, translated } from "../../ui/language.ts";
import { drawRune } from "./art.ts";

const words = translated({
  en: {
    aim: "Each cast gives the weapon one of five spells at random, never one that it already has.",
    loss: "On an enchanted weapon, one cast in ten loses its latest enchantment instead.",
    simple: "In simple mode a weapon holds one enchantment, and each new one replaces it.",
    hard: "In hard mode each weapon holds three. On a full one, a new spell replaces the latest.",
    end: "Nobody wins: make a wish in the book, chase it, and close the book when you are happy.",
  },
  es: {
    aim: "Cada hechizo da al arma uno de cinco encantamientos al azar, nunca uno que ya tenga.",
    loss: "En un arma encantada, uno de cada diez hechizos le hace perder su último encantamiento.",
    simple: "En el modo sencillo un arma lleva un encantamiento, y cada nuevo lo sustituye.",
    hard: "En el modo difícil cada arma lleva tres. Si está llena, el nuevo sustituye al último.",
    end: "Nadie gana: pide un deseo en el libro, persíguelo y cierra el libro cuando quieras.",
  },
  ca: {
    aim: "Cada encanteri dona a l'arma un de cinc encantaments a l'atzar, mai un que ja tingui.",
    loss: "En una arma encantada, un de cada deu encanteris li fa perdre l'últim encantament.",
    simple: "En el mode senzill una arma porta un encantament, i cada un de nou el substitueix.",
    hard: "En el mode difícil cada arma en porta tres. Si és plena, el nou substitueix l'últim.",
    end: "No guanya ningú: demana un desig al llibre, persegueix-lo i tanca el llibre quan vulguis.",
  },
});

export function help(): Node[] {
  const spells = SPELLS.map((spell) => h("span", {}, drawRune(spell), describeAttribute(spell, lang)));
  const rules = [words.loss, words.simple, words.hard, DPS_NOTE[lang], words.end];
  return [
    h("p", {}, h("b", {}, words.aim)),
    h("p", { class: "spell-list" }, ...spells),
    h("ul", {}, ...rules.map((rule) => h("li", {}, rule))),
  ];
}
