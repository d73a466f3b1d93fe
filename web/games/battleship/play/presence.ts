import { fill, h, set } from "../../../ui/dom.ts";
import { words } from "./words.ts";

/** Whether a player is connected. It is empty until that is known. */
export class PresenceBadge {
  readonly element = h("small", { class: "presence" });

  show(connected: boolean): void {
    set(fill(this.element, connected ? words.connected : words.away), { "data-connected": connected });
  }
}
