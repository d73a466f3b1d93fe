import { h } from "./dom.ts";

/** Saves a text that the page has put together, as a link to it would. */
export function downloadText(name: string, ...parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
