import { LEVEL_NAMES } from "../../games/battleship/model/names.ts";
import { LEVELS } from "../../games/battleship/model/options.ts";
import type { Win } from "../../games/battleship/model/player-schema.ts";
import type { Progress } from "../../worker/api/contract.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { figures } from "../ui/figures.ts";
import { lang } from "../ui/language.ts";
import { decimal } from "../ui/numbers.ts";
import { trustedScript } from "../ui/trusted-script.ts";
import parWorker from "./par.worker.ts?worker";
import { heatMap, type Share, shareBars, shotsChart } from "./pictures.ts";
import { words } from "./progress-words.ts";

type Totals = Progress["games"]["battleship"];

export function drawBattleship(totals: Totals): HTMLElement {
  const { wins, boards } = totals;
  const byRules = new Map<string, Win[]>();
  for (const win of [...wins].reverse())
    byRules.set(rulesOf(win), [win, ...(byRules.get(rulesOf(win)) ?? [])]);
  const bySize = new Map(boards.map((board) => [`${board.size} × ${board.size}`, board]));
  return h(
    "div",
    { class: "charts" },
    h("div", { class: "stack" }, h("h4", {}, words.wins), shareBars(winShares(totals))),
    h(
      "div",
      { class: "stack" },
      h("h4", {}, words.shotsToWin),
      wins.length > 0 ? oneOf(words.rules, byRules, drawWins) : h("p", {}, words.noWins),
    ),
    oneOf(words.board, bySize, drawHeatMaps),
  );
}

function winShares({ won, played, levels, opponents }: Totals): Share[] {
  const byLevel = LEVELS.flatMap((level): Share[] => {
    const tally = levels[level];
    return tally ? [[`CPU ${LEVEL_NAMES[level][lang]}`, tally.won, tally.played]] : [];
  });
  const byOpponent = opponents.map(
    ({ name, bot, won, played }): Share => [`${name ?? words.noName}${bot ? " (bot)" : ""}`, won, played],
  );
  return [[words.allMatches, won, played], ...byLevel, ...byOpponent];
}

/** Shots are only alike under the same rules. */
function rulesOf({ size, lengths, touching }: Win): string {
  return `${size} × ${size}, ${words.ships} ${lengths.join(" ")}${touching ? "" : `, ${words.apart}`}`;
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
function drawWins(wins: Win[]): HTMLElement {
  const shots = wins.map((win) => win.shots);
  const element = h("div", { class: "stack" });
  const draw = (par?: number, withoutPar = "…"): HTMLElement =>
    fill(
      element,
      shotsChart(wins, par),
      figures([
        [words.last, `${shots.at(-1)}`],
        [words.best, `${Math.min(...shots)}`],
        [words.mean, decimal(shots.reduce((sum, count) => sum + count) / shots.length)],
        [words.par, par === undefined ? withoutPar : `≈ ${Math.round(par)}`],
      ]),
    );
  const worker = new Worker(trustedScript(parWorker));
  worker.onmessage = ({ data }) => draw(data, "–");
  worker.onerror = () => draw(undefined, "–");
  worker.postMessage(wins[0]);
  return draw();
}

function drawHeatMaps({ size, hidden, firstShots }: Totals["boards"][number]): HTMLElement {
  return h(
    "div",
    { class: "heat-maps" },
    heatMap(words.hidden, size, hidden, words.byHand),
    heatMap(words.firstShots, size, firstShots),
  );
}
