import { describeProgress as describeBattleship } from "../../games/battleship/progress.ts";
import { texts as battleshipTexts } from "../../games/battleship/texts.ts";
import { describeProgress as describeEnchant, type Trophy } from "../../games/enchant/commentary.ts";
import { texts as enchantTexts } from "../../games/enchant/texts.ts";
import { describeProgress as describeSetIMig } from "../../games/set-i-mig/commentary.ts";
import { texts as setIMigTexts } from "../../games/set-i-mig/texts.ts";
import { NO_PROGRESS } from "../../words/progress.ts";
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
      : h("p", { class: "panel" }, NO_PROGRESS[lang]),
  );
}

function gamePanels({ games }: Progress): Child[] {
  const battleship = describeBattleship(games.battleship, lang);
  const setIMig = describeSetIMig(games["set-i-mig"], lang);
  const enchant = describeEnchant(games.enchant, lang);
  const panel = (look: string, title: string, ...content: Child[]): HTMLElement =>
    h("section", { class: `panel stack ${look}` }, h("h3", {}, title), ...content);
  const trophies = enchant?.trophies.map(drawTrophy) ?? [];
  return [
    battleship && panel("wide", battleshipTexts.title[lang], drawBattleship(battleship)),
    setIMig && panel("", setIMigTexts.title[lang], shareBars(setIMig)),
    enchant &&
      panel(
        "",
        enchantTexts.title[lang],
        h("p", {}, enchant.casts),
        trophies.length > 0 && h("h4", {}, enchant.heading),
        trophies.length > 0 && h("ol", { class: "weapons" }, ...trophies),
      ),
  ];
}

function drawTrophy({ item, name, dps }: Trophy): HTMLElement {
  return h(
    "li",
    { style: { "--latest": `var(--${item.enchantments.at(-1)})` } },
    h("div", { class: "vitrine" }, drawWeapon(item)),
    h("b", {}, name),
    dps && h("small", {}, dps),
  );
}

async function downloadMatches(token: string): Promise<void> {
  const answer = await playerApi.matchesCsv(token);
  if (answer.ok) downloadFile("sobremesa-matches.csv", "text/csv", answer.value);
  else toast(answer.problem.detail);
}
