import { makeMatchLink } from "../../client/links.ts";
import { isJoining } from "../../engine/narrator.ts";
import { LISTINGS } from "../home/games.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { h } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import { dateAndTime, timeOfDay } from "../ui/numbers.ts";
import { words } from "./words.ts";

interface LogLine {
  at: string;
  told: string;
}

/** Each line of the log is a time, a match's id and what happened. */
function linesByMatch(text: string): Map<string, LogLine[]> {
  const matches = new Map<string, LogLine[]>();
  for (const [, at = "", id = "", told = ""] of text.matchAll(/^(\S+) (\S+) (.*)$/gm)) {
    const lines = matches.get(id) ?? [];
    lines.push({ at, told });
    matches.set(id, lines);
  }
  return matches;
}

/** The terms hold the players' own words, bars and all, so the commitment follows the last bar. */
const OPENING = /^START (.*) \| /;
/** The result holds none, so the secrets follow the first. */
const ENDING = /^END (.*?) \| /;

function entry([id, lines]: [string, LogLine[]]): HTMLElement {
  const [first] = lines as [LogLine];
  const opening = OPENING.exec(first.told)?.[1] ?? id;
  const ending = ENDING.exec(`${lines.at(-1)?.told}`)?.[1];
  const listing = LISTINGS.find(({ texts }) => opening.startsWith(`${texts.title[lang]}:`));
  const unjoined =
    listing?.needsGuest?.(opening) && lines.filter(({ told }) => isJoining(told, lang)).length < 2;
  const stored = `log.open.${id}`;
  // A page of long matches has thousands of lines, so each match's are drawn when it is opened.
  const ontoggle = (): void => {
    saveForTab(stored, details.open);
    if (details.childElementCount > 1) return;
    const items = lines.map(({ at, told }) =>
      h("li", {}, h("time", { datetime: at }, timeOfDay(at)), h("span", {}, told)),
    );
    const href = listing && makeMatchLink({ origin: "", game: listing.game, id });
    details.append(h("ol", {}, ...items), href ? h("a", { class: "button quiet", href }, words.open) : "");
  };
  const details = h(
    "details",
    { ontoggle, open: loadForTab(stored) },
    h(
      "summary",
      {},
      listing && h("img", { src: listing.art, alt: "" }),
      h("b", {}, opening),
      h(
        "small",
        {},
        `${dateAndTime(first.at)} · `,
        h("span", { class: !ending && "open" }, ending ?? (unjoined ? words.unjoined : words.unfinished)),
      ),
    ),
  );
  return h("li", {}, details);
}

/** A page of the log's text, as a list item for each match. */
export function entries(text: string): HTMLElement[] {
  return [...linesByMatch(text)].map(entry);
}
