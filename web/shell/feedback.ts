import { h, part } from "./dom.ts";

const TOAST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 5;

/** Says something to a screen reader. Each text is a new node, so a repeated one is read again. */
export function announce(text: string): void {
  const region = part("#announcer");
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** Shows a short message for a few seconds, and says it to a screen reader. */
export function toast(text: string): void {
  const note = h("p", {}, text);
  part("#toast").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
