import type { Figure } from "../../words/numbers.ts";
import { h } from "./dom.ts";

/** A row of headline numbers. */
export function figures(entries: Figure[]): HTMLElement {
  const items = entries.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}
