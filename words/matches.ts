// What the pages and the terminal both say of a match of any game.
import type { Lang, Phrase } from "./language.ts";

export const YOUR_TURN: Phrase = { en: "Your turn", es: "Te toca", ca: "Et toca" };
export const THEIR_TURN: Phrase = { en: "Their turn", es: "Le toca a tu rival", ca: "Li toca al teu rival" };

export const WAITING_FOR_PLAYER: Phrase = {
  en: "Waiting for the other player",
  es: "Esperando al otro jugador",
  ca: "Esperant l'altre jugador",
};

/** Why a match has no deadline, by its `held`. */
export const CLOCK_HELD = {
  "first-turn": {
    en: "The clock waits for the player to arrive.",
    es: "El reloj espera a que llegue quien tiene el turno.",
    ca: "El rellotge espera que arribi qui té el torn.",
  },
  absent: {
    en: "The clock is stopped: neither player is connected.",
    es: "El reloj está parado: nadie de la partida tiene conexión.",
    ca: "El rellotge està aturat: ningú de la partida no té connexió.",
  },
  paused: {
    en: "The clock is stopped: the room is paused.",
    es: "El reloj está parado: la sala está en pausa.",
    ca: "El rellotge està aturat: la sala està en pausa.",
  },
} satisfies Record<string, Phrase>;

export function describePresence(connected: boolean, lang: Lang): string {
  const phrase = connected
    ? { en: "connected", es: "en línea", ca: "en línia" }
    : { en: "not connected", es: "sin conexión", ca: "sense connexió" };
  return phrase[lang];
}

const en = {
  reconnecting: "No connection. Reconnecting…",
  clockRuns: "The clock may still be running.",
  movePending: "Your move is on its way.",
  oneMovePending: "Not played: your last move is still on its way.",
};

/** While the user's own connection is down. */
export const OFFLINE_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    reconnecting: "Sin conexión. Reconectando…",
    clockRuns: "Puede que el reloj siga corriendo.",
    movePending: "Tu jugada está en camino.",
    oneMovePending: "No se ha jugado: tu última jugada sigue en camino.",
  },
  ca: {
    reconnecting: "Sense connexió. Reconnectant…",
    clockRuns: "Pot ser que el rellotge continuï corrent.",
    movePending: "La teva jugada és de camí.",
    oneMovePending: "No s'ha jugat: la teva darrera jugada encara és de camí.",
  },
};
