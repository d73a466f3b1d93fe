import type { Lang } from "../words/language.ts";

const en = {
  unknownEncoding: (name: string) => `--encoding does not know "${name}". Try windows-1252 or macintosh.`,
  noJdk: "No JDK was found: there is no javac on the PATH or in JAVA_HOME.",
  brokenJdk: (javac: string) => `No working JDK was found: ${javac} does not run.`,
  oldJdk: (version: string) => `This computer's JDK is version ${version}.`,
  getJdk: (oldest: number) =>
    `Marking needs JDK ${oldest} or later. Get one from https://adoptium.net, or on Debian or Ubuntu with "sudo apt install default-jdk".`,
  cannotWrite: (path: string, cause: string) => `${path} cannot be written: ${cause}`,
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
    noJdk: "No se ha encontrado ningún JDK: no hay javac en el PATH ni en JAVA_HOME.",
    brokenJdk: (javac) => `No se ha encontrado ningún JDK que funcione: ${javac} no arranca.`,
    oldJdk: (version) => `El JDK de este ordenador es la versión ${version}.`,
    getJdk: (oldest) =>
      `Para corregir hace falta el JDK ${oldest} o posterior. Descárgalo de https://adoptium.net o, en Debian o Ubuntu, con "sudo apt install default-jdk".`,
    cannotWrite: (path, cause) => `No se puede escribir ${path}: ${cause}`,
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
    noJdk: "No s'ha trobat cap JDK: no hi ha javac al PATH ni a JAVA_HOME.",
    brokenJdk: (javac) => `No s'ha trobat cap JDK que funcioni: ${javac} no arrenca.`,
    oldJdk: (version) => `El JDK d'aquest ordinador és la versió ${version}.`,
    getJdk: (oldest) =>
      `Per corregir cal el JDK ${oldest} o posterior. Baixa'l de https://adoptium.net o, a Debian o Ubuntu, amb "sudo apt install default-jdk".`,
    cannotWrite: (path, cause) => `No es pot escriure ${path}: ${cause}`,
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
