import { CLOSED, closesSolver } from "../../../../games/battleship/solver/closing.ts";
import { ifRefused, isUnreachable, Refusal } from "../../../../system/refusal.ts";
import { askPlayers, type Server } from "../../../../system/server.ts";
import type { Match, MatchSummary } from "../../../../worker/api/contract.ts";
import type { Context } from "../../../shell/context.ts";

/** Looks for a match against a person among the data folder's seats, and in its players' lists. */
export class MatchGuard {
  /** No match can be played on a server that does not answer, so it is not waited for twice. */
  private readonly silent = new Set<string | null>();

  constructor(private readonly context: Context) {}

  async check(): Promise<void> {
    const { seats, players, lang } = this.context;
    // With the token, reading a match would start a clock that is waiting for the player.
    const seated = (await seats.list()).map(({ server, id }) =>
      this.ask(server, async (at) => [(await at.ask((api) => api.read({ id }))).match]),
    );
    const listed = (await players.listOwn()).map(({ server, token }) =>
      this.ask(server, (at) => openMatchesOf(at, token)),
    );
    const match = (await Promise.all([...seated, ...listed])).flat().find(closesSolver);
    if (match) throw new Refusal(`${CLOSED[lang]} (${match.id})`);
  }

  private async ask(
    origin: string | null,
    question: (server: Server) => Promise<(Match | MatchSummary)[]>,
  ): Promise<(Match | MatchSummary)[]> {
    if (this.silent.has(origin)) return [];
    return question(this.context.serverAt(origin)).catch((error: unknown) => {
      if (isUnreachable(error)) this.silent.add(origin);
      return ifRefused(error) ?? [];
    });
  }
}

/** Unlike the list that `matches` shows, it makes no player where the old one is gone. */
async function openMatchesOf(server: Server, token: string, next?: string): Promise<MatchSummary[]> {
  const page = await askPlayers(server, (api) => api.matches(token, { open: true, next }));
  return [...page.matches, ...(page.next ? await openMatchesOf(server, token, page.next) : [])];
}
