// The ways to a new match: against the CPU or a stranger, by a friend's link, and a rematch.
import { randomKey } from "../../../client/api.ts";
import type { Options } from "../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { isUnreachable, Refusal } from "../../../system/refusal.ts";
import type { Seated, Update } from "../../../worker/api/contract.ts";
import type { SavedSeat } from "../../data/seats.ts";
import { type LinkedMatch, readLinkedMatch } from "../linked-match.ts";
import { createMatch, takeSeat } from "../new-match.ts";
import type { Session } from "./session.ts";
import { rematchTogether } from "./together.ts";

export async function start(session: Session, changes?: Partial<Options>): Promise<void> {
  const { context, options } = session;
  if (!(await session.mayLeave())) return;
  await session.enter(
    context.server,
    await createMatch<Battleship>(context, "battleship", { ...options, ...changes }),
  );
}

export async function quickMatch(session: Session): Promise<void> {
  const { context } = session;
  if (!(await session.mayLeave())) return;
  const key = randomKey();
  const seated = await takeSeat<Battleship>(context, context.server, (api) => api.quickMatch(key));
  await session.enter(context.server, seated);
}

export async function rematch(session: Session): Promise<void> {
  if (session.together) return rematchTogether(session, session.together);
  const { server, ticket } = session.seated();
  const seated = await server.ask<Seated<Battleship>, Battleship>((api) => api.rematch(ticket));
  await session.enter(server, seated);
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
    const seated = await takeSeat<Battleship>(context, server, (api) => api.join(id, invite, joinKey));
    await session.enter(server, { ...seated, joinKey });
  } catch (error) {
    if (!earlier && error instanceof Refusal && !isUnreachable(error)) await context.seats.forget(asking);
    throw error;
  }
}
