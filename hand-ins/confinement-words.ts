import type { Lang } from "../words/language.ts";

const aside = (text?: string): string => (text ? ` (${text})` : "");

const en = {
  noJdk: "No JDK was found: there is no javac on the PATH or in JAVA_HOME.",
  brokenJdk: (javac: string) => `No working JDK was found: ${javac} does not run.`,
  oldJdk: (version: string) => `This computer's JDK is version ${version}.`,
  getJdk: (oldest: number) =>
    `Java code needs JDK ${oldest} or later. Get one from https://adoptium.net, or on Debian or Ubuntu with "sudo apt install default-jdk".`,
  newer: (place: string, needed: number, own: number) =>
    `${place} is written for Java ${needed}, and this computer's JDK is version ${own}. Get a newer one from https://adoptium.net.`,
  uses: (place: string, member: string) => `${place} uses ${member}`,
  refused: (uses: string) =>
    `${uses}. Confined code may not. Read it first: --trust runs it with your rights.`,
  noSandbox: (name: string, trouble?: string) =>
    `${name} was not run, because this computer cannot confine it${aside(trouble)}. That takes bubblewrap on Linux ("sudo apt install bubblewrap") or in Windows's WSL, or sandbox-exec on macOS. --trust runs it with your rights.`,
  noPython: (name: string) =>
    `${name} needs Python 3, which was not found. Get it from https://www.python.org.`,
  noMain: (name: string) => `${name} has no main class to start.`,
  uncompiled: (errors: string) => `Does not compile: ${errors}`,
  tooBig: (name: string, limit: number) => `${name} is over the limit of ${limit} MB.`,
};

export const CONFINEMENT_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    noJdk: "No se ha encontrado ningún JDK: no hay javac en el PATH ni en JAVA_HOME.",
    brokenJdk: (javac) => `No se ha encontrado ningún JDK que funcione: ${javac} no arranca.`,
    oldJdk: (version) => `El JDK de este ordenador es la versión ${version}.`,
    getJdk: (oldest) =>
      `El código Java necesita el JDK ${oldest} o posterior. Descárgalo de https://adoptium.net o, en Debian o Ubuntu, con "sudo apt install default-jdk".`,
    newer: (place, needed, own) =>
      `${place} está escrito para Java ${needed}, y el JDK de este ordenador es la versión ${own}. Descarga uno más reciente de https://adoptium.net.`,
    uses: (place, member) => `${place} usa ${member}`,
    refused: (uses) =>
      `${uses}. El código confinado no puede hacerlo. Léelo antes: --trust lo ejecuta con tus permisos.`,
    noSandbox: (name, trouble) =>
      `No se ha ejecutado ${name}, porque este ordenador no puede confinarlo${aside(trouble)}. Hace falta bubblewrap en Linux ("sudo apt install bubblewrap") o en el WSL de Windows, o sandbox-exec en macOS. --trust lo ejecuta con tus permisos.`,
    noPython: (name) =>
      `${name} necesita Python 3, que no se ha encontrado. Descárgalo de https://www.python.org.`,
    noMain: (name) => `${name} no tiene una clase principal que arrancar.`,
    uncompiled: (errors) => `No compila: ${errors}`,
    tooBig: (name, limit) => `${name} supera el límite de ${limit} MB.`,
  },
  ca: {
    noJdk: "No s'ha trobat cap JDK: no hi ha javac al PATH ni a JAVA_HOME.",
    brokenJdk: (javac) => `No s'ha trobat cap JDK que funcioni: ${javac} no arrenca.`,
    oldJdk: (version) => `El JDK d'aquest ordinador és la versió ${version}.`,
    getJdk: (oldest) =>
      `El codi Java necessita el JDK ${oldest} o posterior. Baixa'l de https://adoptium.net o, a Debian o Ubuntu, amb "sudo apt install default-jdk".`,
    newer: (place, needed, own) =>
      `${place} està escrit per a Java ${needed}, i el JDK d'aquest ordinador és la versió ${own}. Baixa'n un de més recent de https://adoptium.net.`,
    uses: (place, member) => `${place} fa servir ${member}`,
    refused: (uses) =>
      `${uses}. El codi confinat no ho pot fer. Llegeix-lo abans: --trust l'executa amb els teus permisos.`,
    noSandbox: (name, trouble) =>
      `No s'ha executat ${name}, perquè aquest ordinador no el pot confinar${aside(trouble)}. Cal bubblewrap a Linux ("sudo apt install bubblewrap") o al WSL de Windows, o sandbox-exec a macOS. --trust l'executa amb els teus permisos.`,
    noPython: (name) => `${name} necessita Python 3, que no s'ha trobat. Baixa'l de https://www.python.org.`,
    noMain: (name) => `${name} no té cap classe principal per arrencar.`,
    uncompiled: (errors) => `No compila: ${errors}`,
    tooBig: (name, limit) => `${name} supera el límit de ${limit} MB.`,
  },
};
