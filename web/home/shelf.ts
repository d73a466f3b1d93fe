import { Api } from "../../client/api.ts";
import { makeMatchLink } from "../../client/links.ts";
import { describeResult } from "../../engine/narrator.ts";
import { fill, h } from "../shell/dom.ts";
import { lang } from "../shell/language.ts";
import { forget, type KeptMatch, keepProgress, keptMatches } from "../shell/matches.ts";
import { dateAndTime } from "../shell/numbers.ts";
import { LISTINGS } from "./games.ts";
import { words } from "./words.ts";

const RECENT_SHOWN = 8;
/** Each is a request, and older ones are brought up to date when opened. */
const UNFINISHED_REFRESHED = 8;
/** Beyond this many, the oldest are forgotten. A seat in an unfinished match never is. */
const OTHERS_KEPT = 200;

function newestFirst(): KeptMatch[] {
  return keptMatches().sort((a, b) => (b.playedAt ?? "").localeCompare(a.playedAt ?? ""));
}

function isUnfinished({ token, result }: KeptMatch): boolean {
  return token !== undefined && !result;
}

function entry({ id, game, options, seat = null, status, result, playedAt }: KeptMatch): HTMLElement[] {
  const listing = LISTINGS.find((known) => known.game === game);
  if (!listing || !options || !playedAt) return [];
  const { texts } = listing;
  const unfinished = status === "waiting" ? words.waiting : words.resume;
  const state = result ? describeResult(texts, result, { lang, viewer: seat, options }) : unfinished;
  const link = h(
    "a",
    { href: makeMatchLink({ origin: "", game: listing.game, id }) },
    h("img", { src: listing.art, alt: "" }),
    h("b", {}, texts.title[lang]),
    h("span", { class: result ? result.winner === seat && "won" : "open" }, state),
    h("small", {}, `${dateAndTime(playedAt)} · ${texts.summary(options, lang)}`),
  );
  return [h("li", {}, link)];
}

function section(title: string, matches: KeptMatch[]): HTMLElement | false {
  const entries = matches.flatMap(entry);
  return (
    entries.length > 0 &&
    h("section", { class: "panel" }, h("h2", {}, title), h("ul", { "aria-label": title }, ...entries))
  );
}

/** A match goes on while its page is closed: a friend plays, or the clock runs out. */
async function refresh({ id, token, seq }: KeptMatch): Promise<boolean> {
  const answer = await new Api(location.origin, lang).read({ id, token }, seq);
  if (answer.ok) keepProgress(answer.value.match, answer.value.events);
  return answer.ok && answer.value.match.seq !== seq;
}

/** This browser's unfinished and recent matches. */
export function shelf(): HTMLElement {
  const element = h("div", { class: "shelf" });
  const draw = (): void => {
    const matches = newestFirst();
    const recent = matches.filter(({ token, result }) => token && result).slice(0, RECENT_SHOWN);
    fill(element, section(words.unfinished, matches.filter(isUnfinished)), section(words.recent, recent));
  };
  addEventListener("storage", draw);
  addEventListener("pageshow", ({ persisted }) => persisted && draw());
  draw();

  const matches = newestFirst();
  for (const { id } of matches.filter((match) => !isUnfinished(match)).slice(OTHERS_KEPT)) forget(id);
  const refreshing = matches.filter(isUnfinished).slice(0, UNFINISHED_REFRESHED).map(refresh);
  Promise.all(refreshing).then((changed) => changed.includes(true) && draw());
  return element;
}
