import {
  type DealtCard,
  describeCard,
  getCardText,
  getCardValue,
  SUITS,
  withHalves,
} from "../../../games/set-i-mig/cards.ts";
import { svg } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import deck from "./deck.svg";

type Spot = [x: number, y: number];

const pair = (y: number): Spot[] => [
  [62, y],
  [138, y],
];

/** Where the suit marks go on a card of 200 by 300, and how large they are. */
const PIPS: Record<number, [scale: number, ...spots: Spot[]]> = {
  1: [1.7, [100, 150]],
  2: [1, [100, 88], [100, 212]],
  3: [0.82, [136, 76], [100, 150], [64, 224]],
  4: [0.78, ...pair(100), ...pair(202)],
  5: [0.66, ...pair(86), [100, 150], ...pair(214)],
  6: [0.6, ...pair(80), ...pair(150), ...pair(220)],
  7: [0.54, ...pair(76), [100, 116], ...pair(158), ...pair(224)],
};
const HELD_BY_FIGURE: [number, Spot] = [0.66, [52, 98]];

function use(id: string, transform?: string): SVGElement {
  return svg("use", { href: `${deck}#${id}`, transform });
}

/** A Spanish card's frame tells its suit: whole for coins, then with one, two and three gaps. */
function frame(gaps: number): SVGElement[] {
  const gap = 12;
  const dash = (174 - gap * gaps) / (gaps + 1);
  return [
    svg("path", { class: "frame", d: "M13 13v274M187 13v274" }),
    svg("path", { class: "frame", d: "M13 13h174M13 287h174", "stroke-dasharray": `${dash} ${gap}` }),
  ];
}

/** The corners give what the card is worth, so a figure shows ½ where a printed deck has 10 to 12. */
export function drawCard(dealt: DealtCard): SVGElement {
  const { card, suit } = dealt;
  const pips = PIPS[card];
  const [scale, ...spots] = pips ?? HELD_BY_FIGURE;
  const value = withHalves(getCardValue(card));
  return svg(
    "svg",
    { class: `card ${suit}`, viewBox: "0 0 200 300", role: "img", "aria-label": describeCard(dealt, lang) },
    use("blank"),
    ...frame(SUITS.indexOf(suit)),
    !pips && use(`figure-${card}`),
    ...spots.map(([x, y]) => use(suit, `translate(${x} ${y}) scale(${scale})`)),
    svg("text", { x: 19, y: 46 }, value),
    pips
      ? svg("text", { x: 182, y: 280, "text-anchor": "end" }, value)
      : svg("text", { class: "name", x: 100, y: 281 }, getCardText(card, lang)),
  );
}

export function drawStock(): SVGElement {
  return svg("svg", { class: "card stock", viewBox: "0 0 200 300", "aria-hidden": true }, use("back"));
}

/** Hands won are counted in chickpeas, as at home. */
export function drawChickpea(index: number): SVGElement {
  return svg("svg", { viewBox: "-11 -11 22 22" }, use("chickpea", `rotate(${index * 137})`));
}
