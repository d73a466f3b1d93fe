import { makeMatchLink } from "../../client/links.ts";
import { describeResult, nameSeat } from "../../engine/narrator.ts";
import { otherSeat, withSeat } from "../../engine/seat.ts";
import { nameRoom } from "../../words/rooms.ts";
import { dateAndTime } from "../ui/dates.ts";
import { fill, h, iconButton } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import { LISTINGS } from "./games.ts";
import type { OwnMatch } from "./own-matches.ts";
import { words } from "./words.ts";

/** In the order in which they are listed. */
export const STATES = ["yourTurn", "resume", "theirTurn", "waiting", "ended"] as const;
type EntryState = (typeof STATES)[number];

const TIME_UNITS = [
  ["d", 24 * 60 * 60],
  ["h", 60 * 60],
  ["min", 60],
] as const;

function isAgainstPerson({ game, options, company }: OwnMatch): boolean {
  const listing = LISTINGS.find((known) => known.game === game);
  return company !== "together" && Boolean(options && listing?.needsGuest?.(options));
}

/** It is `yourTurn` only where a person is waiting. */
export function stateOf(match: OwnMatch): EntryState {
  const { result, status, turn, seat } = match;
  if (result) return "ended";
  if (status === "waiting") return "waiting";
  if (!isAgainstPerson(match) || turn === null || turn === undefined) return "resume";
  return turn === seat ? "yourTurn" : "theirTurn";
}

/** A match as a line of the list, or nothing if too little is known of it. */
export function entry(match: OwnMatch, remove: () => void): HTMLElement[] {
  const { id, game, options, result, opponent = null, score, deadline, room } = match;
  const listing = LISTINGS.find((known) => known.game === game);
  const time = match.endedAt ?? match.startedAt;
  if (!listing || !options || !time) return [];
  const { texts } = listing;
  const together = match.company === "together";
  const seat = match.seat ?? 0;
  const other = otherSeat(seat);
  const voice = {
    lang,
    viewer: together ? null : seat,
    options,
    players: withSeat([null, null], other, opponent),
  };
  const state = stateOf(match);
  const against = opponent?.name || opponent?.bot ? words.against(nameSeat(texts, other, voice)) : undefined;
  const title = [texts.title[lang], together ? words.together : against].filter(Boolean).join(" ");
  const link = h(
    "a",
    { href: makeMatchLink({ origin: "", game: listing.game, id }), "data-state": state },
    h("img", { src: listing.art, alt: "" }),
    h("b", {}, title),
    h(
      "span",
      { class: "facts" },
      h(
        "span",
        { class: result ? result.winner === voice.viewer && result.winner !== null && "won" : "state" },
        result ? describeResult(texts, result, voice) : state !== "ended" && words[state],
      ),
      score && h("span", {}, `${score[seat]}–${score[other]}`),
      !result && deadline && h("time", { datetime: deadline }),
    ),
    h(
      "small",
      {},
      [dateAndTime(time), room && nameRoom(room, lang), texts.summary(options, lang, match.pairedBy)]
        .filter(Boolean)
        .join(" · "),
    ),
  );
  showTimeLeft(link);
  // Nobody is left waiting for a player who can no longer find the match.
  const removable = result || !isAgainstPerson(match);
  return [
    h(
      "li",
      {},
      link,
      removable && iconButton("close", `${words.remove}: ${title}, ${dateAndTime(time)}`, remove),
    ),
  ];
}

export function showTimeLeft(within: HTMLElement): void {
  for (const element of within.querySelectorAll("time")) {
    const seconds = Math.max(0, (Date.parse(element.dateTime) - Date.now()) / 1000);
    const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= 2 * length) ?? ["s", 1];
    fill(element, words.left(`${Math.floor(seconds / length)} ${unit}`));
  }
}
