import type { Lang } from "../words/language.ts";
import { RUNNING } from "./limits.ts";

const { memoryMB } = RUNNING;

const en = {
  notMarked: (cause: string) => `Not marked: ${cause}`,
  doesNotCompile: (error: string) => `Does not compile: ${error}`,
  moreErrors: (count: number) => `More errors from the compiler: ${count}.`,
  signature: (wanted: string, found?: string) =>
    `Expected "${wanted}", but ${found ? `found "${found}"` : "the method is missing"}.`,
  call: (call: string, cards: string, answers: string) =>
    `${call}${cards && ` with cards ${cards}`}${answers && ` and answers ${answers}`}`,
  end: "no more output",
  either: (one: string, other: string) => `${one} or ${other}`,
  differs: (line: number, expected: string, came: string) =>
    `Line ${line}: expected ${expected}, got ${came}.`,
  returned: (expected: string, came: string) => `Expected it to return ${expected}, got ${came}.`,
  ownCards: "It took no card from ItbRandomizer.nextInt, so it could not be dealt these.",
  noKing: (call: string) => `${call} can never deal a king (10, rei), because the upper bound is left out.`,
  notTheCards: (call: string) => `${call} does not give exactly the cards 1 to 10.`,
  rightDeal: "Use nextInt(1, 11) or nextInt(10) + 1.",
  exception: (thrown: string) => `It threw ${thrown}`,
  stops: {
    exit: "It called System.exit instead of returning its value",
    time: "It was stopped at the time limit, perhaps in an endless loop",
    memory: `It was stopped at the memory limit of ${memoryMB} MB`,
    output: "It was stopped at the output limit, perhaps in an endless loop",
    input: "It asked for more input than this case has",
    cards: "It was stopped for drawing cards in an endless loop",
    crash: "Java ended in the middle of it",
  },
};

export type NoteWords = typeof en;

/** What a student is told about their work. */
export const NOTE_WORDS: Record<Lang, NoteWords> = {
  en,
  es: {
    notMarked: (cause) => `Sin corregir: ${cause}`,
    doesNotCompile: (error) => `No compila: ${error}`,
    moreErrors: (count) => `Más errores del compilador: ${count}.`,
    signature: (wanted, found) =>
      `Se esperaba "${wanted}", pero ${found ? `hay "${found}"` : "falta el método"}.`,
    call: (call, cards, answers) =>
      `${call}${cards && ` con las cartas ${cards}`}${answers && ` y las respuestas ${answers}`}`,
    end: "el final de la salida",
    either: (one, other) => `${one} o ${other}`,
    differs: (line, expected, came) => `Línea ${line}: se esperaba ${expected} y ha llegado ${came}.`,
    returned: (expected, came) => `Debía devolver ${expected} y ha devuelto ${came}.`,
    ownCards: "No ha pedido ninguna carta a ItbRandomizer.nextInt, así que no ha podido recibir estas.",
    noKing: (call) => `${call} nunca puede dar un rey (10, rei), porque el límite superior queda fuera.`,
    notTheCards: (call) => `${call} no da exactamente las cartas del 1 al 10.`,
    rightDeal: "Usa nextInt(1, 11) o nextInt(10) + 1.",
    exception: (thrown) => `Ha lanzado ${thrown}`,
    stops: {
      exit: "Ha llamado a System.exit en vez de devolver su valor",
      time: "Se ha detenido en el límite de tiempo, quizá en un bucle infinito",
      memory: `Se ha detenido en el límite de memoria de ${memoryMB} MB`,
      output: "Se ha detenido en el límite de salida, quizá en un bucle infinito",
      input: "Ha pedido más respuestas de las que tiene este caso",
      cards: "Se ha detenido por sacar cartas en un bucle infinito",
      crash: "Java ha terminado a medias",
    },
  },
  ca: {
    notMarked: (cause) => `Sense corregir: ${cause}`,
    doesNotCompile: (error) => `No compila: ${error}`,
    moreErrors: (count) => `Més errors del compilador: ${count}.`,
    signature: (wanted, found) =>
      `S'esperava "${wanted}", però ${found ? `hi ha "${found}"` : "falta el mètode"}.`,
    call: (call, cards, answers) =>
      `${call}${cards && ` amb les cartes ${cards}`}${answers && ` i les respostes ${answers}`}`,
    end: "el final de la sortida",
    either: (one, other) => `${one} o ${other}`,
    differs: (line, expected, came) => `Línia ${line}: s'esperava ${expected} i ha arribat ${came}.`,
    returned: (expected, came) => `Havia de retornar ${expected} i ha retornat ${came}.`,
    ownCards: "No ha demanat cap carta a ItbRandomizer.nextInt, i per això no ha pogut rebre aquestes.",
    noKing: (call) => `${call} no pot donar mai un rei (10), perquè el límit superior en queda fora.`,
    notTheCards: (call) => `${call} no dona exactament les cartes de l'1 al 10.`,
    rightDeal: "Fes servir nextInt(1, 11) o nextInt(10) + 1.",
    exception: (thrown) => `Ha llançat ${thrown}`,
    stops: {
      exit: "Ha cridat System.exit en comptes de retornar el seu valor",
      time: "S'ha aturat al límit de temps, potser en un bucle infinit",
      memory: `S'ha aturat al límit de memòria de ${memoryMB} MB`,
      output: "S'ha aturat al límit de sortida, potser en un bucle infinit",
      input: "Ha demanat més respostes de les que té aquest cas",
      cards: "S'ha aturat per treure cartes en un bucle infinit",
      crash: "Java ha acabat a mitges",
    },
  },
};
