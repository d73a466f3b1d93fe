import type { Lang } from "../../words/language.ts";

const en = {
  cannotRead: (path: string, cause: string) => `${path} cannot be read: ${cause}`,
  notUtf8: (path: string) =>
    `${path} is not UTF-8. Download it from Moodle again, or name its encoding, as in --encoding windows-1252.`,
  notAWorksheet: (path: string) =>
    `${path} is not Moodle's grading worksheet, in English, Spanish or Catalan: it must be a CSV with the columns "Identifier", "Grade" and "Last modified (grade)".`,
  noMaximum: (path: string) => `${path} has no column "Maximum grade". Download it from Moodle again.`,
  byScale: (path: string) => `${path} is graded on a scale. In Moodle, set the assignment's grade to points.`,
  badLine: (path: string, line: number) =>
    `${path}:${line}: this is not a participant's row as Moodle writes it. Download the worksheet again.`,
  badMaximum: (path: string, line: number, text: string) =>
    `${path}:${line}: the maximum grade must be a number above 0, and is "${text}".`,
  nobodyInIt: (path: string) => `None of these students is in ${path}. Is it another assignment's worksheet?`,
  written: (filled: number, rows: number, path: string) =>
    `Rows filled: ${filled} of ${rows}. Upload to Moodle: ${path}`,
  remarks: {
    missing: "Handed nothing in",
    unmarked: "Not marked, so left as they were",
    several: "More than one hand-in, so left as they were",
    locked: "Locked in Moodle, so left as they were",
    replaced: "Had another grade, which the upload will replace",
    noRow: "No row of their own in the worksheet",
  },
  brokenRules: "Rules broken",
  rulesColumn: "Rules",
  rules: { package: "package", tag: "tag" },
  asked: {
    package: (rule: string) => `package: the class is not in the package ${rule}. It costs no points.`,
    tag: (tag: string) => `tag: the git repository has no tag ${tag}. It costs no points.`,
  },
  alike: "The same code but for package, comments, layout and names. It costs no points:",
};

export type Remark = keyof typeof en.remarks;

/** What only the teacher is told. */
export const GRADEBOOK_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    cannotRead: (path, cause) => `No se puede leer ${path}: ${cause}`,
    notUtf8: (path) =>
      `${path} no está en UTF-8. Descárgala otra vez de Moodle o indica su codificación, como en --encoding windows-1252.`,
    notAWorksheet: (path) =>
      `${path} no es la hoja de calificaciones de Moodle, en inglés, español o catalán: debe ser un CSV con las columnas "Identificador", "Calificación" y "Última modificación (calificación)".`,
    noMaximum: (path) => `${path} no tiene la columna "Calificación máxima". Descárgala otra vez de Moodle.`,
    byScale: (path) =>
      `${path} se califica con una escala. En Moodle, pon la calificación de la tarea en puntos.`,
    badLine: (path, line) =>
      `${path}:${line}: no es la fila de un participante tal como la escribe Moodle. Descarga otra vez la hoja.`,
    badMaximum: (path, line, text) =>
      `${path}:${line}: la calificación máxima debe ser un número mayor que 0, y es "${text}".`,
    nobodyInIt: (path) => `Ninguno de estos estudiantes está en ${path}. ¿Es la hoja de otra tarea?`,
    written: (filled, rows, path) => `Filas rellenadas: ${filled} de ${rows}. Sube a Moodle: ${path}`,
    remarks: {
      missing: "No han entregado nada",
      unmarked: "Sin corregir, así que quedan como estaban",
      several: "Con más de una entrega, así que quedan como estaban",
      locked: "Con la calificación bloqueada en Moodle, así que quedan como estaban",
      replaced: "Tenían otra calificación, que se sustituirá al subir la hoja",
      noRow: "Sin fila propia en la hoja",
    },
    brokenRules: "Normas incumplidas",
    rulesColumn: "Normas",
    rules: { package: "paquete", tag: "etiqueta" },
    asked: {
      package: (rule) => `paquete: la clase no está en el paquete ${rule}. No resta puntos.`,
      tag: (tag) => `etiqueta: el repositorio git no tiene la etiqueta ${tag}. No resta puntos.`,
    },
    alike:
      "El mismo código salvo por el paquete, los comentarios, el formato y los nombres. No resta puntos:",
  },
  ca: {
    cannotRead: (path, cause) => `No es pot llegir ${path}: ${cause}`,
    notUtf8: (path) =>
      `${path} no és en UTF-8. Torna a baixar-lo de Moodle o indica'n la codificació, com a --encoding windows-1252.`,
    notAWorksheet: (path) =>
      `${path} no és el full de qualificacions de Moodle, en anglès, castellà o català: ha de ser un CSV amb les columnes "Identificador", "Qualificació" i "Darrera modificació (qualificació)".`,
    noMaximum: (path) => `${path} no té la columna "Qualificació màxima". Torna a baixar-lo de Moodle.`,
    byScale: (path) =>
      `${path} es qualifica amb una escala. A Moodle, posa la qualificació de la tasca en punts.`,
    badLine: (path, line) =>
      `${path}:${line}: no és la fila d'un participant tal com l'escriu Moodle. Torna a baixar el full.`,
    badMaximum: (path, line, text) =>
      `${path}:${line}: la qualificació màxima ha de ser un nombre més gran que 0, i és "${text}".`,
    nobodyInIt: (path) => `Cap d'aquests estudiants no és a ${path}. És el full d'una altra tasca?`,
    written: (filled, rows, path) => `Files omplertes: ${filled} de ${rows}. Puja a Moodle: ${path}`,
    remarks: {
      missing: "No han lliurat res",
      unmarked: "Sense corregir, i per això queden com estaven",
      several: "Amb més d'un lliurament, i per això queden com estaven",
      locked: "Amb la qualificació bloquejada a Moodle, i per això queden com estaven",
      replaced: "Tenien una altra qualificació, que se substituirà en pujar el full",
      noRow: "Sense fila pròpia al full",
    },
    brokenRules: "Normes incomplertes",
    rulesColumn: "Normes",
    rules: { package: "paquet", tag: "etiqueta" },
    asked: {
      package: (rule) => `paquet: la classe no és al paquet ${rule}. No resta punts.`,
      tag: (tag) => `etiqueta: el repositori git no té l'etiqueta ${tag}. No resta punts.`,
    },
    alike: "El mateix codi tret del paquet, els comentaris, el format i els noms. No resta punts:",
  },
};
