import type { Phrase } from "../../../engine/language.ts";
import { parseCell } from "../../../games/battleship/cells.ts";
import { splitCells } from "../../../games/battleship/typed-cells.ts";
import { showName } from "../../player/player.ts";
import { HINT_NAMES, PRINT_NAMES, REVIEW_NAMES, type ShellCommand } from "../../shell/interpreter.ts";
import { unquote } from "../../shell/typed.ts";
import { completeName, type Names } from "../../shell/vocabulary.ts";
import { completeSetting, configure } from "./config.ts";
import { join, quickMatch, rematch, start, watch } from "./lobby.ts";
import { fire, hint, place, resign, review, saveRecord, UNDO } from "./moves.ts";
import type { Session } from "./session.ts";
import { RANDOM } from "./settings.ts";
import { startTogether, takeTurn } from "./together.ts";
import { listMatches, resume } from "./unfinished.ts";

const LINK: Phrase = { en: "LINK", es: "ENLACE", ca: "ENLLAÇ" };

const MATCH: Names = { en: ["match", "game"], es: ["partida"], ca: ["partida"] };

/** Two are enough to tell a salvo, so that a slip further on is refused by name. */
function startsWithCells(line: string): boolean {
  const [first = "", second = ""] = splitCells(line);
  return Boolean(parseCell(first) && parseCell(second));
}

export const COMMANDS: ShellCommand<Session>[] = [
  {
    names: {
      en: ["start", "new", "play"],
      es: ["comenzar", "empezar", "iniciar", "jugar", "nueva"],
      ca: ["començar", "comença", "nova"],
    },
    filler: MATCH,
    about: { en: "begin a new match", es: "empieza una partida nueva", ca: "comença una partida nova" },
    run: (session) => start(session),
  },
  {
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
  {
    names: PRINT_NAMES,
    filler: MATCH,
    about: {
      en: "show both boards and the ships afloat",
      es: "muestra los dos tableros y los barcos a flote",
      ca: "mostra els dos taulers i els vaixells que suren",
    },
    run: (session) => session.shown().showAll(),
  },
  {
    names: { en: ["config", "configure", "set"], es: ["configurar"], ca: ["configurar", "configura"] },
    takes: { en: "[NAME VALUE]", es: "[AJUSTE VALOR]", ca: "[OPCIÓ VALOR]" },
    about: {
      en: "show or change size, fleet, clock, level and rules",
      es: "muestra o cambia tamaño, flota, reloj y reglas",
      ca: "mostra o canvia mida, flota, rellotge i regles",
    },
    complete: completeSetting,
    run: configure,
  },
  {
    names: HINT_NAMES,
    about: {
      en: "show the best shot and a heat map",
      es: "muestra el mejor disparo y un mapa de calor",
      ca: "mostra el millor tret i un mapa de calor",
    },
    run: hint,
  },
  {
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
  {
    names: { en: ["pause"], es: ["pausar", "pausa"], ca: ["pausar", "aturar"] },
    about: {
      en: "stop the clock until your next shot",
      es: "para el reloj hasta tu próximo disparo",
      ca: "atura el rellotge fins al teu proper tret",
    },
    run: (session) => session.inPlay().move({ type: "pause" }),
  },
  {
    names: { en: ["resume", "continue"], es: ["continuar", "reanudar"], ca: ["continuar", "reprendre"] },
    filler: MATCH,
    takes: { en: "[N]", es: "[N]", ca: "[N]" },
    about: {
      en: "take up an unfinished match",
      es: "retoma una partida sin terminar",
      ca: "reprèn una partida sense acabar",
    },
    run: resume,
  },
  {
    names: { en: ["matches"], es: ["partidas"], ca: ["partides"] },
    about: {
      en: "list the unfinished matches",
      es: "enumera las partidas sin terminar",
      ca: "enumera les partides sense acabar",
    },
    run: listMatches,
  },
  {
    names: { en: ["resign", "surrender"], es: ["rendirse"], ca: ["rendir-se"] },
    about: { en: "give up the match", es: "da la partida por perdida", ca: "dona la partida per perduda" },
    run: resign,
  },
  {
    names: { en: ["cancel"], es: ["cancelar", "anular"], ca: ["cancel·lar", "anul·lar"] },
    filler: MATCH,
    about: {
      en: "call the match off before the first shot",
      es: "anula la partida antes del primer disparo",
      ca: "anul·la la partida abans del primer tret",
    },
    run: (session) => session.inPlay().move({ type: "cancel" }),
  },
  {
    names: REVIEW_NAMES,
    filler: MATCH,
    about: {
      en: "set the ended match's shots beside the best",
      es: "compara los disparos con los mejores, al acabar",
      ca: "compara els trets amb els millors, en acabar",
    },
    run: review,
  },
  {
    names: { en: ["rematch"], es: ["revancha"], ca: ["revenja"] },
    about: {
      en: "play the same opponent again, keeping score",
      es: "repite con el mismo rival y lleva el marcador",
      ca: "repeteix amb el mateix rival i porta el marcador",
    },
    run: rematch,
  },
  {
    names: { en: ["invite"], es: ["invitar"], ca: ["convidar", "convida"] },
    about: {
      en: "begin a match against a friend, by link or QR code",
      es: "empieza una partida con un amigo, por enlace o QR",
      ca: "comença una partida amb un amic, per enllaç o QR",
    },
    run: (session) => start(session, { opponent: "friend" }),
  },
  {
    names: { en: ["quick"], es: ["rápida"], ca: ["ràpida"] },
    filler: MATCH,
    about: {
      en: "begin a match against a stranger",
      es: "empieza una partida con quien esté esperando",
      ca: "comença una partida amb qui estigui esperant",
    },
    run: quickMatch,
  },
  {
    names: { en: ["together"], es: ["juntos", "juntas"], ca: ["junts", "juntes"] },
    about: {
      en: "begin a match for two at this terminal",
      es: "empieza una partida para dos en este terminal",
      ca: "comença una partida per a dos en aquest terminal",
    },
    implied: (line) => /^[12]$/.test(line),
    run: (session, typed) => (typed ? takeTurn(session, typed) : startTogether(session)),
  },
  {
    names: { en: ["join"], es: ["unirse"], ca: ["unir-se"] },
    takes: LINK,
    about: {
      en: "accept a friend's invite",
      es: "acepta la invitación de un amigo",
      ca: "accepta la invitació d'un amic",
    },
    implied: (line) => /^https?:\/\//i.test(line),
    run: join,
  },
  {
    names: { en: ["watch"], es: ["mirar"], ca: ["mirar", "mira"] },
    takes: LINK,
    about: { en: "follow a match", es: "sigue una partida", ca: "segueix una partida" },
    run: watch,
  },
  {
    names: { en: ["record"], es: ["acta"], ca: ["acta"] },
    takes: { en: "[FILE]", es: "[ARCHIVO]", ca: "[FITXER]" },
    about: {
      en: "save the record of the ended match",
      es: "guarda el acta de la partida terminada",
      ca: "desa l'acta de la partida acabada",
    },
    run: saveRecord,
  },
  {
    names: { en: ["name"], es: ["nombre"], ca: ["nom"] },
    takes: { en: "[NAME]", es: "[NOMBRE]", ca: "[NOM]" },
    about: {
      en: "show or change the name that others see",
      es: "muestra o cambia el nombre que ven los demás",
      ca: "mostra o canvia el nom que veuen els altres",
    },
    run: ({ context, screen }, name) =>
      showName(context, screen?.connection.server ?? context.server, name ? unquote(name) : undefined),
  },
];
