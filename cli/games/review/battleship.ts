import type { Voice } from "../../../engine/game.ts";
import { nameSeat } from "../../../engine/narrator.ts";
import { SCORECARD } from "../../../games/battleship/coach/words.ts";
import type { Review } from "../../../games/battleship/model/coach-schema.ts";
import { RESULT_NAMES } from "../../../games/battleship/model/names.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Lang } from "../../../words/language.ts";
import { type Line, percent, signed, tabulate } from "../../shell/lines.ts";

type SeatReview = Review["seats"][number];

const SLIPS_SHOWN = 3;

const en = {
  slips: (name: string): string => `${name}: the shots that gave most away`,
  slip: (shot: string, chance: string, best: string, bestChance: string): string =>
    `Shot ${shot}. Its chance was ${chance}; ${best} had ${bestChance}.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    slips: (name) => `${name}: los disparos más desaprovechados`,
    slip: (shot, chance, best, bestChance) =>
      `Disparo ${shot}. Tenía un ${chance}; ${best}, un ${bestChance}.`,
  },
  ca: {
    slips: (name) => `${name}: els trets més desaprofitats`,
    slip: (shot, chance, best, bestChance) => `Tret ${shot}. Tenia un ${chance}; ${best}, un ${bestChance}.`,
  },
};

export function writeBattleshipReview({ seats }: Review, voice: Voice<Battleship>): Line[] {
  const words = SCORECARD[voice.lang];
  const row = (label: string, figure: (seat: SeatReview) => string | number): string[] => [
    label,
    ...seats.map((seat) => `${figure(seat)}`),
  ];
  const scorecard = tabulate([
    row("", ({ seat }) => nameSeat(texts, seat, voice)),
    row(words.shots, ({ shots }) => shots.length),
    row(words.hits, ({ hits }) => hits),
    row(words.expected, ({ expectedHits }) => expectedHits.toFixed(1)),
    row(words.luck, ({ luck }) => signed(luck)),
    row(words.aim, ({ accuracy, shots }) => (shots.length > 0 ? percent(accuracy) : "-")),
    row(words.wasted, ({ wasted }) => wasted),
  ]);
  const caveats = seats.some(({ rough }) => rough) ? [words.rough] : [];
  return [...scorecard, words.explanation, ...caveats, ...seats.flatMap((seat) => writeSlips(seat, voice))];
}

function writeSlips({ seat, shots }: SeatReview, voice: Voice<Battleship>): Line[] {
  const words = WORDS[voice.lang];
  const slips = shots
    .map((shot, index) => ({ ...shot, number: index + 1, cost: shot.best.chance - shot.chance }))
    .filter(({ chance, best }) => percent(chance) !== percent(best.chance))
    .sort((one, other) => other.cost - one.cost)
    .slice(0, SLIPS_SHOWN)
    .map(({ number, cell, result, chance, best }) => {
      const shot = `${number}: ${cell}, ${RESULT_NAMES[result][voice.lang]}`;
      return [words.slip(shot, percent(chance), best.cell, percent(best.chance))];
    });
  return slips.length > 0 ? ["", words.slips(nameSeat(texts, seat, voice)), ...tabulate(slips)] : [];
}
