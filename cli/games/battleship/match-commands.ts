import { parseCell } from "../../../games/battleship/model/cells.ts";
import { splitCells } from "../../../games/battleship/salvo.ts";
import { completeName } from "../../../words/vocabulary.ts";
import { HINT_NAMES, PRINT, REVIEW_NAMES, type ShellCommand } from "../../shell/interpreter.ts";
import { fire, hint, place, resign, review, saveRecord, UNDO } from "./moves.ts";
import type { Session } from "./session.ts";
import { RANDOM } from "./settings.ts";
import { MATCH } from "./words.ts";

/** The commands that act on the open match. */
export const IN_MATCH = {
  fire: {
    names: {
      en: ["fire", "shoot"],
      es: ["lanzar", "disparar"],
      ca: ["llançar", "llança", "llençar", "dispara"],
    },
    filler: { en: ["missile", "at"], es: ["misil"], ca: ["míssil"] },
    takes: { en: "B7 …", es: "B7 …", ca: "B7 …" },
    about: {
      en: "fire a missile or a salvo; cells alone will do",
      es: "lanza un misil o una salva; bastan las casillas",
      ca: "llança un míssil o una salva; basten les caselles",
    },
    implied: (line) => parseCell(line) !== undefined || startsWithCells(line),
    run: fire,
  },
  print: {
    ...PRINT,
    about: {
      en: "show both boards and the ships afloat",
      es: "muestra los dos tableros y los barcos a flote",
      ca: "mostra els dos taulers i els vaixells que suren",
    },
    run: (session) => session.shown().showAll(),
  },
  hint: {
    names: HINT_NAMES,
    about: {
      en: "show the best shot and a heat map",
      es: "muestra el mejor disparo y un mapa de calor",
      ca: "mostra el millor tret i un mapa de calor",
    },
    run: hint,
  },
  place: {
    names: { en: ["place"], es: ["colocar"], ca: ["col·locar", "col·loca"] },
    takes: { en: "B2 h|v", es: "B2 h|v", ca: "B2 h|v" },
    about: {
      en: 'place a ship by hand; also "random" and "undo"',
      es: 'coloca un barco a mano; también "azar" y "deshacer"',
      ca: 'col·loca un vaixell a mà; també "atzar" i "desfer"',
    },
    complete: (rest, { lang }) => completeName([RANDOM, UNDO], rest, lang),
    run: place,
  },
  pause: {
    names: { en: ["pause"], es: ["pausar", "pausa"], ca: ["pausar", "aturar"] },
    about: {
      en: "stop the clock until your next shot",
      es: "para el reloj hasta tu próximo disparo",
      ca: "atura el rellotge fins al teu proper tret",
    },
    run: (session) => session.inPlay().move({ type: "pause" }),
  },
  resign: {
    names: { en: ["resign", "surrender"], es: ["rendirse"], ca: ["rendir-se"] },
    about: { en: "give up the match", es: "da la partida por perdida", ca: "dona la partida per perduda" },
    run: resign,
  },
  cancel: {
    names: { en: ["cancel"], es: ["cancelar", "anular"], ca: ["cancel·lar", "anul·lar"] },
    filler: MATCH,
    about: {
      en: "call the match off before the first shot",
      es: "anula la partida antes del primer disparo",
      ca: "anul·la la partida abans del primer tret",
    },
    run: (session) => session.inPlay().move({ type: "cancel" }),
  },
  review: {
    names: REVIEW_NAMES,
    filler: MATCH,
    about: {
      en: "set the ended match's shots beside the best",
      es: "compara los disparos con los mejores, al acabar",
      ca: "compara els trets amb els millors, en acabar",
    },
    run: review,
  },
  record: {
    names: { en: ["record"], es: ["acta"], ca: ["acta"] },
    takes: { en: "[FILE]", es: "[ARCHIVO]", ca: "[FITXER]" },
    about: {
      en: "save the record of the ended match",
      es: "guarda el acta de la partida terminada",
      ca: "desa l'acta de la partida acabada",
    },
    run: saveRecord,
  },
} satisfies Record<string, ShellCommand<Session>>;

/** Two are enough to tell a salvo, so that a slip further on is refused by name. */
function startsWithCells(line: string): boolean {
  const [first = "", second = ""] = splitCells(line);
  return Boolean(parseCell(first) && parseCell(second));
}
