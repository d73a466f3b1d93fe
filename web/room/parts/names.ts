import type { Player } from "../../../worker/api/contract.ts";
import { h } from "../../ui/dom.ts";
import { translated } from "../../ui/language.ts";

const NAMELESS = translated({ en: "No name", es: "Sin nombre", ca: "Sense nom" });

type Named = Player | null | undefined;

export function nameText(player: Named): string {
  return `${player?.name ?? NAMELESS}${player?.bot ? " (bot)" : ""}`;
}

/** A long name is cut short, but never the word that says it is a bot's. */
export function nameTag(player: Named): HTMLElement {
  const name = h("bdi", {}, player?.name ?? NAMELESS);
  return h("span", { class: "name" }, name, player?.bot && h("small", {}, " (bot)"));
}

/** Words around a name that only a screen reader needs. */
export function unseen(text: string): HTMLElement {
  return h("span", { class: "visually-hidden" }, text);
}
