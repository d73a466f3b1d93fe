import type { Lang } from "../../words/language.ts";

/**
 * The starters' comments, by their English. They have no accented letter: before version 18, Java reads a
 * file in the system's encoding, and complains of one even in a comment.
 */
const COMMENTS: Record<string, Record<Exclude<Lang, "en">, string>> = {
  "A Battleship bot. Try it:": {
    es: "Un bot de Hundir la flota. Para probarlo:",
    ca: "Un bot d'Enfonsar la flota. Per provar-lo:",
  },
  "It reads lines on standard input and answers on standard output. Print your own notes with": {
    es: "Lee las preguntas de su entrada y responde por su salida. Escribe tus notas con",
    ca: "Llegeix les preguntes de l'entrada i respon per la sortida. Escriu les teves notes amb",
  },
  "not fired at,": { es: "sin disparar,", ca: "sense disparar," },
  "' miss,": { es: "' agua,", ca: "' aigua," },
  '" miss,': { es: '" agua,', ca: '" aigua,' },
  "' hit,": { es: "' tocado,", ca: "' tocat," },
  '" hit,': { es: '" tocado,', ca: '" tocat,' },
  " sunk, ": { es: " hundido, ", ca: " enfonsat, " },
  "fired at and not yet answered.": { es: "a la espera de respuesta.", ca: "a l'espera de resposta." },
  "The lengths of the enemy's ships that are still afloat.": {
    es: "Las longitudes de los barcos del rival que siguen a flote.",
    ca: "Les llargades dels vaixells del rival que encara suren.",
  },
  "Where to fire next, as": { es: "El siguiente disparo, como", ca: "On disparar ara, com a" },
  "This takes the first free cell: make it cleverer!": {
    es: "Elige la primera casilla libre: te toca mejorarlo.",
    ca: "Tria la primera casella lliure: et toca millorar-ho!",
  },
  "Marks one cell, B7, or a whole ship, B5-B7, and returns how many cells that was.": {
    es: "Marca una casilla, B7, o un barco entero, B5-B7, y devuelve la cantidad de casillas.",
    ca: "Marca una casella, B7, o un vaixell sencer, B5-B7, i retorna quantes caselles eren.",
  },
  "Or lay the fleet out yourself:": {
    es: "O coloca la flota a tu gusto:",
    ca: "O posa la flota on vulguis:",
  },
  ", or more in Salvo": { es: ", o varios en Salvas", ca: ", o diversos a Salves" },
  ", or shot": { es: " o shot", ca: " o shot" },
  "It ignores the rest:": { es: "Ignora el resto:", ca: "Ignora la resta:" },
  ", and whatever is added later": { es: " y lo que venga en el futuro", ca: " i el que vingui en el futur" },
  "Without this, the answer may never leave the program.": {
    es: "Sin esto, puede que la respuesta no salga nunca del programa.",
    ca: "Sense aquesta crida, pot ser que la resposta no surti mai del programa.",
  },
  "Without the flush, the answer never leaves the program.": {
    es: "Sin el flush, la respuesta no sale nunca del programa.",
    ca: "Sense el flush, la resposta no surt mai del programa.",
  },
};

/** A starter, with the same code on the same lines. */
export function translateComments(english: string, lang: Lang): string {
  if (lang === "en") return english;
  return Object.entries(COMMENTS).reduce(
    (text, [said, others]) => text.replaceAll(said, others[lang]),
    english,
  );
}
