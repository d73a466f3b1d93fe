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
    `Damaged: ${files}. Quit sobremesa, restore that from a copy or move it out of the data folder with its -wal and -shm files, and start again. Nothing has been deleted.`,
  damagedWithin: (folder: string): string =>
    `A database in ${folder} is damaged. Quit sobremesa and restore that folder from a copy, or choose another with --data. Nothing has been deleted.`,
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
      `Hay daños en ${files}. Cierra sobremesa, restáuralo de una copia o sácalo de la carpeta de datos con sus archivos -wal y -shm, y vuelve a arrancar. No se ha borrado nada.`,
    damagedWithin: (folder) =>
      `Hay una base de datos dañada en ${folder}. Cierra sobremesa y restaura esa carpeta de una copia, o elige otra con --data. No se ha borrado nada.`,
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
      `Hi ha danys a ${files}. Tanca sobremesa, restaura-ho d'una còpia o treu-ho de la carpeta de dades amb els seus fitxers -wal i -shm, i torna a engegar. No s'ha esborrat res.`,
    damagedWithin: (folder) =>
      `Hi ha una base de dades malmesa a ${folder}. Tanca sobremesa i restaura aquesta carpeta d'una còpia, o tria'n una altra amb --data. No s'ha esborrat res.`,
    lockHeld: (path) =>
      `${path} és d'un servidor que no respon. Si no hi ha cap altre sobremesa en marxa, esborra'l.`,
  },
};

/** What is wrong, where, and what to do. */
export function explain(trouble: Trouble, folder: string, lang: Lang): string {
  const words = SERVER_WORDS[lang];
  if (trouble.kind === "disk full") return words.diskFull(folder);
  const { files } = trouble;
  return files.length > 0 ? words.damaged(files.join(", ")) : words.damagedWithin(join(folder, "server"));
}
