// A review, worked out turn by turn and worded for a page or a terminal to draw.
import type { MatchEvent, Voice } from "../../../engine/game.ts";
import { nameSeat } from "../../../engine/narrator.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Lang } from "../../../words/language.ts";
import { decimal, NO_FIGURE, percent, signed } from "../../../words/numbers.ts";
import { sum } from "../inference/numbers.ts";
import type { Review } from "../model/coach-schema.ts";
import { RESULT_NAMES } from "../model/names.ts";
import type { Battleship } from "../model/types.ts";
import { volleysIn } from "../model/volleys.ts";
import { texts } from "../texts.ts";
import { REVIEW_WORDS } from "./review-words.ts";

type SeatReview = Review["seats"][number];
export type ReviewedShot = SeatReview["shots"][number];

/** One shot, or a salvo. */
export interface Turn {
  shots: [ReviewedShot, ...ReviewedShot[]];
  comment: string;
  /** The hits to expect that it gave away, or 0 if they are too few for the comment to show. */
  cost: number;
}

interface Shooter {
  seat: Seat;
  name: string;
  turns: Turn[];
}

export interface Commentary {
  shooters: Shooter[];
  /** Each row has a label, and a figure for each shooter. */
  scorecard: [label: string, ...figures: string[]][];
  /** How to read the scorecard. */
  note: string;
}

export function describeReview(
  { seats }: Review,
  events: MatchEvent<Battleship>[],
  voice: Voice<Battleship>,
): Commentary {
  const { lang, options } = voice;
  const words = REVIEW_WORDS[lang];
  const volleys = volleysIn(events, options);
  const bySeq = new Map(seats.flatMap(({ shots }) => shots).map((shot) => [shot.seq, shot]));
  const judge = options.salvo ? judgeSalvo : judgeShot;
  const turnsOf = (seat: Seat): Turn[] =>
    volleys
      .filter(([first]) => first?.seat === seat)
      .map((volley, index) =>
        judge(volley.map(({ seq }) => bySeq.get(seq)) as Turn["shots"], index + 1, lang),
      );
  const row = (label: string, figure: (seat: SeatReview) => string | number): [string, ...string[]] => [
    label,
    ...seats.map((seat) => `${figure(seat)}`),
  ];
  return {
    shooters: seats.map(({ seat }) => ({ seat, name: nameSeat(texts, seat, voice), turns: turnsOf(seat) })),
    scorecard: [
      row(words.shots, ({ shots }) => shots.length),
      row(words.hits, ({ hits }) => hits),
      row(words.expected, ({ expectedHits }) => decimal(expectedHits)),
      row(words.luck, ({ luck }) => signed(luck)),
      row(words.aim, ({ accuracy, shots }) => (shots.length > 0 ? percent(accuracy, lang, 0) : NO_FIGURE)),
      row(words.wasted, ({ wasted }) => wasted),
    ],
    note: joinSentences(words.explanation, seats.some(({ rough }) => rough) && words.rough),
  };
}

function judgeShot(shots: Turn["shots"], number: number, lang: Lang): Turn {
  const [{ cell, result, chance, best, wasted, rough }] = shots;
  const words = REVIEW_WORDS[lang];
  const [taken, onOffer] = [percent(chance, lang, 0), percent(best.chance, lang, 0)];
  const comment = joinSentences(
    words.shot(number, cell, RESULT_NAMES[result][lang], taken),
    wasted && words.hopeless,
    onOffer === taken ? words.unbeaten : words.better(best.cell, onOffer),
    rough && words.roughShot,
  );
  return { shots, comment, cost: onOffer === taken ? 0 : best.chance - chance };
}

function judgeSalvo(shots: Turn["shots"], number: number, lang: Lang): Turn {
  const words = REVIEW_WORDS[lang];
  const best = shots.map((shot) => shot.best);
  const cellsOf = (aims: { cell: string }[]): string => aims.map(({ cell }) => cell).join(", ");
  const expectedOf = (aims: { chance: number }[]): number => sum(aims.map(({ chance }) => chance));
  const [taken, onOffer] = [decimal(expectedOf(shots)), decimal(expectedOf(best))];
  const comment = joinSentences(
    words.salvo(number, cellsOf(shots), shots.filter(({ result }) => result !== "miss").length, taken),
    onOffer === taken ? words.unbeatenSalvo : words.betterSalvo(cellsOf(best), onOffer),
    shots.some(({ rough }) => rough) && words.roughShot,
  );
  return { shots, comment, cost: onOffer === taken ? 0 : expectedOf(best) - expectedOf(shots) };
}

function joinSentences(...sentences: (string | false)[]): string {
  return sentences.filter(Boolean).join(" ");
}
