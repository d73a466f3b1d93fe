// What the pages and the terminal both say of a player.
import type { Lang, Phrase } from "./language.ts";

export const NO_NAME: Phrase = { en: "No name", es: "Sin nombre", ca: "Sense nom" };

export const LINK_IS_SECRET: Phrase = {
  en: "This link is a secret. Whoever has it plays as you, and can delete your player.",
  es: "Este enlace es un secreto. Quien lo tenga juega como tú y puede borrar tu jugador.",
  ca: "Aquest enllaç és un secret. Qui el tingui juga com si fos tu i pot esborrar el teu jugador.",
};

export const OPEN_IN_TERMINAL: Phrase = {
  en: "In a terminal: sobremesa player open LINK",
  es: "En un terminal: sobremesa player open ENLACE",
  ca: "En un terminal: sobremesa player open ENLLAÇ",
};

export const SURE_TO_DELETE: Record<Lang, { title: string; detail: string }> = {
  en: {
    title: "Delete your player for good?",
    detail: "Your history and progress go, on every device, and your name goes from every match and room.",
  },
  es: {
    title: "¿Borrar tu jugador para siempre?",
    detail:
      "Tu historial y tu progreso desaparecen de todos los dispositivos, y tu nombre, de todas las partidas y salas.",
  },
  ca: {
    title: "Vols esborrar el teu jugador per sempre?",
    detail:
      "L'historial i el progrés desapareixen de tots els dispositius, i el teu nom, de totes les partides i sales.",
  },
};

export const PLAYER_DELETED: Phrase = {
  en: "Your player is deleted.",
  es: "Tu jugador se ha borrado.",
  ca: "El teu jugador s'ha esborrat.",
};

/** A player as a list names them. */
export function labelPlayer(
  player: { name: string | null; bot?: boolean } | null | undefined,
  lang: Lang,
): string {
  return `${player?.name ?? NO_NAME[lang]}${player?.bot ? " (bot)" : ""}`;
}

export function playsAs(name: string | null | undefined, lang: Lang): string {
  const phrase = name
    ? { en: `You play as ${name}.`, es: `Juegas como ${name}.`, ca: `Jugues com a ${name}.` }
    : { en: "You play with no name.", es: "Juegas sin nombre.", ca: "Jugues sense nom." };
  return phrase[lang];
}
