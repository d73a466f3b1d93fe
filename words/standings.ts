// What the pages and the terminal both say of a room's results and ranks.
import type { Lang, Phrase } from "./language.ts";
import { labelPlayer } from "./players.ts";

/** As much of a room's match as says how it counts. */
interface MatchResult {
  round: number;
  members: string[];
  winner: string | null;
  unplayed?: true;
  overruled?: true;
}

interface Named {
  id: string;
  name: string | null;
  bot?: boolean;
}

const TIE_BREAK: Phrase = {
  en: "Ties go to whoever's opponents scored more (Buchholz)",
  es: "Desempatan los puntos de los rivales (Buchholz)",
  ca: "Desempaten els punts dels rivals (Buchholz)",
};

const UNPLAYED_ROUNDS: Phrase = {
  en: "; a round not played adds one's own points, up to a limit",
  es: "; una ronda sin jugar suma los puntos propios, hasta un límite",
  ca: "; una ronda sense jugar suma els punts propis, fins a un límit",
};

export function explainTieBreak(pairing: string, lang: Lang): string {
  return `${TIE_BREAK[lang]}${pairing === "swiss" ? UNPLAYED_ROUNDS[lang] : ""}.`;
}

const en = {
  round: (round: number): string => `Round ${round}`,
  won: (name: string): string => `${name} won`,
  draw: "a draw, half a point each",
  neitherFired: "neither fired, so neither scores",
  overruled: "the host's decision",
};

const RESULT_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    round: (round) => `Ronda ${round}`,
    won: (name) => `ganó ${name}`,
    draw: "empate, medio punto por cabeza",
    neitherFired: "nadie disparó, así que nadie puntúa",
    overruled: "decisión de quien organiza",
  },
  ca: {
    round: (round) => `Ronda ${round}`,
    won: (name) => `ha guanyat ${name}`,
    draw: "empat, mig punt per cap",
    neitherFired: "ningú no ha disparat, i ningú no puntua",
    overruled: "decisió de qui organitza",
  },
};

function labelMember(id: string, members: Named[], lang: Lang): string {
  return labelPlayer(
    members.find((member) => member.id === id),
    lang,
  );
}

export function nameMatch(match: MatchResult, members: Named[], lang: Lang): string {
  const names = match.members.map((id) => labelMember(id, members, lang));
  return `${RESULT_WORDS[lang].round(match.round)}, ${names.join(" – ")}`;
}

/** How an ended match counts in the standings. */
export function describeScore(
  { winner, unplayed, overruled }: Omit<MatchResult, "round" | "members">,
  members: Named[],
  lang: Lang,
): string {
  const words = RESULT_WORDS[lang];
  const level = unplayed && !overruled ? words.neitherFired : words.draw;
  const score = winner === null ? level : words.won(labelMember(winner, members, lang));
  return overruled ? `${score} (${words.overruled})` : score;
}

export function describeMatch(match: MatchResult, members: Named[], lang: Lang): string {
  return `${nameMatch(match, members, lang)}: ${describeScore(match, members, lang)}.`;
}
