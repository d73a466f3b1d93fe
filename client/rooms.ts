import type {
  HostAction,
  IssuedPass,
  Member,
  RejoinCode,
  RemovedMember,
  Renewal,
  Room,
  RoomMatch,
  RoomRequest,
} from "../worker/api/contract.ts";
import { type Answer, type LogPage, randomKey } from "./http.ts";
import { OwnerHttp } from "./owner-http.ts";

/** A room, and the token of its host or of a player, unless the caller only watches. */
export interface RoomTicket {
  code: string;
  token?: string;
}

type Shown = Promise<Answer<{ room: Room }>>;

/** The routes of rooms. */
export class RoomApi extends OwnerHttp {
  create({
    key = randomKey(),
    ...request
  }: RoomRequest = {}): Promise<Answer<{ room: Room; token: string }>> {
    return this.json("/api/rooms", { body: { ...request, key }, retry: true });
  }

  /** With a member's token, this also brings them back if they were away, unless it is `passive`. */
  read(
    { code, token }: RoomTicket,
    { brief = false, passive = false } = {},
  ): Promise<Answer<{ room: Room; now: string }>> {
    return this.json(`${roomPath(code)}?brief=${brief}&passive=${passive}`, { token });
  }

  join({ code, token }: RoomTicket): Shown {
    return this.json(`${roomPath(code)}/join`, { method: "POST", token, retry: true });
  }

  /** Takes the place of the member whom the host's rejoin code is for. */
  rejoin({ code, token }: RoomTicket, rejoinCode: string): Shown {
    return this.json(`${roomPath(code)}/rejoin`, { token, body: { rejoinCode }, retry: true });
  }

  /** `rounds` takes the place of those that the room was made with. */
  start({ code, token }: RoomTicket, rounds?: number): Shown {
    return this.json(`${roomPath(code)}/start`, { token, body: { rounds }, retry: true });
  }

  act({ code, token }: RoomTicket, action: HostAction): Shown {
    return this.json(`${roomPath(code)}/${action}`, { method: "POST", token });
  }

  closeRound({ code, token }: RoomTicket, round?: number): Shown {
    return this.json(`${roomPath(code)}/close-round`, { token, body: { round }, retry: round !== undefined });
  }

  /** `winner` is a member's id, or null for a draw. */
  overrule({ code, token }: RoomTicket, id: string, winner: string | null): Shown {
    const path = `${roomPath(code)}/matches/${encodeURIComponent(id)}/result`;
    return this.json(path, { method: "PUT", token, body: { winner }, retry: true });
  }

  removeMember({ code, token }: RoomTicket, id: string): Shown {
    return this.json(memberPath(code, id), { method: "DELETE", token });
  }

  removedMembers({ code, token }: RoomTicket): Promise<Answer<{ members: RemovedMember[] }>> {
    return this.json(`${roomPath(code)}/removed`, { token });
  }

  restoreMember({ code, token }: RoomTicket, id: string): Shown {
    return this.json(`${memberPath(code, id)}/restore`, { method: "POST", token, retry: true });
  }

  issueRejoinCode({ code, token }: RoomTicket, id: string): Promise<Answer<RejoinCode>> {
    return this.json(`${memberPath(code, id)}/rejoin-code`, { method: "POST", token });
  }

  erase({ code, token }: RoomTicket): Promise<Answer<null>> {
    return this.delete(roomPath(code), token);
  }

  /** For the host's other device. It works once, for ten minutes. */
  pass({ code, token }: RoomTicket, key = randomKey()): Promise<Answer<IssuedPass>> {
    return this.json(`${roomPath(code)}/passes`, { token, body: { key }, retry: true });
  }

  renewRecoveryCode({ code, token }: RoomTicket, key = randomKey()): Promise<Answer<Renewal>> {
    return this.json(`${roomPath(code)}/recovery-code`, { token, body: { key }, retry: true });
  }

  /** Gives the host's token for a pass, its link or a recovery code. */
  open(code: string, secret: string, key = randomKey()): Promise<Answer<{ token: string }>> {
    return this.json(`${roomPath(code)}/open`, { body: { secret, key }, retry: true });
  }

  standingsCsv(code: string): Promise<Answer<Uint8Array<ArrayBuffer>>> {
    return this.csv(`${roomPath(code)}/standings.csv`);
  }

  /** Every page of it. */
  async log(code: string): Promise<Answer<string>> {
    let text = "";
    for (let path: string | undefined = `${roomPath(code)}/log?lang=${this.lang}`; path; ) {
      const page: Answer<LogPage> = await this.text(path);
      if (!page.ok) return page;
      text += page.value.text;
      path = page.value.next;
    }
    return { ok: true, value: text };
  }
}

export function roomPath(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}

function memberPath(code: string, id: string): string {
  return `${roomPath(code)}/members/${encodeURIComponent(id)}`;
}

/** The match that the caller should be playing now. */
export function ownMatch({ matches, you }: Room): RoomMatch | undefined {
  return matches.find(({ status, members }) => status === "playing" && you !== null && members.includes(you));
}

/** One who was removed before playing is not listed. */
export function ownStatus({ members, you }: Room): Member["status"] | undefined {
  return you === null ? undefined : (members.find(({ id }) => id === you)?.status ?? "removed");
}

/** The members on a step of the podium, from 1. A bye alone earns none, and those who share a rank share a step. */
export function onPodium({ members }: Room, step: number): Member[] {
  const played = members.filter(
    ({ wins, draws, losses, status }) => wins + draws + losses > 0 && status !== "removed",
  );
  return played.filter(({ rank }) => played.findIndex((other) => other.rank === rank) + 1 === step);
}

export function ownName({ members, you }: Room): string | null | undefined {
  return members.find(({ id }) => id === you)?.name;
}
