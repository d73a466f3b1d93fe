import { Api } from "../../../client/api.ts";
import { LiveMatch } from "../../../client/live.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { labelPlayer } from "../../../words/players.ts";
import type { Player, Problem, Room, RoomMatch, Update } from "../../../worker/api/contract.ts";
import { reconnectOnReturn } from "../../api/reconnect.ts";
import { lang } from "../../ui/language.ts";
import { type ShownMember, withSharedStarts } from "./names.ts";

const api = new Api<Battleship>(location.origin, lang);

/** A match of the room with who sits at it, by seat. */
export interface NamedMatch extends RoomMatch {
  players: (ShownMember | undefined)[];
}

export function withNames(room: Room, matches: RoomMatch[]): NamedMatch[] {
  const members = withSharedStarts(room.members);
  return matches.map((match) => ({
    ...match,
    players: match.members.map((id) => members.find((member) => member.id === id)),
  }));
}

export function versus(players: (Player | null | undefined)[]): string {
  return players.map((player) => labelPlayer(player, lang)).join(" – ");
}

/**
 * Follows a match until the function that it gives is called. It sends no token, so a
 * host who also plays never has their fleet on the wall.
 */
export function spectate(
  id: string,
  update: (update: Update<Battleship>) => void,
  dismissed?: (problem: Problem) => void,
): () => void {
  const stopping = new AbortController();
  const stop = (): void => {
    stopping.abort();
    live.close();
  };
  const live = new LiveMatch(api, { id }, { update, dismissed }, { after: 0, brief: true });
  reconnectOnReturn(live.feed, stopping.signal);
  return stop;
}
