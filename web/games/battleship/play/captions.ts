import type { Voice } from "../../../../engine/game.ts";
import { nameSeat } from "../../../../engine/narrator.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { texts } from "../../../../games/battleship/texts.ts";
import { describePresence, WAITING_FOR_PLAYER, YOUR_TURN } from "../../../../words/matches.ts";
import type { Match } from "../../../../worker/api/contract.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { lang } from "../../../ui/language.ts";
import { words } from "./words.ts";

export function describeTurn({ turn, status }: Match<Battleship>, voice: Voice<Battleship>): string {
  if (turn === null) return status === "waiting" ? WAITING_FOR_PLAYER[lang] : words.placing;
  return turn === voice.viewer ? YOUR_TURN[lang] : words.turnOf(nameSeat(texts, turn, voice));
}

/** In a match against the admiral, the way to what it has noticed. */
export function describeLearning({ options }: Match<Battleship>): HTMLElement | undefined {
  if (options.opponent !== "cpu" || options.level !== "admiral") return undefined;
  return h("a", { href: "/player/#admiral" }, words.learning);
}

/** Whether a player is connected. It is empty until that is known. */
export class PresenceBadge {
  readonly element = h("small", { class: "presence" });

  show(connected: boolean): void {
    set(fill(this.element, describePresence(connected, lang)), { "data-connected": connected });
  }
}
