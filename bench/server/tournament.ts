// A whole tournament, played as the pages play it: each member on the room's socket and on their match's.
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { followRoom } from "../../client/live-room.ts";
import { ownMatch, RoomApi } from "../../client/rooms.ts";
import type { Room, RoomRequest } from "../../worker/api/contract.ts";
import { must, newPlayer, playSeat } from "./players.ts";

export interface RoomTimes {
  /** For each round, from when it was due until every member was at their board. */
  roundStartsMs: number[];
  /** For each match, from its end until the projector had its result. */
  resultsMs: number[];
  turnsLost: number;
  forfeits: number;
  /** All that the room's sockets were sent while it was being played. */
  bytes: number;
}

/** The members' way to the server, and what happens to it once the room has started. */
export interface FaultyLine {
  origin: string;
  fail(): Promise<void>;
}

interface Extras {
  line?: FaultyLine;
  /** Hears each version of the room that the projector is sent. */
  project?(room: Room): void;
}

export async function playTournament(
  origin: string,
  size: number,
  request: RoomRequest,
  thinkingMs: number,
  { line, project }: Extras = {},
): Promise<RoomTimes> {
  const rooms = new RoomApi(origin, "en");
  const { room, token: hostToken } = must(await rooms.create(request));
  const { code } = room;
  const dueAt: number[] = [];
  const readyAt: number[] = [];
  const [endedAt, shownAt] = [new Map<string, number>(), new Map<string, number>()];
  const playing: Promise<unknown>[] = [];
  const forfeited = new Set<string>();
  const membersOrigin = line?.origin ?? origin;
  let [turnsLost, bytes] = [0, 0];

  const follow = (token: string | undefined, brief: boolean, heard: (room: Room) => void): Promise<void> =>
    new Promise((resolve, reject) => {
      const listeners = {
        room(room: Room): void {
          if (room.status !== "open") bytes += JSON.stringify(room).length;
          heard(room);
          if (room.status !== "ended") return;
          socket.close();
          resolve();
        },
        connection: (online: boolean) => online || line || reject(new Error("A room's socket was lost")),
        dismissed: reject,
      };
      const socket = followRoom(
        token === hostToken ? rooms : new RoomApi(membersOrigin, "en"),
        { code, token },
        listeners,
        { brief, WebSocket },
      );
    });

  const attend = (token: string, member: number): Promise<void> => {
    let current: string | undefined;
    return follow(token, true, (room) => {
      const match = ownMatch(room);
      if (!match || match.id === current) return;
      current = match.id;
      const atBoard = (): void => {
        readyAt[match.round - 1] = Date.now();
      };
      const played = playSeat(membersOrigin, { id: match.id, token }, { seed: member, thinkingMs, atBoard });
      playing.push(
        played.then(({ events, match: { seat, result } }) => {
          if (result?.reason === "forfeit") forfeited.add(match.id);
          turnsLost += events.filter((event) => event.type === "timeout" && event.seat === seat).length;
          endedAt.set(match.id, Date.parse(events.at(-1)?.at as string));
        }),
      );
    });
  };

  const following = [
    follow(hostToken, false, (room) => {
      const { matches, nextRoundAt, round } = room;
      project?.(room);
      if (nextRoundAt) dueAt[round] = Date.parse(nextRoundAt);
      for (const { id, status } of matches)
        if (status === "ended" && !shownAt.has(id)) shownAt.set(id, Date.now());
    }),
  ];
  for (let member = 0; member < size; member++) {
    const token = await newPlayer(origin, `Pupil ${member}`);
    must(await rooms.join({ code, token }));
    following.push(attend(token, member));
  }
  await sleep(1000);
  dueAt[0] = Date.now();
  must(await rooms.act({ code, token: hostToken }, "start"));
  await Promise.all([...following, line?.fail()]);
  await Promise.all(playing);
  return {
    roundStartsMs: readyAt.map((time, round) => time - (dueAt[round] as number)),
    resultsMs: [...endedAt].map(([id, time]) => (shownAt.get(id) as number) - time),
    turnsLost,
    forfeits: forfeited.size,
    bytes,
  };
}
