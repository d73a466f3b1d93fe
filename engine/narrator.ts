import type { Lang } from "../words/language.ts";
import { printable } from "../words/text.ts";
import type { GameTexts, GameTypes, MatchEvent, RefereeEvent, RefereeReason, Result, Voice } from "./game.ts";
import type { Seat } from "./seat.ts";

const en = {
  you: "You",
  joined: "at the table",
  timeout: "out of time, turn lost",
  practice: "practice",
  abandoned: "abandoned",
  stopped: "stopped before the end",
  youWin: "You win",
  noWinner: "No winner",
  wins: (name: string): string => `${name} wins`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    you: "Tú",
    joined: "en la mesa",
    timeout: "tiempo agotado, turno perdido",
    practice: "práctica",
    abandoned: "partida abandonada",
    stopped: "detenida antes del final",
    youWin: "Has ganado",
    noWinner: "Sin ganador",
    wins: (name) => `Victoria: ${name}`,
  },
  ca: {
    you: "Tu",
    joined: "a taula",
    timeout: "temps esgotat, torn perdut",
    practice: "pràctica",
    abandoned: "partida abandonada",
    stopped: "aturada abans del final",
    youWin: "Has guanyat",
    noWinner: "Sense guanyador",
    wins: (name) => `Victòria: ${name}`,
  },
};

/** What this viewer calls a seat. */
export function nameSeat<T extends GameTypes>(texts: GameTexts<T>, seat: Seat, voice: Voice<T>): string {
  if (seat === voice.viewer) return WORDS[voice.lang].you;
  const player = voice.players?.[seat];
  const name = printable(player?.name ?? texts.seatName(seat, voice.options)[voice.lang]);
  return player?.bot ? `${name} (bot)` : name;
}

export function describeResult<T extends GameTypes>(
  texts: GameTexts<T>,
  { winner, reason }: Result<T["reason"]>,
  voice: Voice<T>,
): string {
  const words = WORDS[voice.lang];
  const why =
    reason === "abandoned" || reason === "stopped"
      ? words[reason as RefereeReason]
      : texts.reasons[reason][voice.lang];
  if (winner === null) return `${words.noWinner} (${why})`;
  return `${winner === voice.viewer ? words.youWin : words.wins(nameSeat(texts, winner, voice))} (${why})`;
}

/** Words any event of a match: the referee's own here, the rest by the game. */
export function describeEvent<T extends GameTypes>(
  texts: GameTexts<T>,
  event: MatchEvent<T>,
  voice: Voice<T>,
): string[] {
  const { lang } = voice;
  const shared = event as RefereeEvent<T>;
  switch (shared.type) {
    case "started": {
      const practice = shared.practice ? ` (${WORDS[lang].practice})` : "";
      return [`${texts.title[lang]}: ${texts.summary(voice.options, lang, voice.pairedBy)}${practice}`];
    }
    case "joined":
    case "timeout":
      return [`${nameSeat(texts, shared.seat, voice)}: ${WORDS[lang][shared.type]}`];
    case "ended":
      return [describeResult(texts, shared, voice)];
    default:
      return texts.event(event, voice);
  }
}
