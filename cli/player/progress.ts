import { finish } from "../../engine/steps.ts";
import { parShots } from "../../games/battleship/par.ts";
import {
  type AlikeWins,
  type Progress as BattleshipProgress,
  describeProgress as describeBattleship,
  PROGRESS_WORDS,
  parFigure,
} from "../../games/battleship/progress.ts";
import {
  describeProgress as describeEnchant,
  type Progress as EnchantProgress,
} from "../../games/enchant/commentary.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import { describeProgress as describeSetIMig } from "../../games/set-i-mig/commentary.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { NO_PROGRESS } from "../../words/progress.ts";
import type { Context } from "../shell/context.ts";
import { type Line, sideBySide, styled, tabulate } from "../shell/lines.ts";
import { drawHeat, drawShares, drawSparkline, SHADES } from "./pictures.ts";
import { askAsPlayer } from "./player.ts";

const RULES_SHOWN = 3;
const WINS_SHOWN = 60;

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
