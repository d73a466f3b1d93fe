// Where the home page's matches come from: the player's list, and the seats that only this browser has.
import { Api } from "../../client/api.ts";
import type { MatchSummary } from "../../worker/api/contract.ts";
import { isTurnedAway, playerApi, takeSeatsAlong } from "../api/player-account.ts";
import { forget, type KeptMatch, keepProgress, keptMatches } from "../storage/matches.ts";
import { dropPlayer, keptPlayer } from "../storage/player.ts";
import { toast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";

export interface OwnMatch extends Partial<Omit<MatchSummary, "seat">>, Pick<KeptMatch, "seat" | "company"> {
  id: string;
}

const OPEN_PAGES_READ = 5;
/** Each is a request, and older ones are brought up to date when opened. */
const UNLISTED_REFRESHED = 8;
/** Beyond this many, the oldest are forgotten. A seat in an unfinished match never is. */
const OTHERS_KEPT = 200;

export class OwnMatches {
  /** The player's list as far as it has been read, or nothing while the server has not given it. */
  private listed?: Map<string, MatchSummary>;
  private older?: string;

  constructor() {
    const others = newestKept().filter((match) => !hasSeat(match) || match.result);
    for (const { id } of others.slice(OTHERS_KEPT)) forget(id);
  }

  get hasOlder(): boolean {
    return this.older !== undefined;
  }

  /** Newest first. */
  all(): OwnMatch[] {
    const kept = this.unlisted().map((match) => ({ ...match, startedAt: match.playedAt }));
    const matches: OwnMatch[] = [...(this.listed?.values() ?? []), ...kept];
    const timeOf = ({ endedAt, startedAt }: OwnMatch): string => endedAt ?? startedAt ?? "";
    return matches.sort((a, b) => timeOf(b).localeCompare(timeOf(a)));
  }

  /** A match goes on while its page is closed: a friend plays, or the clock runs out. */
  async refresh(): Promise<void> {
    if (keptPlayer()) await takeSeatsAlong();
    await this.readList();
    const unfinished = this.unlisted().filter(({ result }) => !result);
    await Promise.all(unfinished.slice(0, UNLISTED_REFRESHED).map(catchUp));
  }

  async readOlder(): Promise<void> {
    const answer = await playerApi.matches(keptPlayer()?.token ?? "", { next: this.older });
    if (!answer.ok) return toast(answer.problem.detail);
    for (const match of answer.value.matches) this.listed?.set(match.id, match);
    this.older = answer.value.next;
  }

  async remove(id: string): Promise<void> {
    const token = keptPlayer()?.token;
    const answer = token ? await playerApi.removeMatch(token, id) : undefined;
    if (answer?.ok === false) return toast(answer.problem.detail);
    this.listed?.delete(id);
    forget(id);
  }

  private unlisted(): KeptMatch[] {
    const { listed } = this;
    return newestKept().filter(
      (match) => hasSeat(match) && !(listed && (match.claimed || listed.has(match.id))),
    );
  }

  private async readList(): Promise<void> {
    const token = keptPlayer()?.token;
    if (!token) return;
    const newest = await playerApi.matches(token);
    if (isTurnedAway(newest)) dropPlayer(token);
    if (!newest.ok) return;
    const { matches, next } = newest.value;
    const open = next ? await readOpen(token) : [];
    // Half a list would hide unfinished matches that this browser remembers.
    if (!open) return;
    this.listed = new Map([...matches, ...open].map((match) => [match.id, match]));
    this.older = next;
  }
}

async function readOpen(
  token: string,
  next?: string,
  pagesLeft = OPEN_PAGES_READ,
): Promise<MatchSummary[] | undefined> {
  const page = await playerApi.matches(token, { open: true, next });
  if (!page.ok) return undefined;
  const rest = page.value.next && pagesLeft > 1 ? await readOpen(token, page.value.next, pagesLeft - 1) : [];
  return rest && [...page.value.matches, ...rest];
}

function newestKept(): KeptMatch[] {
  return keptMatches().sort((a, b) => (b.playedAt ?? "").localeCompare(a.playedAt ?? ""));
}

function hasSeat({ token, tokens }: KeptMatch): boolean {
  return Boolean(token ?? tokens);
}

/** As a spectator: with the seat's token, a clock that is waiting for the player would start. */
async function catchUp({ id, seq }: KeptMatch): Promise<void> {
  const answer = await new Api(location.origin, lang).read({ id }, seq);
  if (answer.ok) keepProgress(answer.value.match, answer.value.events);
}
