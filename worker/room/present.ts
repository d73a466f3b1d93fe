// What leaves a room. Each shape lists its fields, so that a new secret stays in by default.
import { BRIEF_MATCHES, BRIEF_MEMBERS } from "../protocol/limits.ts";
import type { Member, RemovedMember, Room, RoomMatch } from "../protocol/room.ts";
import { Budget } from "./budget.ts";
import { hasTakenPart, isIn, wasErased } from "./membership.ts";
import { plannedRounds } from "./rounds.ts";
import type { RoomStore, StoredMember } from "./store.ts";
import { standingsOf } from "./tournament.ts";

/** Who is asking. */
export interface RoomViewer {
  playerId?: string;
  host?: boolean;
  brief?: boolean;
}

/** A room as it stands, worked out once for all who look at it. */
export class Snapshot {
  readonly version: number;
  private readonly room: Room;
  private readonly idsByPlayer: Map<string | undefined, string>;
  private readonly membersById: Map<string, Member>;
  private readonly latestMatches = new Map<string | null, RoomMatch>();
  private readonly onShow: RoomMatch[];
  private readonly overruled: RoomMatch[];

  constructor(store: RoomStore, rowLimit: number) {
    this.version = store.version;
    this.room = makeRoom(store, rowLimit);
    const known = store.members.all.filter((member) => !wasErased(member));
    this.idsByPlayer = new Map(known.map(({ playerId, id }) => [playerId, id]));
    this.membersById = new Map(this.room.members.map((member) => [member.id, member]));
    for (const match of this.room.matches) for (const id of match.members) this.latestMatches.set(id, match);
    this.overruled = this.room.matches.filter(({ overruled }) => overruled);
    this.onShow = this.room.matches.filter(({ status }) => status === "playing").slice(0, BRIEF_MATCHES);
  }

  seenBy({ playerId, host = false, brief }: RoomViewer): Room {
    const you = this.idsByPlayer.get(playerId) ?? null;
    return { ...this.room, you, host, ...(brief && this.briefFor(you)) };
  }

  /** Of a bounded size, so that telling every member of a change grows with their number and not with its square. */
  private briefFor(you: string | null): Pick<Room, "members" | "matches" | "byes"> {
    const { members, byes, round } = this.room;
    const overruled = this.overruled.filter((match) => match.members.some((id) => id === you));
    const matches = [...new Set([...overruled, ...this.onShow, this.latestMatches.get(you) ?? []].flat())];
    const named = [you, ...matches.flatMap((match) => match.members)].flatMap(
      (id) => this.membersById.get(id ?? "") ?? [],
    );
    return {
      members: [...new Set([...members.slice(0, BRIEF_MEMBERS), ...named])].sort((a, b) => a.rank - b.rank),
      matches,
      byes: byes.filter((bye) => bye.member === you && bye.round === round),
    };
  }
}

function makeRoom(store: RoomStore, rowLimit: number): Room {
  const { code, status, round, nextRoundAt, endsAt, stopsAt, paused = false, heldSince, rules } = store.head;
  const { name, pairing, minutes, breakSeconds, waitSeconds, options } = rules;
  const time = (at?: number): string | null =>
    at === undefined || heldSince !== undefined ? null : new Date(at).toISOString();
  const matches = store.matches.all
    .filter(({ made }) => made)
    .map(({ id, round, members, status, winner, unplayed, overruled }) => ({
      id,
      round,
      members,
      status,
      winner,
      unplayed,
      overruled,
    }));
  return {
    code,
    name,
    // Between the press of Start and its first pairing.
    status: status === "playing" && round === 0 ? "open" : status,
    pairing,
    round,
    rounds: plannedRounds(store),
    minutes,
    breakSeconds,
    waitSeconds,
    nextRoundAt: time(nextRoundAt),
    endsAt: time(endsAt),
    stopsAt: time(stopsAt),
    paused,
    deserted: heldSince !== undefined && !paused,
    fits:
      status === "open" && rowLimit < Infinity ? new Budget(store, rowLimit).fits(rules.rounds) : undefined,
    cutShort: store.head.cutShort,
    options,
    you: null,
    host: false,
    memberCount: store.members.all.filter(isIn).length,
    playingCount: matches.filter(({ status }) => status === "playing").length,
    members: listMembers(store),
    matches,
    byes: store.byes.all,
  };
}

/** Those whom the host removed come last, so that they take nobody's place, and only if they have played. */
function listMembers(store: RoomStore): Member[] {
  const stored = new Map(store.members.all.map((member) => [member.id, member]));
  const all = standingsOf(store).map((standing): Member => {
    const { name, bot, status } = stored.get(standing.id) as StoredMember;
    return { ...standing, name, bot, status };
  });
  const kept = all.filter(({ status }) => status !== "removed");
  const removed = all.filter(({ id, status }) => status === "removed" && hasTakenPart(store, id));
  let place = 0;
  return [
    ...kept.map((member, index) => {
      if (member.rank !== kept[index - 1]?.rank) place = index + 1;
      return { ...member, rank: place };
    }),
    ...removed.map((member) => ({ ...member, rank: kept.length + 1 })),
  ];
}

/** Those whose removal can be undone, under the names that they had. */
export function listRemoved({ members }: RoomStore): RemovedMember[] {
  return members.all.flatMap(({ id, bot, beforeRemoval }) =>
    beforeRemoval ? { id, name: beforeRemoval.name, bot } : [],
  );
}
