import { join } from "node:path";
import type { Lang } from "../words/language.ts";
import type { Trouble } from "./plan.ts";

const en = {
  serverNotStarted: (path: string, cause: string): string =>
    `The server for ${path} does not start (see server-errors.log there): ${cause}`,
  portHeld: (port: number): string => `port ${port} is held by a program that does not answer.`,
  diskFull: (folder: string): string =>
    `The disk that holds ${folder} is full, so moves and new matches are refused. Free some space, and play goes on. Nothing has been deleted.`,
  damaged: (files: string): string =>
    `Damaged: ${files}. Quit sobremesa, move that out of the data folder with its -wal and -shm files, and start again. Or restore a backup into an empty folder. Nothing has been deleted.`,
  damagedWithin: (folder: string): string =>
    `A database in ${folder} is damaged. Quit sobremesa and choose another folder with --data, where you can restore a backup. Nothing has been deleted.`,
  lockHeld: (path: string): string =>
    `${path} is held by a server that does not answer. If no other sobremesa is running, remove it.`,
};

export const SERVER_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    serverNotStarted: (path, cause) =>
      `El servidor de ${path} no arranca (mira allí server-errors.log): ${cause}`,
    portHeld: (port) => `el puerto ${port} está ocupado por un programa que no responde.`,
    diskFull: (folder) =>
      `El disco que contiene ${folder} está lleno, así que se rechazan las jugadas y las partidas nuevas. Libera espacio y el juego seguirá. No se ha borrado nada.`,
    damaged: (files) =>
      `Hay daños en ${files}. Cierra sobremesa, sácalo de la carpeta de datos con sus archivos -wal y -shm, y vuelve a arrancar. O restaura una copia en una carpeta vacía. No se ha borrado nada.`,
    damagedWithin: (folder) =>
      `Hay una base de datos dañada en ${folder}. Cierra sobremesa y elige otra carpeta con --data, donde puedes restaurar una copia. No se ha borrado nada.`,
    lockHeld: (path) =>
      `${path} es de un servidor que no responde. Si no hay otro sobremesa en marcha, bórralo.`,
  },
  ca: {
    serverNotStarted: (path, cause) =>
      `El servidor de ${path} no s'engega (mira-hi server-errors.log): ${cause}`,
    portHeld: (port) => `el port ${port} està ocupat per un programa que no respon.`,
    diskFull: (folder) =>
      `El disc que conté ${folder} és ple, de manera que es rebutgen les jugades i les partides noves. Allibera espai i el joc continuarà. No s'ha esborrat res.`,
    damaged: (files) =>
      `Hi ha danys a ${files}. Tanca sobremesa, treu-ho de la carpeta de dades amb els seus fitxers -wal i -shm, i torna a engegar. O restaura una còpia en una carpeta buida. No s'ha esborrat res.`,
    damagedWithin: (folder) =>
      `Hi ha una base de dades malmesa a ${folder}. Tanca sobremesa i tria una altra carpeta amb --data, on pots restaurar una còpia. No s'ha esborrat res.`,
    lockHeld: (path) =>
      `${path} és d'un servidor que no respon. Si no hi ha cap altre sobremesa en marxa, esborra'l.`,
  },
};

const backupEn = {
  backedUp: (folder: string, file: string): string =>
    `${folder} is saved in ${file}. Keep it private: it holds names and tokens.`,
  restored: (folder: string, time: string): string => `${folder} is restored, as of ${time}.`,
  notBackedUp: (cause: string): string => `No backup was made. ${cause}`,
  notRestored: (cause: string): string => `Nothing was restored. ${cause}`,
  fileExists: (file: string): string => `${file} already exists. Choose another name.`,
  nothingToBackUp: (folder: string): string =>
    `There is nothing in ${folder}. Name the data folder with --data.`,
  underWay: (folder: string): string =>
    `A backup or a restore of ${folder} is under way. Try again in a moment.`,
  neverStill: (folder: string): string =>
    `Another program keeps writing to ${folder}. Quit it, and try again.`,
  notEmpty: (folder: string): string =>
    `${folder} is not empty, and nothing is ever overwritten. Move it away, or choose another folder with --data.`,
  damaged: (file: string): string => `${file} is damaged, incomplete or not a backup.`,
  tooNew: (file: string): string => `A later version of Sobremesa made ${file}. Upgrade first.`,
  onlyLocal:
    "Backups are of this computer's data folder. Run this on the server's computer, without --server.",
};

export const BACKUP_WORDS: Record<Lang, typeof backupEn> = {
  en: backupEn,
  es: {
    backedUp: (folder, file) =>
      `${folder} se ha guardado en ${file}. No lo compartas: contiene nombres y tokens.`,
    restored: (folder, time) => `Se ha restaurado ${folder}, con fecha de ${time}.`,
    notBackedUp: (cause) => `No se ha hecho la copia. ${cause}`,
    notRestored: (cause) => `No se ha restaurado nada. ${cause}`,
    fileExists: (file) => `${file} ya existe. Elige otro nombre.`,
    nothingToBackUp: (folder) => `No hay nada en ${folder}. Indica la carpeta de datos con --data.`,
    underWay: (folder) => `Ya se está copiando o restaurando ${folder}. Vuelve a probar en un momento.`,
    neverStill: (folder) => `Otro programa no para de escribir en ${folder}. Ciérralo y vuelve a probar.`,
    notEmpty: (folder) =>
      `La carpeta ${folder} no está vacía, y nunca se sobrescribe nada. Muévela, o elige otra con --data.`,
    damaged: (file) => `${file} está dañado, está incompleto o no es una copia de seguridad.`,
    tooNew: (file) => `${file} es de una versión posterior de Sobremesa. Actualiza antes.`,
    onlyLocal:
      "Las copias son de la carpeta de datos de este ordenador. Ejecútalo en el del servidor, sin --server.",
  },
  ca: {
    backedUp: (folder, file) => `${folder} s'ha desat a ${file}. No el comparteixis: conté noms i tokens.`,
    restored: (folder, time) => `S'ha restaurat ${folder}, amb data de ${time}.`,
    notBackedUp: (cause) => `No s'ha fet la còpia. ${cause}`,
    notRestored: (cause) => `No s'ha restaurat res. ${cause}`,
    fileExists: (file) => `${file} ja existeix. Tria un altre nom.`,
    nothingToBackUp: (folder) => `No hi ha res a ${folder}. Indica la carpeta de dades amb --data.`,
    underWay: (folder) => `Ja s'està copiant o restaurant ${folder}. Torna-ho a provar d'aquí a un moment.`,
    neverStill: (folder) => `Un altre programa no para d'escriure a ${folder}. Tanca'l i torna-ho a provar.`,
    notEmpty: (folder) =>
      `La carpeta ${folder} no és buida, i mai no se sobreescriu res. Mou-la, o tria'n una altra amb --data.`,
    damaged: (file) => `${file} està malmès, és incomplet o no és una còpia de seguretat.`,
    tooNew: (file) => `${file} és d'una versió posterior de Sobremesa. Actualitza abans.`,
    onlyLocal:
      "Les còpies són de la carpeta de dades d'aquest ordinador. Executa-ho al del servidor, sense --server.",
  },
};

/** What is wrong, where, and what to do. */
export function explain(trouble: Trouble, folder: string, lang: Lang): string {
  const words = SERVER_WORDS[lang];
  if (trouble.kind === "disk full") return words.diskFull(folder);
  const { files } = trouble;
  return files.length > 0 ? words.damaged(files.join(", ")) : words.damagedWithin(join(folder, "server"));
}
