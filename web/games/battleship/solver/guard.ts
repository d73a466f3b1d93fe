import { Api } from "../../../../client/api.ts";
import { PlayerApi } from "../../../../client/players.ts";
import { closesSolver, isAgainstPerson } from "../../../../games/battleship/solver/closing.ts";
import { type KeptMatch, keptMatches } from "../../../storage/matches.ts";
import { keptPlayer } from "../../../storage/player.ts";
import { lang } from "../../../ui/language.ts";

/**
 * Tells the id of a match that closes the solver, or that there is none: at once by what the browser
 * remembers, and then by what the server says. It looks again whenever that may have changed.
 */
export function watchMatches(tell: (id: string | undefined) => void): void {
  let looks = 0;
  let remembered: string | undefined;
  async function look(): Promise<void> {
    const thisLook = ++looks;
    const kept = unfinishedSeats();
    const now = `${kept.map(({ id, status }) => id + status)}`;
    if (now !== remembered) tell(kept.find(closesSolver)?.id);
    remembered = now;
    const matches = await Promise.all([...kept.map(catchUp), listedMatches()]);
    if (thisLook === looks) tell(matches.flat().find(closesSolver)?.id);
  }
  for (const event of ["storage", "focus", "online"]) addEventListener(event, look);
  void look();
}

function unfinishedSeats(): KeptMatch[] {
  return keptMatches().filter(
    (match) => (match.token ?? match.tokens) && !match.result && isAgainstPerson(match),
  );
}

/** As a spectator, which starts no clock. With no answer, the match is as it was last seen. */
async function catchUp(kept: KeptMatch): Promise<KeptMatch[]> {
  const answer = await new Api(location.origin, lang).read({ id: kept.id }, kept.seq);
  if (answer.ok) return [answer.value.match];
  return answer.problem.code === "no_such_match" ? [] : [kept];
}

/** The player's list also has the matches that were opened on another device, or not yet at all. */
async function listedMatches(next?: string): Promise<KeptMatch[]> {
  const token = keptPlayer()?.token;
  const page = token
    ? await new PlayerApi(location.origin, lang).matches(token, { open: true, next })
    : undefined;
  if (!page?.ok) return [];
  return [...page.value.matches, ...(page.value.next ? await listedMatches(page.value.next) : [])];
}
