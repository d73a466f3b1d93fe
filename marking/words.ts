import type { Lang } from "../words/language.ts";

const en = {
  notFound: (path: string) => `There is no file or folder ${path}.`,
  notASubmission: (path: string) => `${path} is not a .java file, a .zip or a folder.`,
  wholeClass: (path: string) => `${path} holds a whole class. Unzip it, and give its folder.`,
  emptyFolder: (path: string) => `${path} holds no submissions: no .java file, .zip or folder.`,
  leftOut: (names: string) => `Left out, as not a .java file, a .zip or a folder: ${names}`,
  unknownEncoding: (name: string) => `--encoding does not know "${name}". Try windows-1252 or macintosh.`,
  noJdk: "No JDK was found: there is no javac on the PATH or in JAVA_HOME.",
  brokenJdk: (javac: string) => `No working JDK was found: ${javac} does not run.`,
  oldJdk: (version: string) => `This computer's JDK is version ${version}.`,
  getJdk: (oldest: number) =>
    `Marking needs JDK ${oldest} or later. Get one from https://adoptium.net, or on Debian or Ubuntu with "sudo apt install default-jdk".`,
  cannotWrite: (path: string, cause: string) => `${path} cannot be written: ${cause}`,
  progress: (done: number, total: number) => `Marked ${done} of ${total}`,
  student: "Student",
  total: "Total",
  outOf: "(out of)",
  notes: "Notes",
};

/** What the command says to whoever runs it. */
export const MARKING_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    notFound: (path) => `No existe el archivo o la carpeta ${path}.`,
    notASubmission: (path) => `${path} no es un archivo .java, un .zip ni una carpeta.`,
    wholeClass: (path) => `${path} contiene toda una clase. Descomprímelo e indica su carpeta.`,
    emptyFolder: (path) => `${path} no contiene entregas: ningún archivo .java, .zip ni carpeta.`,
    leftOut: (names) => `Se omite, por no ser un archivo .java, un .zip ni una carpeta: ${names}`,
    unknownEncoding: (name) => `--encoding no conoce "${name}". Prueba windows-1252 o macintosh.`,
    noJdk: "No se ha encontrado ningún JDK: no hay javac en el PATH ni en JAVA_HOME.",
    brokenJdk: (javac) => `No se ha encontrado ningún JDK que funcione: ${javac} no arranca.`,
    oldJdk: (version) => `El JDK de este ordenador es la versión ${version}.`,
    getJdk: (oldest) =>
      `Para corregir hace falta el JDK ${oldest} o posterior. Descárgalo de https://adoptium.net o, en Debian o Ubuntu, con "sudo apt install default-jdk".`,
    cannotWrite: (path, cause) => `No se puede escribir ${path}: ${cause}`,
    progress: (done, total) => `Corregidas ${done} de ${total}`,
    student: "Estudiante",
    total: "Total",
    outOf: "(sobre)",
    notes: "Observaciones",
  },
  ca: {
    notFound: (path) => `No existeix el fitxer o la carpeta ${path}.`,
    notASubmission: (path) => `${path} no és un fitxer .java, un .zip ni una carpeta.`,
    wholeClass: (path) => `${path} conté tota una classe. Descomprimeix-lo i indica'n la carpeta.`,
    emptyFolder: (path) => `${path} no conté lliuraments: cap fitxer .java, .zip ni carpeta.`,
    leftOut: (names) => `S'omet, perquè no és un fitxer .java, un .zip ni una carpeta: ${names}`,
    unknownEncoding: (name) => `--encoding no coneix "${name}". Prova windows-1252 o macintosh.`,
    noJdk: "No s'ha trobat cap JDK: no hi ha javac al PATH ni a JAVA_HOME.",
    brokenJdk: (javac) => `No s'ha trobat cap JDK que funcioni: ${javac} no arrenca.`,
    oldJdk: (version) => `El JDK d'aquest ordinador és la versió ${version}.`,
    getJdk: (oldest) =>
      `Per corregir cal el JDK ${oldest} o posterior. Baixa'l de https://adoptium.net o, a Debian o Ubuntu, amb "sudo apt install default-jdk".`,
    cannotWrite: (path, cause) => `No es pot escriure ${path}: ${cause}`,
    progress: (done, total) => `Corregits ${done} de ${total}`,
    student: "Estudiant",
    total: "Total",
    outOf: "(sobre)",
    notes: "Observacions",
  },
};
