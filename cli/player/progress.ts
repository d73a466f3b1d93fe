import { finish } from "../../engine/steps.ts";
import { ADMIRAL_FORGOT, describeHabit, describeMemory } from "../../games/battleship/habit-words.ts";
import { indexOfCell } from "../../games/battleship/model/cells.ts";
import { parShots } from "../../games/battleship/par.ts";
import {
  type AlikeWins,
  type Progress as BattleshipProgress,
  describeProgress as describeBattleship,
  type HeatMap,
  PROGRESS_WORDS,
  parFigure,
} from "../../games/battleship/progress.ts";
import { texts } from "../../games/battleship/texts.ts";
import {
  describeProgress as describeEnchant,
  type Progress as EnchantProgress,
} from "../../games/enchant/commentary.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { describeProgress as describeSetIMig } from "../../games/set-i-mig/commentary.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { describeShare, NO_PROGRESS, type Share } from "../../words/progress.ts";
import type { Context } from "../shell/context.ts";
import { bar, drawGrid, type Line, type Span, sideBySide, styled, tabulate } from "../shell/lines.ts";
import { askAsPlayer } from "./player.ts";
import { PLAYER_WORDS } from "./words.ts";

const RULES_SHOWN = 3;
const WINS_SHOWN = 60;
const SHADES = "·░▒▓█";
const HEIGHTS = "▁▂▃▄▅▆▇█";
const BAR_WIDTH = 20;

const OLDEST_FIRST: Phrase = { en: "oldest first", es: "de antes a ahora", ca: "d'abans a ara" };

const HEAT_KEY: Phrase = {
  en: `never ${SHADES} most often; in brackets, the matches`,
  es: `nunca ${SHADES} lo que más; entre paréntesis, las partidas`,
  ca: `mai ${SHADES} el que més; entre parèntesis, les partides`,
};

export async function showProgress(context: Context): Promise<void> {
  const { terminal, server, lang } = context;
  const { games } = await askAsPlayer(context, server, (api, token) => api.progress(token));
  const battleship = describeBattleship(games.battleship, lang);
  const setIMig = describeSetIMig(games["set-i-mig"], lang);
  const enchant = describeEnchant(games.enchant, lang);
  const section = (game: GameName, lines?: Line[]): Line[] =>
    lines ? ["", styled("bold", gameNamed(game).texts.title[lang]), ...lines] : [];
  const lines = [
    ...section("battleship", battleship && drawBattleship(battleship, lang, terminal.columns)),
    ...section("set-i-mig", setIMig && drawShares(setIMig, lang)),
    ...section("enchant", enchant && drawEnchant(enchant)),
  ];
  terminal.print(...(lines.length > 0 ? lines.slice(1) : [NO_PROGRESS[lang]]));
}

/** Its heat maps are of the size of board that was played last. */
function drawBattleship(
  { shares, alikeWins, boards: [board] }: BattleshipProgress,
  lang: Lang,
  columns: number,
): Line[] {
  const [one, other] = (board ? [board.hidden, board.firstShots] : [])
    .filter(({ matches }) => matches > 0)
    .map(drawHeat);
  return [
    ...drawShares(shares, lang),
    ...alikeWins.slice(0, RULES_SHOWN).flatMap((alike) => drawWins(alike, lang)),
    ...(one
      ? ["", ...(other ? sideBySide(one, other, columns) : one), [{ text: `   ${HEAT_KEY[lang]}` }]]
      : []),
  ];
}

function drawWins({ rules, wins, figures }: AlikeWins, lang: Lang): Line[] {
  const par = finish(parShots(wins[0]));
  const shots = wins.slice(-WINS_SHOWN).map((win) => win.shots);
  const scale = shots.concat(par ?? []);
  const draw = (values: number[]): string => drawSparkline(values, Math.min(...scale), Math.max(...scale));
  const rows = [
    [`${draw(shots)}${par ? `  CPU ${draw([par])}` : ""}`],
    [[...figures, parFigure(par, lang)].map((figure) => figure.join(" ")).join(" · ")],
  ];
  return ["", `${PROGRESS_WORDS[lang].shotsToWin}, ${OLDEST_FIRST[lang]} (${rules})`, ...tabulate(rows)];
}

function drawEnchant({ casts, heading, trophies }: EnchantProgress): Line[] {
  const rows = trophies.map(({ name, dps = "" }) => [name, dps]);
  return rows.length > 0 ? [`${casts}. ${heading}:`, ...tabulate(rows)] : [casts];
}

/** The label comes last, since a name's width on the screen is not its length. */
function drawShares(shares: Share[], lang: Lang): Span[][] {
  return tabulate(
    shares.map((share) => [
      bar(share.part / share.whole, BAR_WIDTH),
      describeShare(share, lang),
      share.label,
    ]),
  );
}

function drawSparkline(values: number[], lowest: number, highest: number): string {
  const height = (value: number): number => (highest > lowest ? (value - lowest) / (highest - lowest) : 0.5);
  return values.map((value) => HEIGHTS.charAt(Math.round(height(value) * (HEIGHTS.length - 1)))).join("");
}

function drawHeat({ title, size, matches, cells }: HeatMap): Span[][] {
  const most = Math.max(...cells, 1);
  const grid = drawGrid(size, 2, (cell) => {
    const count = cells[indexOfCell(cell, size)] ?? 0;
    const shade = SHADES.charAt(Math.ceil((count / most) * (SHADES.length - 1)));
    return count > 0 ? { text: shade.repeat(2), style: "yellow" } : { text: shade, style: "dim" };
  });
  return [styled("bold", `   ${title} (${matches})`), ...grid];
}

export async function showHabits(context: Context): Promise<void> {
  const { terminal, server, lang } = context;
  const words = PLAYER_WORDS[lang];
  const { battleship } = (await askAsPlayer(context, server, (api, token) => api.habits(token))).games;
  for (const { options, noticed } of battleship) {
    const habits = noticed.habits.map((habit) => [{ text: `  ${describeHabit(habit, lang)}` }]);
    terminal.print(describeMemory(texts.summary(options, lang), noticed.matches, lang), ...habits);
  }
  if (battleship.every(({ noticed }) => noticed.habits.length === 0)) terminal.print(words.nothingNoticed);
}

export async function forgetHabits(context: Context): Promise<void> {
  await askAsPlayer(context, context.server, (api, token) => api.forgetHabits(token));
  context.terminal.print(ADMIRAL_FORGOT[context.lang]);
}
