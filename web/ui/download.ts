import { h } from "./dom.ts";

/** Saves what the page has fetched or put together, as a link to it would. */
export function downloadFile(name: string, type: string, ...parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function downloadText(name: string, ...parts: string[]): void {
  downloadFile(name, "text/plain;charset=utf-8", ...parts);
}
