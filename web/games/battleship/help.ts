import { SHOT_RESULTS } from "../../../games/battleship/model/marks.ts";
import { RESULT_NAMES } from "../../../games/battleship/model/names.ts";
import { h } from "../../ui/dom.ts";
import { lang, translated } from "../../ui/language.ts";

const words = translated({
  en: {
    goal: "Each side hides a fleet. Take turns to fire at one cell. The first to sink every enemy ship wins.",
    marks: {
      miss: "only water",
      hit: "part of a ship: try the cells beside it",
      sunk: "all of the ship was hit",
    },
    rules: [
      "Ships lie in a straight line, across or down. They may touch, unless the options say otherwise.",
      "If the clock runs out you lose that turn. Against a friend, three in a row lose the match.",
      "Against the CPU you can pause the clock, or ask for a hint: the chance of a ship in every cell.",
      "Afterwards, the replay reviews each shot and tells skill from luck.",
    ],
    variantsTitle: "Salvo and the Russian rules",
    variants: [
      "In Salvo a turn is one shot for each of your ships afloat. Mark the cells, pick one again to take it back, and press Fire. With the keyboard, Enter marks a cell, and Tab then Enter fires.",
      "By the Russian rules ships never touch, so the cells around a sunk one show as water, and a hit earns another shot.",
    ],
    keysTitle: "With the keyboard",
    keys: "The arrows, Home and End move over the board, and Enter fires. Or just type a cell, such as B2.",
  },
  es: {
    goal: "Cada bando esconde una flota. Se dispara por turnos a una casilla. Gana quien hunde antes todos los barcos del otro.",
    marks: {
      miss: "ahí no hay nada",
      hit: "parte de un barco: prueba las casillas vecinas",
      sunk: "todo el barco está tocado",
    },
    rules: [
      "Los barcos van en línea recta, en horizontal o en vertical. Pueden tocarse, salvo que las opciones lo impidan.",
      "Si se agota el reloj pierdes ese turno. Contra un amigo, con tres seguidos pierdes la partida.",
      "Contra la CPU puedes pausar el reloj o pedir una pista: la probabilidad de barco en cada casilla.",
      "Al acabar, la repetición analiza cada disparo y separa la habilidad de la suerte.",
    ],
    variantsTitle: "Salvas y reglas rusas",
    variants: [
      "Con salvas, un turno es un disparo por cada barco tuyo a flote. Marca las casillas, vuelve a elegir una para quitarla y pulsa Fuego. Con el teclado, Intro marca una casilla, y Tab e Intro disparan.",
      "Con las reglas rusas los barcos nunca se tocan, así que las casillas que rodean a uno hundido se ven como agua, y quien acierta repite.",
    ],
    keysTitle: "Con el teclado",
    keys: "Las flechas, Inicio y Fin recorren el tablero, e Intro dispara. O escribe una casilla, como B2.",
  },
  ca: {
    goal: "Cada bàndol amaga una flota. Es dispara per torns a una casella. Guanya qui enfonsa abans tots els vaixells de l'altre.",
    marks: {
      miss: "no hi ha res",
      hit: "part d'un vaixell: prova les caselles del costat",
      sunk: "tot el vaixell està tocat",
    },
    rules: [
      "Els vaixells van en línia recta, en horitzontal o en vertical. Es poden tocar, tret que les opcions ho impedeixin.",
      "Si s'esgota el rellotge perds aquell torn. Contra un amic, amb tres de seguits perds la partida.",
      "Contra la CPU pots aturar el rellotge o demanar una pista: la probabilitat de vaixell a cada casella.",
      "En acabar, la repetició analitza cada tret i separa l'habilitat de la sort.",
    ],
    variantsTitle: "Salves i regles russes",
    variants: [
      "Amb salves, un torn és un tret per cada vaixell teu que sura. Marca les caselles, torna a triar-ne una per treure-la i prem Foc. Amb el teclat, Retorn marca una casella, i Tab i Retorn disparen.",
      "Amb les regles russes els vaixells no es toquen mai, així que les caselles que n'envolten un d'enfonsat es veuen com a aigua, i qui encerta repeteix.",
    ],
    keysTitle: "Amb el teclat",
    keys: "Les fletxes, Inici i Fi recorren el tauler, i Retorn dispara. O escriu una casella, com ara B2.",
  },
});

export function help(): Node[] {
  const legend = SHOT_RESULTS.map((result) =>
    h(
      "li",
      {},
      h("i", { "data-mark": result }),
      h("span", {}, h("b", {}, RESULT_NAMES[result][lang]), `: ${words.marks[result]}`),
    ),
  );
  return [
    h("p", {}, words.goal),
    h("ul", { class: "legend" }, ...legend),
    h("ul", {}, ...words.rules.map((rule) => h("li", {}, rule))),
    h("h3", {}, words.keysTitle),
    h("p", {}, words.keys),
    h("h3", {}, words.variantsTitle),
    ...words.variants.map((variant) => h("p", {}, variant)),
  ];
}
