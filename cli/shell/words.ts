import type { Lang } from "../../engine/language.ts";

const en = {
  logIsAt: (path: string): string => `Log: ${path}`,
  logNotWritten: (cause: string): string => `The log file cannot be written: ${cause}`,
  folderUnusable: (path: string, cause: string): string =>
    `The data folder ${path} cannot be used (${cause}). Choose another with --data.`,
  folderTooNew: (path: string): string =>
    `A later version of Sobremesa wrote ${path}. Upgrade, or choose another folder with --data.`,
  serverNotStarted: (path: string, cause: string): string =>
    `The server for ${path} does not start (see server-errors.log there): ${cause}`,
  portHeld: (port: number): string => `port ${port} is held by a program that does not answer.`,
  noServer: (origin: string): string => `No Sobremesa server answers at ${origin}.`,
  reconnecting: "Connection lost. Reconnecting…",
  reconnected: "Connected again.",
  connected: "connected",
  disconnected: "disconnected",
  unknownCommand: (word: string): string => `"${word}" is not a command.`,
  didYouMean: (word: string): string => `Did you mean "${word}"?`,
  typeHelp: 'Type "help" for the commands.',
  takesNothing: (word: string): string => `Type "${word}" on its own.`,
  lineTooLong: (limit: number): string => `A line has at most ${limit} characters.`,
  notALink: "That is not a match's link, which looks like https://host/battleship/?match=…",
  notAnAddress: (text: string): string =>
    `--server takes an address such as https://games.example.org, not "${text}".`,
  notALanguage: (text: string): string => `--lang takes en, es or ca, not "${text}".`,
  notANumber: (what: string, text: string): string => `${what} takes a whole number, not "${text}".`,
};

export const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    logIsAt: (path) => `Registro: ${path}`,
    logNotWritten: (cause) => `No se puede escribir el archivo de registro: ${cause}`,
    folderUnusable: (path, cause) =>
      `No se puede usar la carpeta de datos ${path} (${cause}). Elige otra con --data.`,
    folderTooNew: (path) =>
      `${path} es de una versión posterior de Sobremesa. Actualiza, o elige otra carpeta con --data.`,
    serverNotStarted: (path, cause) =>
      `El servidor de ${path} no arranca (mira allí server-errors.log): ${cause}`,
    portHeld: (port) => `el puerto ${port} está ocupado por un programa que no responde.`,
    noServer: (origin) => `Ningún servidor de Sobremesa responde en ${origin}.`,
    reconnecting: "Conexión perdida. Reconectando…",
    reconnected: "Conexión recuperada.",
    connected: "en línea",
    disconnected: "sin conexión",
    unknownCommand: (word) => `"${word}" no es un comando.`,
    didYouMean: (word) => `¿Querías decir "${word}"?`,
    typeHelp: 'Escribe "ayuda" para ver los comandos.',
    takesNothing: (word) => `Escribe "${word}" sin nada más.`,
    lineTooLong: (limit) => `Una línea tiene como máximo ${limit} caracteres.`,
    notALink: "Eso no es el enlace de una partida, que tiene la forma https://servidor/battleship/?match=…",
    notAnAddress: (text) => `--server espera una dirección como https://juegos.example.org, no "${text}".`,
    notALanguage: (text) => `--lang espera en, es o ca, no "${text}".`,
    notANumber: (what, text) => `${what} espera un número entero, no "${text}".`,
  },
  ca: {
    logIsAt: (path) => `Registre: ${path}`,
    logNotWritten: (cause) => `No es pot escriure el fitxer de registre: ${cause}`,
    folderUnusable: (path, cause) =>
      `No es pot fer servir la carpeta de dades ${path} (${cause}). Tria'n una altra amb --data.`,
    folderTooNew: (path) =>
      `${path} és d'una versió posterior de Sobremesa. Actualitza, o tria una altra carpeta amb --data.`,
    serverNotStarted: (path, cause) =>
      `El servidor de ${path} no s'engega (mira-hi server-errors.log): ${cause}`,
    portHeld: (port) => `el port ${port} està ocupat per un programa que no respon.`,
    noServer: (origin) => `Cap servidor de Sobremesa respon a ${origin}.`,
    reconnecting: "S'ha perdut la connexió. Reconnectant…",
    reconnected: "Connexió recuperada.",
    connected: "en línia",
    disconnected: "sense connexió",
    unknownCommand: (word) => `"${word}" no és cap ordre.`,
    didYouMean: (word) => `Volies dir "${word}"?`,
    typeHelp: 'Escriu "ajuda" per veure les ordres.',
    takesNothing: (word) => `Escriu "${word}" sense res més.`,
    lineTooLong: (limit) => `Una línia té com a màxim ${limit} caràcters.`,
    notALink: "Això no és l'enllaç d'una partida, que té la forma https://servidor/battleship/?match=…",
    notAnAddress: (text) => `--server espera una adreça com https://jocs.example.org, no "${text}".`,
    notALanguage: (text) => `--lang espera en, es o ca, no "${text}".`,
    notANumber: (what, text) => `${what} espera un nombre enter, no "${text}".`,
  },
};
