// What the pages and the terminal both say of a match of any game.
import type { Lang, Phrase } from "./language.ts";

export const YOUR_TURN: Phrase = { en: "Your turn", es: "Tu turno", ca: "El teu torn" };
export const THEIR_TURN: Phrase = { en: "Their turn", es: "Su turno", ca: "El seu torn" };

export const WAITING_FOR_PLAYER: Phrase = {
  en: "Waiting for the other player",
  es: "Esperando al otro jugador",
  ca: "Esperant l'altre jugador",
};

export const PRESENCE: Record<Lang, { connected: string; disconnected: string }> = {
  en: { connected: "connected", disconnected: "not connected" },
  es: { connected: "en línea", disconnected: "sin conexión" },
  ca: { connected: "en línia", disconnected: "sense connexió" },
};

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
