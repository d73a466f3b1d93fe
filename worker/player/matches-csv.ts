import { describeResult, nameSeat } from "../../engine/narrator.ts";
import { otherSeat } from "../../engine/seat.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Lang } from "../../words/language.ts";
import { makeCsv } from "../../words/spreadsheet.ts";
import type { MatchSummary } from "../protocol/match.ts";

const HEADINGS: Record<Lang, string[]> = {
  en: [
    "Started (UTC)",
    "Game",
    "Rules",
    "Opponent",
    "Result",
    "Won",
    "Your score",
    "Their score",
    "Practice",
    "Match",
  ],
  es: [
    "Inicio (UTC)",
    "Juego",
    "Reglas",
    "Rival",
    "Resultado",
    "Ganada",
    "Tus tantos",
    "Tantos del rival",
    "Práctica",
    "Partida",
  ],
  ca: [
    "Inici (UTC)",
    "Joc",
    "Regles",
    "Rival",
    "Resultat",
    "Guanyada",
    "Els teus punts",
    "Punts del rival",
    "Pràctica",
    "Partida",
  ],
};

export function matchesCsv(matches: MatchSummary[], lang: Lang): string {
  const played = matches.filter(({ result }) => result?.reason !== "cancelled");
  const lines = played.map((match) => {
    const { id, game, seat, options, startedAt, result, score, practice, opponent, pairedBy } = match;
    const { texts } = gameNamed(game);
    const voice = { lang, viewer: seat, options, players: [opponent, opponent] };
    return [
      new Date(startedAt),
      texts.title[lang],
      texts.summary(options, lang, pairedBy),
      score && nameSeat(texts, otherSeat(seat), voice),
      result && describeResult(texts, result, voice),
      result && Number(result.winner === seat),
      score?.[seat],
      score?.[otherSeat(seat)],
      Number(practice),
      // An id alone can be all digits, or look like 12e34.
      `/${game}/?match=${id}`,
    ];
  });
  return makeCsv([HEADINGS[lang], ...lines], lang);
}
