import { refuser } from "../../engine/outcome.ts";

export const LOG_REFUSALS = { wrong_cursor: 400, log_unavailable: 503 } as const;

const refuse = refuser(LOG_REFUSALS);

export const WRONG_CURSOR = refuse("wrong_cursor", {
  en: "That cursor is not from a page of this log.",
  es: "Ese cursor no es de ninguna página de este registro.",
  ca: "Aquest cursor no és de cap pàgina d'aquest registre.",
});

export const LOG_UNAVAILABLE = refuse("log_unavailable", {
  en: "The log of all matches cannot be read just now. Nothing is lost, and each match's own log still works.",
  es: "Ahora no se puede leer el registro de todas las partidas. No se pierde nada, y el de cada partida funciona.",
  ca: "Ara no es pot llegir el registre de totes les partides. No es perd res, i el de cada partida funciona.",
});
