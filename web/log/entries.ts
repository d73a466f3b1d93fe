import { makeMatchLink } from "../../client/links.ts";
import { describeEvent, describeResult } from "../../engine/narrator.ts";
import type { Log, LoggedMatch } from "../../worker/api/contract.ts";
import { LISTINGS } from "../home/games.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { dateAndTime, timeOfDay } from "../ui/dates.ts";
import { h } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import { words } from "./words.ts";

function entry({ id, game, options, pairedBy, status, result, startedAt, events }: LoggedMatch): HTMLElement {
  const listing = LISTINGS.find((known) => known.game === game);
  const [started] = events;
  // A page that was left open may meet a game that has been deployed since.
  if (!listing || !started) return h("li", {}, h("p", {}, id));
  const { texts, art } = listing;
  const voice = { lang, options, pairedBy, viewer: null };
  const unfinished = status === "waiting" ? words.unjoined : words.unfinished;
  const stored = `log.open.${id}`;
  // A page of long matches has thousands of lines, so each match's are drawn when it is opened.
  const ontoggle = (): void => {
    saveForTab(stored, details.open);
    if (details.childElementCount > 1) return;
    const items = events.map(({ at, text }) =>
      h("li", {}, h("time", { datetime: at }, timeOfDay(at)), h("span", {}, text)),
    );
    const href = makeMatchLink({ origin: "", game, id });
    details.append(h("ol", {}, ...items), h("a", { class: "button quiet", href }, words.open));
  };
  const details = h(
    "details",
    { ontoggle, open: loadForTab(stored) },
    h(
      "summary",
      {},
      h("img", { src: art, alt: "" }),
      h("b", {}, ...describeEvent(texts, started, voice)),
      h(
        "small",
        {},
        `${dateAndTime(startedAt)} · `,
        h("span", { class: !result && "open" }, result ? describeResult(texts, result, voice) : unfinished),
      ),
    ),
  );
  return h("li", {}, details);
}

/** A page of the log, as a list item for each match. */
export function entries({ matches, unreadable }: Log): HTMLElement[] {
  return [
    ...unreadable.map(({ id, detail }) => h("li", {}, h("p", {}, `${id}: ${detail}`))),
    ...matches.map(entry),
  ];
}
