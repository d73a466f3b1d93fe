import type { Lang } from "../../words/language.ts";
import { plural } from "../../words/plural.ts";

const en = {
  notFound: (path: string) => `There is no file or folder ${path}.`,
  notAHandIn: (path: string) => `${path} is not a file of code, a .zip or a folder.`,
  noHandIns: (path: string) => `${path} holds no submissions: no file of code, .zip or folder.`,
  ambiguous: (path: string, names: string) =>
    `It is not clear whether ${path} is one student's work or a class's: each of ${names} could be a student's. Give each student's folder or file as a path of its own.`,
  whoseFile: (path: string, names: string) =>
    `It is not clear which of ${names} goes with ${path}. Put each student's files in a folder.`,
  found: (count: number, layouts: string) =>
    `${plural("en", count, "Found # student", "Found # students")}: ${layouts}.`,
  layouts: {
    alone: "one student's work",
    paths: "a path each",
    entries: "a folder or file each",
    classroom: "Google Classroom's download",
    moodleFolders: "Moodle's download, in folders",
    moodleFlat: "Moodle's download, flat",
  },
  leftOut: (names: string) => `Left out, as no student's work: ${names}`,
  noFiles: (kinds: string) => `Moodle's download has no file of this student's, only: ${kinds}.`,
  unreadable: (path: string, cause: string) => `${path} cannot be read: ${cause}`,
  zipFaults: {
    damaged: "it is damaged, or is not a zip.",
    password: "it has a password.",
    method: "it is compressed by a method other than Deflate or Deflate64.",
  },
  otherArchive: (path: string) => `${path} was not opened: only .zip archives are read.`,
  tooBig: (path: string, limit: number) => `${path} was not read: it is over the limit of ${limit} MB.`,
  tooDeep: (path: string, limit: number) =>
    `${path} was not read: it is past the limit of ${limit} zips nested one inside another.`,
  tooManyEntries: (path: string, limit: number) =>
    `${path} was not read: it is over the limit of ${limit} entries.`,
  tooMuch: (path: string, limit: number) =>
    `Reading stopped at ${path}: the files are over the limit of ${limit} MB in all.`,
};

export type Layout = keyof typeof en.layouts;

/** What was found at a path, and what could not be read. */
export const READING_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    notFound: (path) => `No existe el archivo o la carpeta ${path}.`,
    notAHandIn: (path) => `${path} no es un archivo de código, un .zip ni una carpeta.`,
    noHandIns: (path) => `${path} no contiene entregas: ningún archivo de código, .zip ni carpeta.`,
    ambiguous: (path, names) =>
      `No está claro si ${path} es el trabajo de un estudiante o el de una clase: ${names} podrían ser de estudiantes distintos. Indica la carpeta o el archivo de cada estudiante como una ruta aparte.`,
    whoseFile: (path, names) =>
      `No está claro cuál de ${names} va con ${path}. Pon los archivos de cada estudiante en una carpeta.`,
    found: (count, layouts) =>
      `${plural("es", count, "Se ha encontrado # estudiante", "Se han encontrado # estudiantes")}: ${layouts}.`,
    layouts: {
      alone: "un solo trabajo",
      paths: "una ruta por estudiante",
      entries: "una carpeta o un archivo por estudiante",
      classroom: "descarga de Google Classroom",
      moodleFolders: "descarga de Moodle, en carpetas",
      moodleFlat: "descarga de Moodle, sin carpetas",
    },
    leftOut: (names) => `Se omite, por no ser el trabajo de nadie: ${names}`,
    noFiles: (kinds) => `La descarga de Moodle no tiene ningún archivo de este estudiante, solo: ${kinds}.`,
    unreadable: (path, cause) => `No se puede leer ${path}: ${cause}`,
    zipFaults: {
      damaged: "está dañado, o no es un zip.",
      password: "tiene contraseña.",
      method: "está comprimido con un método que no es Deflate ni Deflate64.",
    },
    otherArchive: (path) => `No se ha abierto ${path}: solo se leen archivos comprimidos .zip.`,
    tooBig: (path, limit) => `No se ha leído ${path}: supera el límite de ${limit} MB.`,
    tooDeep: (path, limit) => `No se ha leído ${path}: supera el límite de ${limit} zips uno dentro de otro.`,
    tooManyEntries: (path, limit) => `No se ha leído ${path}: supera el límite de ${limit} entradas.`,
    tooMuch: (path, limit) =>
      `La lectura se ha detenido en ${path}: los archivos superan el límite de ${limit} MB en total.`,
  },
  ca: {
    notFound: (path) => `No existeix el fitxer o la carpeta ${path}.`,
    notAHandIn: (path) => `${path} no és un fitxer de codi, un .zip ni una carpeta.`,
    noHandIns: (path) => `${path} no conté lliuraments: cap fitxer de codi, .zip ni carpeta.`,
    ambiguous: (path, names) =>
      `No és clar si ${path} és la feina d'un estudiant o la d'una classe: ${names} podrien ser d'estudiants diferents. Indica la carpeta o el fitxer de cada estudiant com un camí a part.`,
    whoseFile: (path, names) =>
      `No és clar quin de ${names} va amb ${path}. Posa els fitxers de cada estudiant en una carpeta.`,
    found: (count, layouts) =>
      `${plural("ca", count, "S'ha trobat # estudiant", "S'han trobat # estudiants")}: ${layouts}.`,
    layouts: {
      alone: "una sola feina",
      paths: "un camí per estudiant",
      entries: "una carpeta o un fitxer per estudiant",
      classroom: "baixada de Google Classroom",
      moodleFolders: "baixada de Moodle, en carpetes",
      moodleFlat: "baixada de Moodle, sense carpetes",
    },
    leftOut: (names) => `S'omet, perquè no és la feina de ningú: ${names}`,
    noFiles: (kinds) => `La baixada de Moodle no té cap fitxer d'aquest estudiant, només: ${kinds}.`,
    unreadable: (path, cause) => `No es pot llegir ${path}: ${cause}`,
    zipFaults: {
      damaged: "està malmès, o no és un zip.",
      password: "té contrasenya.",
      method: "està comprimit amb un mètode que no és Deflate ni Deflate64.",
    },
    otherArchive: (path) => `No s'ha obert ${path}: només es llegeixen arxius .zip.`,
    tooBig: (path, limit) => `No s'ha llegit ${path}: supera el límit de ${limit} MB.`,
    tooDeep: (path, limit) =>
      `No s'ha llegit ${path}: supera el límit de ${limit} zips l'un dins de l'altre.`,
    tooManyEntries: (path, limit) => `No s'ha llegit ${path}: supera el límit de ${limit} entrades.`,
    tooMuch: (path, limit) =>
      `La lectura s'ha aturat a ${path}: els fitxers superen el límit de ${limit} MB en total.`,
  },
};
