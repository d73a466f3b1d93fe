import { NO_NAME } from "../../../words/players.ts";
import type { Player } from "../../../worker/api/contract.ts";
import { h } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";

/** A long name is cut short, but never the word that says it is a bot's. */
export function nameTag(player: Player | null | undefined): HTMLElement {
  const name = h("bdi", {}, player?.name ?? NO_NAME[lang]);
  return h("span", { class: "name" }, name, player?.bot && h("small", {}, " (bot)"));
}

/** Words around a name that only a screen reader needs. */
export function unseen(text: string): HTMLElement {
  return h("span", { class: "visually-hidden" }, text);
}
