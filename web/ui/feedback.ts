import { h } from "./dom.ts";

const TOAST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 5;

/** A modal dialog silences the page under it, so each brings live regions of its own. */
export function liveRegions(): HTMLElement[] {
  return [
    h("div", { class: "announcer visually-hidden", "aria-live": "polite" }),
    h("div", { class: "toast", "aria-live": "assertive" }),
  ];
}

function topmost(region: "announcer" | "toast"): Element {
  return [...document.querySelectorAll(`#${region}, dialog[open] > .${region}`)].at(-1) as Element;
}

/** Says something to a screen reader. Each text is a new node, so a repeated one is read again. */
export function announce(text: string): void {
  const region = topmost("announcer");
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** For when a name that was said may have been removed. */
export function clearAnnouncements(): void {
  for (const region of document.querySelectorAll("#announcer, .announcer")) region.replaceChildren();
}

/** Shows a short message for a few seconds, and says it to a screen reader. */
export function toast(text: string): void {
  const note = h("p", {}, text);
  topmost("toast").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** For when what a toast spoke of has passed. */
export function clearToast(): void {
  topmost("toast").replaceChildren();
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

let flag = "";

/** Starts the tab's title with something to see from another tab, or takes it away. */
export function flagTab(text: string | false): void {
  const title = document.title.replace(flag, "");
  flag = text ? `● ${text} · ` : "";
  document.title = flag + title;
}
