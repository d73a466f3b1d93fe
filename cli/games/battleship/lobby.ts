// The ways to a match: a new one, a friend's link, a saved seat and a rematch.
import { randomKey } from "../../../client/api.ts";
import { describeResult } from "../../../engine/narrator.ts";
import type { Options } from "../../../games/battleship/options.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Seated, Update } from "../../../worker/api/contract.ts";
import type { SavedSeat } from "../../data/seats.ts";
import { isUnreachable, Refusal } from "../../shell/refusal.ts";
import { readWholeNumber } from "../../shell/typed.ts";
import { type LinkedMatch, readLinkedMatch } from "../linked-match.ts";
import type { Session } from "./session.ts";
import { enterTogether, rematchTogether } from "./together.ts";

type OpenMatch = SavedSeat & Update<Battleship>;

export async function start(session: Session, changes?: Partial<Options>): Promise<void> {
  if (!(await session.mayLeave())) return;
  const { server, flags } = session.context;
  const options = { ...session.options, ...changes };
  const seated = await server.ask<Seated<Battleship>, Battleship>((api) =>
    api.create("battleship", options, { seed: flags.seed }),
  );
  await session.enter(server, seated);
}

export async function rematch(session: Session): Promise<void> {
  if (session.together) return rematchTogether(session, session.together);
  const { server, ticket } = session.seated();
  const seated = await server.ask<Seated<Battleship>, Battleship>((api) => api.rematch(ticket));
  await session.enter(server, { ...seated, offer: true });
}

export async function watch(session: Session, text: string): Promise<void> {
  const { server, update } = await readBattleship(session, text);
  if (await session.mayLeave()) await session.enter(server, update as Update<Battleship>);
}

async function readBattleship({ context, words }: Session, text: string): Promise<LinkedMatch> {
  const linked = await readLinkedMatch(context, text);
  if (linked.update.match.game !== "battleship") throw new Refusal(words.otherGame);
  return linked;
}

/** The key is on disk before it is sent, so that a lost answer or a second `join` gets the same seat. */
export async function join(session: Session, text: string): Promise<void> {
  const { context } = session;
  const { link, server, update } = await readBattleship(session, text);
  const { id, invite } = link;
  if (!(await session.mayLeave(invite && id))) return;
  if (!invite) return session.enter(server, update as Update<Battleship>);
  const earlier = (await context.seats.list()).find(
    (saved) => saved.id === id && saved.server === server.name && saved.joinKey,
  );
  const joinKey = earlier?.joinKey ?? randomKey();
  const asking: SavedSeat = { server: server.name, id, seat: 1, joinKey };
  if (!earlier) await context.seats.save(asking);
  try {
    const seated = await server.ask<Seated<Battleship>, Battleship>((api) => api.join(id, invite, joinKey));
    await session.enter(server, { ...seated, joinKey });
  } catch (error) {
    if (!earlier && error instanceof Refusal && !isUnreachable(error)) await context.seats.forget(asking);
    throw error;
  }
}

export async function resume(session: Session, rest: string): Promise<void> {
  const { context, words, screen } = session;
  if (!rest && screen && screen.connection.match.seat !== null && !screen.connection.ended)
    return screen.showAll();
  const number = rest ? readWholeNumber(rest, words.resume, context.lang) : 1;
  const matches = await listed(session);
  const chosen = matches[number - 1];
  if (!chosen) throw new Refusal(words.noSuchNumber(matches.length));
  if (!(await session.mayLeave(chosen.id))) return;
  const server = context.serverAt(chosen.server);
  await (chosen.together
    ? enterTogether(session, server, chosen.id, chosen.together)
    : session.enter(server, chosen));
}

export async function listMatches(session: Session): Promise<void> {
  const { terminal, lang } = session.context;
  const lines = (await listed(session)).map(({ id, match, server }, index) =>
    [`${index + 1}. ${id}`, texts.summary(match.options, lang), server].filter(Boolean).join("  "),
  );
  terminal.print(...lines);
}

/** Says what is waiting on this server. Other servers are asked only when the user wants their matches. */
export async function announceUnfinished(session: Session): Promise<void> {
  const { seats, server, terminal } = session.context;
  const here = (await seats.list()).filter((saved) => saved.server === server.name);
  const { length } = await stillOpen(session, here);
  if (length > 0 && terminal.interactive) terminal.print(session.words.unfinished(length));
}

/** With `--server`, the unfinished matches there; without it, those anywhere. */
async function listed(session: Session): Promise<OpenMatch[]> {
  const { seats, server, flags } = session.context;
  const wanted = (await seats.list()).filter((saved) => !flags.server || saved.server === server.name);
  const matches = await stillOpen(session, wanted);
  if (matches.length === 0) throw new Refusal(session.words.nothingToResume);
  return matches;
}

/** Reads each seat's match. One that ended while nobody was looking is told, logged and forgotten. */
async function stillOpen({ context, words, screen }: Session, seats: SavedSeat[]): Promise<OpenMatch[]> {
  const { terminal, journal, lang } = context;
  const read = async (saved: SavedSeat): Promise<OpenMatch[]> => {
    const server = context.serverAt(saved.server);
    try {
      const update = await server.ask<Update<Battleship>, Battleship>((api) => api.read(saved));
      const { game, result, options, seat } = update.match;
      if (game !== "battleship") return [];
      if (!result) return [{ ...saved, ...update }];
      if (saved.id === screen?.connection.match.id) return [];
      terminal.print(
        words.endedMeanwhile(saved.id, describeResult(texts, result, { lang, options, viewer: seat })),
      );
      if (await journal.update(server, saved.id)) await context.seats.forget(saved);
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
