// What the pages and the terminal both say of a player.
import type { Lang, Phrase } from "./language.ts";

export const NO_NAME: Phrase = { en: "No name", es: "Sin nombre", ca: "Sense nom" };

export const LINK_WORKS_ONCE: Phrase = {
  en: "This link works once, for ten minutes, for whoever opens it first. Show it to nobody else.",
  es: "Este enlace vale una vez, durante diez minutos, para quien lo abra primero. No se lo enseñes a nadie.",
  ca: "Aquest enllaç val una vegada, durant deu minuts, per a qui l'obri primer. No l'ensenyis a ningú.",
};

export const CODE_IS_SECRET: Phrase = {
  en: "Write this code down now, since it cannot be shown again. Keep it secret: whoever has it can take your place.",
  es: "Apunta este código ahora, porque no se puede volver a mostrar. Es un secreto: quien lo tenga puede ocupar tu lugar.",
  ca: "Apunta aquest codi ara, perquè no es pot tornar a mostrar. És un secret: qui el tingui pot ocupar el teu lloc.",
};

export const OTHERS_SIGNED_OUT: Phrase = {
  en: "Your old secret link no longer works. On your other devices, use this code or a new link.",
  es: "Tu antiguo enlace secreto ya no vale. En tus otros dispositivos, usa este código o un enlace nuevo.",
  ca: "El teu antic enllaç secret ja no val. Als teus altres dispositius, fes servir aquest codi o un enllaç nou.",
};

export const SURE_TO_RENEW: Record<Lang, { title: string; detail: string }> = {
  en: { title: "Make a new recovery code?", detail: "Any earlier one stops working." },
  es: { title: "¿Crear un código de recuperación nuevo?", detail: "Si había otro, deja de valer." },
  ca: { title: "Vols crear un codi de recuperació nou?", detail: "Si n'hi havia un altre, deixa de valer." },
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
