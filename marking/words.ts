import type { Lang } from "../words/language.ts";
import { localDecimal, NO_FIGURE } from "../words/numbers.ts";

/** Points as they are shown, to the hundredth. */
export function figureOf(points: number | null | undefined, lang: Lang): string {
  return typeof points === "number" ? localDecimal(Number(points.toFixed(2)), lang) : NO_FIGURE;
}

const en = {
  unknownEncoding: (name: string) => `--encoding does not know "${name}". Try windows-1252 or macintosh.`,
  cannotWrite: (path: string, cause: string) => `${path} cannot be written: ${cause}`,
  reported: (folder: string) => `The reports are in ${folder}.`,
  progress: (done: number, total: number) => `Marked ${done} of ${total}`,
  partial: (done: number, total: number) =>
    `Interrupted: these marks are partial. Finished: ${done} of ${total}.`,
  unfinished: "Marking was interrupted before this work was finished.",
  notMarkedCount: (count: number, total: number) => `Not marked: ${count} of ${total}.`,
  noMark: "not marked",
  student: "Student",
  total: "Total",
  outOf: "(out of)",
  notes: "Notes",
};

/** What the command says to whoever runs it. */
export const MARKING_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    unknownEncoding: (name) => `--encoding no conoce "${name}". Prueba windows-1252 o macintosh.`,
    cannotWrite: (path, cause) => `No se puede escribir ${path}: ${cause}`,
    reported: (folder) => `Los informes están en ${folder}.`,
    progress: (done, total) => `Corregidas ${done} de ${total}`,
    partial: (done, total) => `Interrumpido: estas notas son parciales. Terminadas: ${done} de ${total}.`,
    unfinished: "La corrección se ha interrumpido antes de terminar este trabajo.",
    notMarkedCount: (count, total) => `Sin corregir: ${count} de ${total}.`,
    noMark: "sin corregir",
    student: "Estudiante",
    total: "Total",
    outOf: "(sobre)",
    notes: "Observaciones",
  },
  ca: {
    unknownEncoding: (name) => `--encoding no coneix "${name}". Prova windows-1252 o macintosh.`,
    cannotWrite: (path, cause) => `No es pot escriure ${path}: ${cause}`,
    reported: (folder) => `Els informes són a ${folder}.`,
    progress: (done, total) => `Corregits ${done} de ${total}`,
    partial: (done, total) => `Interromput: aquestes notes són parcials. Acabats: ${done} de ${total}.`,
    unfinished: "La correcció s'ha interromput abans d'acabar aquesta feina.",
    notMarkedCount: (count, total) => `Sense corregir: ${count} de ${total}.`,
    noMark: "sense corregir",
    student: "Estudiant",
    total: "Total",
    outOf: "(sobre)",
    notes: "Observacions",
  },
};
