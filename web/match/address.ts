// What the address of a game's page says.
import { makeMatchLink, parseMatchLink } from "../../client/links.ts";
import { keptMatch } from "../storage/matches.ts";

/** The `?start=` of the address or, at a match, of the arrangement that made it. */
export function startName(): string | null {
  const link = parseMatchLink(location.href);
  return link ? (keptMatch(link.id).company ?? null) : new URLSearchParams(location.search).get("start");
}

/** An address that starts or joins a match is replaced, so that going back does not do it again. */
export function setAddress(game: string, id: string): void {
  const from = parseMatchLink(location.href)?.id ?? id;
  const address = makeMatchLink({ origin: location.origin, game, id });
  history[from === id ? "replaceState" : "pushState"](null, "", address);
}
