import type { Lang } from "../words/language.ts";
import { plural } from "../words/plural.ts";

const en = {
  crash: (how: string) => `It ended before it answered (exit: ${how}). A bot runs until its input ends.`,
  notStarted: (cause: string) => `It could not be started: ${cause}`,
  timeout: (ms: number) =>
    `No answer in ${ms} ms. The usual cause is forgetting to flush: end each answer with a newline, and flush it.`,
  flood: (kb: number) => `It flooded its output with more than ${kb} KB. Notes belong on standard error.`,
  unasked:
    "It wrote a line that was not asked for. Answer once to each question; notes belong on standard error.",
  unread: "It does not read its input.",
  unreadable: "Its answer cannot be read. Notes belong on standard error.",
  aLayout: "one line of straight ships, such as A1-A5 C1-F1, or random",
  cells: (count: number) =>
    plural(
      "en",
      count,
      "one cell not yet fired at, such as B7",
      "# different cells not yet fired at, on one line",
    ),
  labels: { asked: "Asked", sent: "Sent", expected: "Expected", stderr: "Standard error" },
  nothing: "(nothing)",
};

export const FAULT_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    crash: (how) =>
      `Ha terminado sin responder (salida: ${how}). Un bot sigue hasta que se acaba su entrada.`,
    notStarted: (cause) => `No se ha podido iniciar: ${cause}`,
    timeout: (ms) =>
      `Sin respuesta en ${ms} ms. Lo habitual es olvidar el flush: acaba cada respuesta con un salto de línea y vacía el búfer.`,
    flood: (kb) => `Ha inundado su salida con más de ${kb} KB. Las notas van a la salida de error.`,
    unasked:
      "Ha escrito una línea que no se le pedía. Responde una vez a cada pregunta; las notas van a la salida de error.",
    unread: "No lee su entrada.",
    unreadable: "Su respuesta no se entiende. Las notas van a la salida de error.",
    aLayout: "una línea de barcos rectos, como A1-A5 C1-F1, o random",
    cells: (count) =>
      plural(
        "es",
        count,
        "una casilla sin disparar, como B7",
        "# casillas distintas sin disparar, en una línea",
      ),
    labels: { asked: "Pregunta", sent: "Respuesta", expected: "Se esperaba", stderr: "Salida de error" },
    nothing: "(nada)",
  },
  ca: {
    crash: (how) =>
      `Ha acabat sense respondre (sortida: ${how}). Un bot continua fins que se li acaba l'entrada.`,
    notStarted: (cause) => `No s'ha pogut iniciar: ${cause}`,
    timeout: (ms) =>
      `Cap resposta en ${ms} ms. El més habitual és oblidar el flush: acaba cada resposta amb un salt de línia i buida el búfer.`,
    flood: (kb) => `Ha inundat la sortida amb més de ${kb} KB. Les notes van a la sortida d'error.`,
    unasked:
      "Ha escrit una línia que no se li demanava. Respon un cop a cada pregunta; les notes van a la sortida d'error.",
    unread: "No llegeix l'entrada.",
    unreadable: "La resposta no s'entén. Les notes van a la sortida d'error.",
    aLayout: "una línia de vaixells rectes, com ara A1-A5 C1-F1, o random",
    cells: (count) =>
      plural(
        "ca",
        count,
        "una casella sense disparar, com ara B7",
        "# caselles diferents sense disparar, en una línia",
      ),
    labels: { asked: "Pregunta", sent: "Resposta", expected: "S'esperava", stderr: "Sortida d'error" },
    nothing: "(res)",
  },
};
