import { type Child, h } from "../ui/dom.ts";

export function panel(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...content);
}
