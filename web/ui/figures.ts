import { h } from "./dom.ts";

/** A row of headline numbers. */
export function figures(entries: [label: string, value: string][]): HTMLElement {
  const items = entries.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...items);
}
