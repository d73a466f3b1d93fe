import type { Figure } from "../../words/numbers.ts";
import { type Child, h } from "./dom.ts";

export function panel(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...content);
}

/** A row of headline numbers. */
export function figures(entries: Figure[]): HTMLElement {
  const items = entries.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}
