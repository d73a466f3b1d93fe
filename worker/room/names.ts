// Whether a name can be told from nothing, and from another, on a projector.
// The package's own function compiles its 6,000 entries into one pattern, which takes more CPU than a request may.
import confusables from "unhomoglyph/data.json";

const PROTOTYPES: Record<string, string | undefined> = confusables;

/** Signs that fonts draw as a gap: an empty Braille cell, Hangul's fillers, a null notehead and an object's place. */
const BLANK = /[\s\u2800\u115F\u1160\u3164\uFFA0\u{1D159}\uFFFC]+/gu;
const HIDDEN = /\p{Default_Ignorable_Code_Point}/gu;
const INKED = /[\p{L}\p{N}\p{P}\p{S}]/u;

export function looksEmpty(name: string): boolean {
  return !INKED.test(asSeen(name));
}

/**
 * Whether it has the shape of any of the others, or their letters in another case.
 * The two tests stay apart, or "Ian" would pass for "Lan", and "Daniel A" for "Daniela".
 */
export function looksLikeAny(name: string, others: string[]): boolean {
  const shape = (text: string): string => skeleton(asSeen(text).replaceAll(" ", ""));
  const letters = (text: string): string => skeleton(asSeen(text).toUpperCase().toLowerCase());
  return [shape, letters].some((keyOf) => others.map(keyOf).includes(keyOf(name)));
}

function asSeen(name: string): string {
  return name.replace(BLANK, " ").replace(HIDDEN, "").normalize("NFKC").replace(/ +/g, " ").trim();
}

/** As in Unicode's Technical Standard 39: equal for texts that can be mistaken for each other. */
function skeleton(text: string): string {
  return Array.from(text.normalize("NFD"), (sign) => PROTOTYPES[sign] ?? sign)
    .join("")
    .normalize("NFD");
}
