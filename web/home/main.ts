import type { Listing } from "../match/game-page.ts";
import { button, h, set } from "../ui/dom.ts";
import { watchDoubleClicks } from "../ui/double-clicks.ts";
import { showPage } from "../ui/frame.ts";
import { lang } from "../ui/language.ts";
import { onDemand } from "../ui/notice.ts";
import { LISTINGS } from "./games.ts";
import { playWithPeople } from "./play-with-people.ts";
import { Shelf } from "./shelf.ts";
import table from "./table.svg";
import { words } from "./words.ts";

function gameCard({ game, texts, blurb, art, starts }: Listing): HTMLElement {
  const title = texts.title[lang];
  // A crawler that followed these would start a match with each.
  const link = (start: string, label: string, look: string): HTMLElement =>
    h("a", { class: look, href: `/${game}/?start=${start}`, rel: "nofollow" }, label);
  const options = set(link("options", words.options, "more"), { "aria-label": `${words.options}: ${title}` });
  return h(
    "article",
    { class: "panel game" },
    h(
      "a",
      { class: "cover", href: `/${game}/`, rel: "nofollow" },
      h("img", { src: art, alt: "", width: 320, height: 200 }),
      h("h2", {}, title),
    ),
    options,
    h("p", {}, blurb),
    h(
      "div",
      { class: "starts" },
      ...starts.map(({ start, label }, index) =>
        link(start, label, index === 0 ? "button primary" : "button"),
      ),
    ),
  );
}

function verifyFile(): Promise<void> {
  return onDemand(import("../match/verification.ts"), ({ openVerification }) => openVerification());
}

const shelf = new Shelf();
showPage(
  words.title,
  h(
    "div",
    { class: "hero" },
    h("div", {}, h("h1", {}, words.headline), h("p", {}, words.welcome)),
    h("img", { src: table, alt: "", width: 440, height: 210 }),
  ),
  shelf.open,
  h("div", { class: "games" }, ...LISTINGS.map(gameCard)),
  playWithPeople(),
  shelf.recent,
  h("p", { class: "fair-play" }, words.fairPlay, button(words.verify, verifyFile, "quiet")),
);
watchDoubleClicks();
shelf.begin();
