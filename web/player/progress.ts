import { texts as battleship } from "../../games/battleship/texts.ts";
import { weaponName } from "../../games/enchant/names.ts";
import { texts as enchant, formatDps } from "../../games/enchant/texts.ts";
import type { Item } from "../../games/enchant/types.ts";
import { texts as setIMig } from "../../games/set-i-mig/texts.ts";
import type { Progress } from "../../worker/api/contract.ts";
import { playerApi } from "../api/player-account.ts";
import { drawWeapon } from "../games/enchant/art.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { downloadFile } from "../ui/download.ts";
import { toast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import { drawBattleship } from "./battleship.ts";
import { shareBars } from "./pictures.ts";
import { words } from "./progress-words.ts";

export function progressSection(player?: Progress & { token: string }): HTMLElement {
  const panels = player ? gamePanels(player) : [];
  return h(
    "section",
    { id: "progress", class: "stack" },
    h(
      "div",
      { class: "row" },
      h("h2", {}, words.title),
      player && button(words.csv, () => downloadMatches(player.token), "quiet"),
    ),
    panels.some(Boolean)
      ? h("div", { class: "panels" }, ...panels)
      : h("p", { class: "panel" }, words.nothingYet),
  );
}

function gamePanels({ games }: Progress): Child[] {
  const { hands, handsWon, decisions, bestDecisions } = games["set-i-mig"];
  const { casts, weapons } = games.enchant;
  const panel = (look: string, title: string, ...content: Child[]): HTMLElement =>
    h("section", { class: `panel stack ${look}` }, h("h3", {}, title), ...content);
  return [
    games.battleship.played > 0 && panel("wide", battleship.title[lang], drawBattleship(games.battleship)),
    hands > 0 &&
      panel(
        "",
        setIMig.title[lang],
        shareBars([
          [words.handsWon, handsWon, hands],
          [words.betterMove, bestDecisions, decisions],
        ]),
      ),
    casts > 0 &&
      panel(
        "",
        enchant.title[lang],
        h("p", {}, words.casts(casts)),
        weapons.length > 0 && h("h4", {}, words.bestWeapons),
        weapons.length > 0 && h("ol", { class: "weapons" }, ...weapons.map(drawTrophy)),
      ),
  ];
}

function drawTrophy(item: Item): HTMLElement {
  return h(
    "li",
    { style: { "--latest": `var(--${item.enchantments.at(-1)})` } },
    h("div", { class: "vitrine" }, drawWeapon(item)),
    h("b", {}, weaponName(item, lang)),
    item.dps !== undefined && h("small", {}, `${formatDps(item.dps)} DPS`),
  );
}

async function downloadMatches(token: string): Promise<void> {
  const answer = await playerApi.matchesCsv(token);
  if (answer.ok) downloadFile("sobremesa-matches.csv", "text/csv", answer.value);
  else toast(answer.problem.detail);
}
