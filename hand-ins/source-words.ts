import type { Lang } from "../words/language.ts";

const en = {
  notUtf8: (path: string) =>
    `${path} is not UTF-8. Save it as UTF-8, or name its encoding, as in --encoding windows-1252.`,
  noClass: (name: string) => `No .java file declares a class ${name}.`,
  misnamed: (path: string, name: string) => `The class in ${path} is ${name}.`,
  several: (count: number, name: string, paths: string) =>
    `There are ${count} classes ${name} that differ, and only one may be handed in: ${paths}`,
};

/** Why no Java can go to the compiler. */
export const SOURCE_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    notUtf8: (path) =>
      `${path} no está en UTF-8. Guárdalo en UTF-8 o indica su codificación, como en --encoding windows-1252.`,
    noClass: (name) => `Ningún archivo .java declara una clase ${name}.`,
    misnamed: (path, name) => `La clase de ${path} es ${name}.`,
    several: (count, name, paths) =>
      `Hay ${count} clases ${name} distintas, y solo se puede entregar una: ${paths}`,
  },
  ca: {
    notUtf8: (path) =>
      `${path} no és en UTF-8. Desa'l en UTF-8 o indica'n la codificació, com a --encoding windows-1252.`,
    noClass: (name) => `Cap fitxer .java no declara una classe ${name}.`,
    misnamed: (path, name) => `La classe de ${path} és ${name}.`,
    several: (count, name, paths) =>
      `Hi ha ${count} classes ${name} diferents, i només se'n pot lliurar una: ${paths}`,
  },
};
