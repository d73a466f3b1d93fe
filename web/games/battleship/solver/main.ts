import { readQuery } from "../../../../games/battleship/solver/address.ts";
import { CLOSED } from "../../../../games/battleship/solver/closing.ts";
import { fill, h } from "../../../ui/dom.ts";
import { showPage } from "../../../ui/frame.ts";
import { lang } from "../../../ui/language.ts";
import { notice } from "../../../ui/notice.ts";
import { watchMatches } from "./guard.ts";
import { Sheet } from "./sheet.ts";
import { words } from "./words.ts";

function refusal(title: string, detail: string, way: string, href: string): HTMLElement {
  const link = h("a", { class: "button primary", href }, way);
  return h("div", {}, h("h1", { class: "visually-hidden" }, words.title), notice(title, detail, link));
}

const position = readQuery(location.search);
const content =
  "damaged" in position
    ? refusal(words.badAddress, words.badPart(position.damaged), words.afresh, "?start=solver")
    : new Sheet(position).element;
const body = h("div");
let shown: string | undefined | null = null;

showPage(words.title, body);
watchMatches((id) => {
  if (id === shown) return;
  shown = id;
  fill(body, id ? refusal(words.closed, CLOSED[lang], words.toMatch, `?match=${id}`) : content);
});
