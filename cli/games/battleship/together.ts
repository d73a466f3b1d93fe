// Two players at one terminal. Between turns it watches their match as a spectator, who sees neither fleet.
import { randomKey } from "../../../client/api.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { Options } from "../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { Refusal } from "../../../system/refusal.ts";
import type { Server } from "../../../system/server.ts";
import type { Seated, Update } from "../../../worker/api/contract.ts";
import type { BothTokens } from "../../data/seats.ts";
import { howToFire } from "./advice.ts";
import { seatDue } from "./entry.ts";
import type { Session } from "./session.ts";

/** It has no clock, which would run while the keyboard changes hands, and counts for no player. */
export async function startTogether(session: Session): Promise<void> {
  if (!(await session.mayLeave())) return;
  const { server, flags } = session.context;
  const options: Options = { ...session.options, opponent: "friend", turnSeconds: 0 };
  const { match, token, invite } = await server.ask<Seated<Battleship>, Battleship>((api) =>
    api.create("battleship", options, { seed: flags.seed }),
  );
  const key = randomKey();
  const guest = await server.ask((api) => api.join(match.id, invite as string, key));
  await enterTogether(session, server, match.id, [token, guest.token]);
}

export async function rematchTogether(session: Session, [one, other]: BothTokens): Promise<void> {
  const { server, match } = session.shown().connection;
  const ask = (token: string): Promise<Seated> => server.ask((api) => api.rematch({ id: match.id, token }));
  const [first, second] = [await ask(one), await ask(other)];
  await enterTogether(session, server, first.match.id, [first.token, second.token]);
}

/** Shows the match to one seat, or with none, hides both fleets. */
export async function enterTogether(
  session: Session,
  server: Server,
  id: string,
  together: BothTokens,
  seat?: Seat,
): Promise<void> {
  const token = seat === undefined ? undefined : together[seat];
  const update = await server.ask<Update<Battleship>, Battleship>((api) => api.read({ id, token }));
  await session.enter(server, { ...update, token, together });
}

/** A number and not just Enter, so that a key held down shows nobody the other's fleet. */
export async function takeTurn(session: Session, typed: string): Promise<void> {
  const { together, words } = session;
  const { server, match } = session.shown().connection;
  const seat = seatDue(match);
  if (!together || seat === null || match.seat !== null) throw new Refusal(howToFire(match, words));
  if (Number(typed) !== seat + 1) throw new Refusal(words.takeTurn(seat + 1));
  await enterTogether(session, server, match.id, together, seat);
}

/** Hides the fleet on show once its player has moved. */
export async function passKeyboard(session: Session): Promise<void> {
  const { together, screen } = session;
  if (!together || !screen) return;
  await screen.connection.answered();
  const { server, match, ended } = screen.connection;
  if (ended || match.seat === null || match.seat === seatDue(match)) return;
  await enterTogether(session, server, match.id, together);
}
