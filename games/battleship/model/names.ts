import type { Lang, Phrase } from "../../../words/language.ts";
import type { PresetName } from "./fleet.ts";
import type { ShotResult } from "./marks.ts";
import type { Level } from "./options.ts";

const SHIP_NAMES = new Map<string, Phrase>([
  ["carrier", { en: "carrier", es: "portaaviones", ca: "portaavions" }],
  ["battleship", { en: "battleship", es: "acorazado", ca: "cuirassat" }],
  ["cruiser", { en: "cruiser", es: "crucero", ca: "creuer" }],
  ["destroyer", { en: "destroyer", es: "destructor", ca: "destructor" }],
  ["frigate", { en: "frigate", es: "fragata", ca: "fragata" }],
  ["submarine", { en: "submarine", es: "submarino", ca: "submarí" }],
]);

/** The presets' names are translated. A player's own stay as they were typed. */
export function shipName(name: string, lang: Lang): string {
  return SHIP_NAMES.get(name)?.[lang] ?? name;
}

export const FLEET_NAMES: Record<PresetName, Phrase> = {
  flota: { en: "flota", es: "flota", ca: "flota" },
  classic: { en: "classic", es: "clásica", ca: "clàssica" },
  russian: { en: "russian", es: "rusa", ca: "russa" },
};

export const RESULT_NAMES: Record<ShotResult, Phrase> = {
  miss: { en: "miss", es: "agua", ca: "aigua" },
  hit: { en: "hit", es: "tocado", ca: "tocat" },
  sunk: { en: "sunk", es: "hundido", ca: "enfonsat" },
};

export const LEVEL_NAMES: Record<Level, Phrase> = {
  easy: { en: "easy", es: "fácil", ca: "fàcil" },
  normal: { en: "normal", es: "normal", ca: "normal" },
  hard: { en: "hard", es: "difícil", ca: "difícil" },
  admiral: { en: "admiral", es: "almirante", ca: "almirall" },
};

export const YOUR_FLEET: Phrase = { en: "Your fleet", es: "Tu flota", ca: "La teva flota" };
export const AFLOAT: Phrase = { en: "afloat", es: "a flote", ca: "surant" };
export const RULED_OUT: Phrase = { en: "no ship fits", es: "no cabe un barco", ca: "no hi cap un vaixell" };

export const CLOCK_PAUSED: Phrase = {
  en: "Clock paused until your next shot",
  es: "Reloj en pausa hasta que dispares",
  ca: "Rellotge aturat fins que disparis",
};
