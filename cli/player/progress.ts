import { weaponName } from "../../games/enchant/names.ts";
import { formatDps } from "../../games/enchant/texts.ts";
import { type GameName, gameNamed } from "../../games/registry.ts";
import type { Lang } from "../../words/language.ts";
import type { Progress } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { type Line, styled, tabulate } from "../shell/lines.ts";
import { drawBattleshipProgress } from "./battleship-progress.ts";
import { drawShare } from "./pictures.ts";
import { askAsPlayer } from "./player.ts";
import { PROGRESS_WORDS } from "./progress-words.ts";

export async function showProgress(context: Context): Promise<void> {
  const { terminal, server, lang } = context;
  const { games } = await askAsPlayer(context, server, (api, token) => api.progress(token));
  const section = (game: GameName, draw: () => Line[]): Line[] =>
    games[game].played > 0 ? ["", styled("bold", gameNamed(game).texts.title[lang]), ...draw()] : [];
  const lines = [
    ...section("battleship", () => drawBattleshipProgress(games.battleship, lang, terminal.columns)),
    ...section("set-i-mig", () => drawSetIMig(games["set-i-mig"], lang)),
    ...section("enchant", () => drawEnchant(games.enchant, lang)),
  ];
  terminal.print(...(lines.length > 0 ? lines.slice(1) : [PROGRESS_WORDS[lang].nothingYet]));
}

function drawSetIMig(
  { hands, handsWon, decisions, bestDecisions }: Progress["games"]["set-i-mig"],
  lang: Lang,
): Line[] {
  const words = PROGRESS_WORDS[lang];
  return tabulate([
    drawShare(handsWon, hands, words.handsWon),
    drawShare(bestDecisions, decisions, words.betterMove),
  ]);
}

function drawEnchant({ casts, weapons }: Progress["games"]["enchant"], lang: Lang): Line[] {
  const rows = weapons.map((item) => [
    weaponName(item, lang),
    item.dps === undefined ? "" : `${formatDps(item.dps)} DPS`,
  ]);
  return [PROGRESS_WORDS[lang].bestWeapons(casts), ...tabulate(rows)];
}
