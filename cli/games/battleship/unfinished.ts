// The matches that can be taken up again: this data folder's seats, and the player's from other devices.
import { describeResult } from "../../../engine/narrator.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Options } from "../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { texts } from "../../../games/battleship/texts.ts";
import { ifRefused, isUnreachable, Refusal } from "../../../system/refusal.ts";
import type { MatchSummary, Update } from "../../../worker/api/contract.ts";
import type { SavedSeat } from "../../data/seats.ts";
import { describeMatch, openMatches, yourTurnFirst } from "../../player/history.ts";
import { readWholeNumber } from "../../shell/typed.ts";
import type { Session } from "./session.ts";
import { enterTogether } from "./together.ts";

interface Unfinished extends SavedSeat {
  options: Options;
  turn: Seat | null;
  /** As the player's list has it, if it does. */
  summary?: MatchSummary;
  byPlayer?: boolean;
}

export async function resume(session: Session, rest: string): Promise<void> {
  const { context, words, screen } = session;
  if (!rest && screen && screen.connection.match.seat !== null && !screen.connection.ended)
    return screen.showAll();
  const number = rest ? readWholeNumber(rest, words.resume, context.lang) : 1;
  const matches = await listed(session);
  const chosen = (rest ? numbered(session, matches) : matches)[number - 1];
  if (!chosen) throw new Refusal(words.noSuchNumber(matches.length));
  if (!(await session.mayLeave(chosen.id))) return;
  const server = context.serverAt(chosen.server);
  if (chosen.together) return enterTogether(session, server, chosen.id, chosen.together);
  const update = await server.ask<Update<Battleship>, Battleship>((api) => api.read(chosen));
  await session.enter(server, { ...chosen, ...update });
}

export async function listMatches(session: Session): Promise<void> {
  const { terminal, lang } = session.context;
  for (const [index, { id, options, server, summary }] of numbered(
    session,
    await listed(session),
  ).entries()) {
    const rules = texts.summary(options, lang, summary?.pairedBy);
    terminal.print([`${index + 1}. ${id}`, rules, server].filter(Boolean).join("  "));
    if (summary && terminal.interactive)
      terminal.print([{ text: `   ${describeMatch(summary, lang).join("  ")}` }]);
  }
}

/** Says what is waiting on this server. Other servers are asked only when the user wants their matches. */
export async function announceUnfinished(session: Session): Promise<void> {
  const { seats, server, terminal } = session.context;
  const here = await stillOpen(
    session,
    (await seats.list()).filter((saved) => saved.server === server.name),
  );
  if (!terminal.interactive) return;
  const { length } = await withPlayers(session, here);
  if (length > 0) terminal.print(session.words.unfinished(length));
}

/** A script counts on the match left last being number 1. */
function numbered({ context }: Session, matches: Unfinished[]): Unfinished[] {
  return context.terminal.interactive ? [...matches].sort(yourTurnFirst) : matches;
}

/** With `--server`, the unfinished matches there; without it, those anywhere. The one left last comes first. */
async function listed(session: Session): Promise<Unfinished[]> {
  const { seats, server, flags } = session.context;
  const wanted = (await seats.list()).filter((saved) => !flags.server || saved.server === server.name);
  const matches = await withPlayers(session, await stillOpen(session, wanted));
  if (matches.length > 0) return matches;
  // A server that did not answer has not said that there are none.
  await openMatches(session.context, server).catch((error: unknown) => {
    if (isUnreachable(error)) throw error;
  });
  throw new Refusal(session.words.nothingToResume);
}

async function withPlayers({ context }: Session, held: Unfinished[]): Promise<Unfinished[]> {
  const { server, players } = context;
  const token = await players.tokenIn({ server: server.name });
  const summaries = (await openMatches(context, server).catch(ifRefused)) ?? [];
  const elsewhere = summaries
    .filter(({ id, game }) => game === "battleship" && !held.some((saved) => saved.id === id))
    .map((summary): Unfinished => {
      const { id, seat, turn, options } = summary;
      return {
        server: server.name,
        id,
        seat,
        token,
        turn,
        options: options as Options,
        summary,
        byPlayer: true,
      };
    });
  const summaryOf = ({ id, seat }: Unfinished): MatchSummary | undefined =>
    summaries.find((summary) => summary.id === id && summary.seat === seat);
  return [...held.map((match) => ({ ...match, summary: summaryOf(match) })), ...elsewhere];
}

/** Reads each seat's match. One that ended while nobody was looking is told, logged and forgotten. */
async function stillOpen({ context, words, screen }: Session, seats: SavedSeat[]): Promise<Unfinished[]> {
  const { terminal, logFile, lang } = context;
  const read = async (saved: SavedSeat): Promise<Unfinished[]> => {
    const server = context.serverAt(saved.server);
    try {
      // With the token, this would start a clock that is waiting for the player to sit down.
      const { match } = await server.ask<Update<Battleship>, Battleship>((api) => api.read({ id: saved.id }));
      const { game, result, options, turn, players } = match;
      if (game !== "battleship") return [];
      if (!result) return [{ ...saved, options, turn }];
      if (saved.id === screen?.connection.match.id) return [];
      const voice = { lang, options, players, viewer: saved.together ? null : saved.seat };
      terminal.print(words.endedMeanwhile(saved.id, describeResult(texts, result, voice)));
      if (await logFile.update(server, saved.id)) await context.seats.forget(saved);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Another server may be answering at a deployment's address for now, so its seats are kept.
      if (error.code !== "no_such_match") terminal.print(`${saved.id}: ${error.message}`);
      else if (server === context.local) await context.seats.forget(saved);
    }
    return [];
  };
  return (await Promise.all(seats.filter(({ token }) => token).map(read))).flat();
}
