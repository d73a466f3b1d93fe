import type { Lang } from "../../words/language.ts";
import type { Question } from "../../words/rooms.ts";

const en = {
  notACode: (text: string): string =>
    `"${text}" is neither a room's code, which has six letters and digits, nor its link.`,
  notAPairing: (text: string): string => `--pairing takes swiss, round-robin or arena, not "${text}".`,
  whichServer: "If it is on another computer, add --server with its address, or give the room's link.",
  notTheHost: "This data folder did not make that room. Give the host's link in place of the code.",
  noneHosted: 'You host no room. "sobremesa room make" makes one, and "sobremesa room join CODE" joins one.',
  joinWith: (how: string): string => `Join at the link, or with: sobremesa room join ${how}`,
  startWith: (code: string): string => `Start it with: sobremesa room start ${code}`,
  hostLink: "It opens the host's controls on another device.",
  notStarted: "Waiting for the host to start",
  first: (names: string): string => `First place: ${names}`,
  points: "Points",
  record: "W-D-L",
  you: "you",
  comeBack: 'Type "standings" to come back.',
  youAreOut: "You are no longer in this room.",
  mayWatch: 'Type "watch" and a name to follow a match.',
  notPlaying: (name: string): string => `${name} is not playing now.`,
  stillIn: 'You are still in the room. Join again to go on, or run "sobremesa room leave" with its code.',
  giveName: "Give one with --name.",
  noSuchMember: (name: string): string => `Nobody in the room is called "${name}".`,
  whichMember: (name: string, names: string): string => `"${name}" could be ${names}.`,
  erased: "The room is erased.",
  ifYours: "If it is yours, ask the host for a rejoin code, and add it with --rejoin.",
  renamed: (before: string): string => `You were ${before} in this room, and keep their points.`,
  areYou: (seated: string): string =>
    `This computer is in the room as ${seated}. Is that you? If not, ${seated} keeps their place, and comes back with --name.`,
  noResult: (name: string): string => `${name} has no such match that has ended.`,
  overrule: (match: string, score: string): Question => ({
    action: "Change the result",
    title: `Change the result of ${match}?`,
    detail: `It will count as: ${score}.`,
  }),
};

export const ROOM_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    notACode: (text) =>
      `"${text}" no es el código de una sala, que tiene seis letras y cifras, ni su enlace.`,
    notAPairing: (text) => `--pairing espera swiss, round-robin o arena, no "${text}".`,
    whichServer: "Si está en otro ordenador, añade --server con su dirección, o indica el enlace de la sala.",
    notTheHost:
      "Esa sala no se creó con esta carpeta de datos. Indica el enlace de quien organiza en lugar del código.",
    noneHosted:
      'No organizas ninguna sala. "sobremesa room make" crea una, y "sobremesa room join CÓDIGO" entra en una.',
    joinWith: (how) => `Para entrar, abre el enlace o ejecuta: sobremesa room join ${how}`,
    startWith: (code) => `Para empezar: sobremesa room start ${code}`,
    hostLink: "Abre los controles de la sala en otro dispositivo.",
    notStarted: "Esperando a que empiece el torneo",
    first: (names) => `Primer puesto: ${names}`,
    points: "Puntos",
    record: "G-E-P",
    you: "tú",
    comeBack: 'Escribe "clasificación" para volver.',
    youAreOut: "Ya no estás en esta sala.",
    mayWatch: 'Escribe "mirar" y un nombre para seguir una partida.',
    notPlaying: (name) => `${name} no está jugando ahora.`,
    stillIn:
      'Sigues en la sala. Vuelve a entrar para continuar, o ejecuta "sobremesa room leave" con su código.',
    giveName: "Indica uno con --name.",
    noSuchMember: (name) => `Nadie en la sala se llama "${name}".`,
    whichMember: (name, names) => `"${name}" puede ser ${names}.`,
    erased: "Sala borrada.",
    ifYours: "Si es el tuyo, pide un código de regreso a quien organiza y añádelo con --rejoin.",
    renamed: (before) => `En esta sala eras ${before}, y conservas sus puntos.`,
    areYou: (seated) =>
      `Este ordenador está en la sala como ${seated}. ¿Eres tú? Si no, ${seated} conserva su puesto, y vuelve con --name.`,
    noResult: (name) => `${name} no tiene esa partida terminada.`,
    overrule: (match, score) => ({
      action: "Cambiar el resultado",
      title: `¿Cambiar el resultado de ${match}?`,
      detail: `Contará así: ${score}.`,
    }),
  },
  ca: {
    notACode: (text) => `"${text}" no és el codi d'una sala, que té sis lletres i xifres, ni el seu enllaç.`,
    notAPairing: (text) => `--pairing espera swiss, round-robin o arena, no "${text}".`,
    whichServer:
      "Si és en un altre ordinador, afegeix --server amb la seva adreça, o indica l'enllaç de la sala.",
    notTheHost:
      "Aquesta sala no es va crear amb aquesta carpeta de dades. Indica l'enllaç de qui organitza en lloc del codi.",
    noneHosted:
      'No organitzes cap sala. "sobremesa room make" en crea una, i "sobremesa room join CODI" entra en una.',
    joinWith: (how) => `Per entrar-hi, obre l'enllaç o executa: sobremesa room join ${how}`,
    startWith: (code) => `Per començar: sobremesa room start ${code}`,
    hostLink: "Obre els controls de la sala en un altre dispositiu.",
    notStarted: "Esperant que comenci el torneig",
    first: (names) => `Primer lloc: ${names}`,
    points: "Punts",
    record: "G-E-P",
    you: "tu",
    comeBack: 'Escriu "classificació" per tornar-hi.',
    youAreOut: "Ja no ets en aquesta sala.",
    mayWatch: 'Escriu "mirar" i un nom per seguir una partida.',
    notPlaying: (name) => `${name} no està jugant ara.`,
    stillIn:
      'Encara ets a la sala. Torna-hi a entrar per continuar, o executa "sobremesa room leave" amb el seu codi.',
    giveName: "Indica'n un amb --name.",
    noSuchMember: (name) => `Ningú de la sala es diu "${name}".`,
    whichMember: (name, names) => `"${name}" pot ser ${names}.`,
    erased: "Sala esborrada.",
    ifYours: "Si és el teu, demana un codi de retorn a qui organitza i afegeix-lo amb --rejoin.",
    renamed: (before) => `En aquesta sala eres ${before}, i en conserves els punts.`,
    areYou: (seated) =>
      `Aquest ordinador és a la sala com a ${seated}. Ets tu? Si no, ${seated} conserva el seu lloc, i torna amb --name.`,
    noResult: (name) => `${name} no té aquesta partida acabada.`,
    overrule: (match, score) => ({
      action: "Canvia el resultat",
      title: `Vols canviar el resultat de ${match}?`,
      detail: `Comptarà així: ${score}.`,
    }),
  },
};
