import { h } from "./dom.ts";

/** Safari reads a file only after the click, and may first ask whether to allow it. */
const KEPT_MS = 10 * 60 * 1000;

/** Saves what the page has fetched or put together, as a link to it would. */
export function downloadFile(name: string, type: string, ...parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function downloadText(name: string, ...parts: string[]): void {
  downloadFile(name, "text/plain;charset=utf-8", ...parts);
}
