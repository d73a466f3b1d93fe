// What the pages and the terminal both say of a match of any game.
import type { Lang, Phrase } from "./language.ts";

export const YOUR_TURN: Phrase = { en: "Your turn", es: "Te toca", ca: "Et toca" };
export const THEIR_TURN: Phrase = { en: "Their turn", es: "Le toca a tu rival", ca: "Li toca al teu rival" };

export const WAITING_FOR_PLAYER: Phrase = {
  en: "Waiting for the other player",
  es: "Esperando al otro jugador",
  ca: "Esperant l'altre jugador",
};

export function describePresence(connected: boolean, lang: Lang): string {
  const phrase = connected
    ? { en: "connected", es: "en línea", ca: "en línia" }
    : { en: "not connected", es: "sin conexión", ca: "sense connexió" };
  return phrase[lang];
}

const en = {
  reconnecting: "No connection. Reconnecting…",
  clockRuns: "The clock is still running.",
  movePending: "Your move is on its way.",
  oneMovePending: "Not played: your last move is still on its way.",
};

/** While the user's own connection is down. */
export const OFFLINE_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    reconnecting: "Sin conexión. Reconectando…",
    clockRuns: "El reloj sigue corriendo.",
    movePending: "Tu jugada está en camino.",
    oneMovePending: "No se ha jugado: tu última jugada sigue en camino.",
  },
  ca: {
    reconnecting: "Sense connexió. Reconnectant…",
    clockRuns: "El rellotge continua corrent.",
    movePending: "La teva jugada és de camí.",
    oneMovePending: "No s'ha jugat: la teva darrera jugada encara és de camí.",
  },
};
