// Each game's review, as lines of a terminal.
import { describeReview as describeBattleship } from "../../../games/battleship/coach/commentary.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { describeReview as describeEnchant } from "../../../games/enchant/commentary.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import { describeReview as describeSetIMig } from "../../../games/set-i-mig/commentary.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import type { Phrase } from "../../../words/language.ts";
import { tabulate } from "../../shell/lines.ts";
import type { ReviewWriter } from "./work-out.ts";

const SLIPS_SHOWN = 3;

const SLIPS: Phrase = {
  en: "the shots that gave most away",
  es: "los disparos más desaprovechados",
  ca: "els trets més desaprofitats",
};

export const writeBattleshipReview: ReviewWriter<Battleship> = (review, voice, events) => {
  const { shooters, scorecard, note } = describeBattleship(review, events, voice);
  const slips = shooters.flatMap(({ name, turns }) => {
    const worst = turns
      .filter(({ cost }) => cost > 0)
      .sort((one, other) => other.cost - one.cost)
      .slice(0, SLIPS_SHOWN);
    return worst.length > 0
      ? ["", `${name}: ${SLIPS[voice.lang]}`, ...worst.map(({ comment }) => `  ${comment}`)]
      : [];
  });
  return [...tabulate([["", ...shooters.map(({ name }) => name)], ...scorecard]), note, ...slips];
};

export const writeSetIMigReview: ReviewWriter<SetIMig> = (review, { lang }) => {
  const { figures, comments } = describeSetIMig(review, lang);
  const slips = comments.filter(({ isSlip }) => isSlip);
  return [
    ...slips.map(({ title, played, verdict }) => `${title}. ${played} ${verdict}`),
    ...tabulate(figures),
  ];
};

export const writeEnchantReview: ReviewWriter<Enchant> = (review, { lang }) => {
  const { heading, figures } = describeEnchant(review, lang);
  return [`${heading}:`, ...tabulate(figures)];
};
