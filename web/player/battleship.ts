import { type AlikeWins, PROGRESS_WORDS, type Progress, parFigure } from "../../games/battleship/progress.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import { figures } from "../ui/panels.ts";
import { trustedScript } from "../ui/trusted-script.ts";
import parWorker from "./par.worker.ts?worker";
import { heatMap, shareBars, shotsChart } from "./pictures.ts";
import { words } from "./progress-words.ts";

export function drawBattleship({ shares, alikeWins, boards }: Progress): HTMLElement {
  const byRules = new Map(alikeWins.map((alike) => [alike.rules, alike]));
  const bySize = new Map(boards.map((board) => [board.name, board]));
  return h(
    "div",
    { class: "charts" },
    h("div", { class: "stack" }, h("h4", {}, words.wins), shareBars(shares)),
    h(
      "div",
      { class: "stack" },
      h("h4", {}, PROGRESS_WORDS[lang].shotsToWin),
      alikeWins.length > 0 ? oneOf(words.rules, byRules, drawWins) : h("p", {}, words.noWins),
    ),
    oneOf(words.board, bySize, drawHeatMaps),
  );
}

/** Draws the first of several, under a list that chooses another. */
function oneOf<Value>(
  label: string,
  choices: Map<string, Value>,
  draw: (value: Value) => Child,
): HTMLElement {
  const chosen = h("div");
  const show = (): HTMLElement =>
    fill(chosen, choices.has(list.value) && draw(choices.get(list.value) as Value));
  const list = h("select", { onchange: show }, ...[...choices.keys()].map((name) => h("option", {}, name)));
  return h("div", { class: "stack" }, h("label", { class: "field" }, h("span", {}, label), list), show());
}

/** Drawn at once, and again when `hard`'s figure has been worked out. */
function drawWins({ wins, figures: own }: AlikeWins): HTMLElement {
  const element = h("div", { class: "stack" });
  const draw = (par: number | undefined, figure = parFigure(par, lang)): HTMLElement =>
    fill(element, shotsChart(wins, par), figures([...own, figure]));
  const worker = new Worker(trustedScript(parWorker));
  worker.onmessage = ({ data }) => draw(data);
  worker.onerror = () => draw(undefined);
  worker.postMessage(wins[0]);
  return draw(undefined, [PROGRESS_WORDS[lang].par, "…"]);
}

function drawHeatMaps({ hidden, firstShots }: Progress["boards"][number]): HTMLElement {
  return h("div", { class: "heat-maps" }, heatMap(hidden, words.byHand), heatMap(firstShots));
}
