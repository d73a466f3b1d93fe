// What a room's host does, and what anyone with its code can read.

import { randomKey } from "../../client/api.ts";
import { renewRecovery } from "../../client/recovery.ts";
import { warnOfLimit } from "../../client/room-limit.ts";
import { Refusal } from "../../system/refusal.ts";
import { askRooms } from "../../system/server.ts";
import { LINK_WORKS_ONCE, labelPlayer, SURE_TO_RENEW } from "../../words/players.ts";
import { explainRejoinCode, HOST_QUESTIONS, NOBODY_REMOVED, nameRoom } from "../../words/rooms.ts";
import { describeScore, nameMatch } from "../../words/standings.ts";
import type { HostAction, Room, RoomRequest } from "../../worker/api/contract.ts";
import { askForRecoveryCode, requireConsent } from "../shell/confirm.ts";
import type { Context } from "../shell/context.ts";
import { tabulate } from "../shell/lines.ts";
import { drawLinkCode, showOneTimeLink, showRecoveryCode, warnOfReach } from "../shell/link-code.ts";
import { readWholeNumber } from "../shell/typed.ts";
import { ownMatches } from "./follow.ts";
import { linkToRoom, openAsHost, type RoomPlace, readRoom } from "./place.ts";
import { describeRoom, drawHeading, drawStandings, explainRanks, pickMember } from "./standings.ts";
import { ROOM_WORDS } from "./words.ts";

/** The data folder keeps the host's token. */
export async function makeRoom(context: Context, request: RoomRequest): Promise<RoomPlace> {
  const { server, terminal, lang } = context;
  const key = randomKey();
  const { room, token } = await askRooms(server, (api) => api.create({ ...request, key }));
  await context.hostedRooms.save({ server: server.name, code: room.code, token });
  terminal.print(...drawHeading(room, lang));
  return { server, code: room.code, token };
}

/** The host's link is not shown with the code, which is often on a projector. */
export async function showInvitation(context: Context, place: RoomPlace): Promise<void> {
  const { terminal, lang } = context;
  const words = ROOM_WORDS[lang];
  const { code, server, token } = place;
  const link = await linkToRoom(place);
  const notes = [
    words.joinWith(server.name ? `${code} --server ${server.name}` : code),
    ...(token ? [words.startWith(code)] : []),
    ...warnOfReach(context, link),
  ];
  terminal.print(
    ...(terminal.interactive
      ? drawLinkCode(terminal, link, [nameRoom(code, lang), ...notes])
      : [link, ...notes]),
  );
}

export async function showHostLink(context: Context, place: RoomPlace): Promise<void> {
  const host = asHost(context, place);
  const { pass } = await askRooms(place.server, (api) => api.pass(host));
  showOneTimeLink(context, await linkToRoom(place), pass, ROOM_WORDS[context.lang].hostLink);
}

/** For the screen that the host is at, so with no QR code for the class to scan. */
export async function showProjectorLink(context: Context, place: RoomPlace, advice: string): Promise<void> {
  const { terminal, lang } = context;
  const { pass } = await askRooms(place.server, (api) => api.pass(asHost(context, place)));
  const link = `${await linkToRoom(place)}&view=projector#pass=${pass}`;
  terminal.print([{ text: link }], advice, LINK_WORKS_ONCE[lang], ROOM_WORDS[lang].startWith(place.code));
}

export async function renewRecoveryCode(context: Context, place: RoomPlace, agreed?: boolean): Promise<void> {
  const { server, code } = place;
  const host = asHost(context, place);
  await requireConsent(context, SURE_TO_RENEW[context.lang], agreed);
  const keep = (token: string): Promise<void> =>
    context.hostedRooms.save({ server: server.name, code, token });
  const made = await askRooms(server, (api) =>
    renewRecovery(host.token as string, (token) => api.renewRecoveryCode({ code, token }), keep),
  );
  showRecoveryCode(context, made);
}

export async function recoverRoom(context: Context, place: RoomPlace): Promise<void> {
  const token = place.token ?? (await openAsHost(context, place, await askForRecoveryCode(context)));
  await showRoom(context, { ...place, token });
}

export async function listHostedRooms({ hostedRooms, terminal, lang }: Context): Promise<void> {
  const rows = (await hostedRooms.list()).map(({ code, server }) => [code, server ?? ""]);
  terminal.print(...(rows.length > 0 ? tabulate(rows) : [ROOM_WORDS[lang].noneHosted]));
}

export async function showRoom(context: Context, place: RoomPlace): Promise<void> {
  printRoom(context, await readRoom(context, place));
}

/** Shows the room at each change, until it ends. */
export async function watchRoom(context: Context, place: RoomPlace): Promise<void> {
  const { terminal } = context;
  await readRoom(context, place);
  const onRoom = (room: Room): void => {
    terminal.print("");
    printRoom(context, room, terminal.rowsLeftBy(["", "", "", ""]));
  };
  // An onlooker has no matches, so this settles only at the end.
  await ownMatches(context, { ...place, token: undefined }, { onRoom, whole: true }).next();
}

export async function startRoom(context: Context, place: RoomPlace, typedRounds?: string): Promise<void> {
  const { lang } = context;
  const host = asHost(context, place);
  const rounds = typedRounds === undefined ? undefined : readWholeNumber(typedRounds, "--rounds", lang);
  const { room } = await askRooms(place.server, async (api) => {
    const answer = await api.start(host, rounds);
    if (answer.ok || !answer.problem.fits?.rounds) return answer;
    const { detail, code, fits } = answer.problem;
    throw new Refusal(
      `${detail}\n${ROOM_WORDS[lang].startWith(`${place.code} --rounds ${fits.rounds}`)}`,
      code,
    );
  });
  printRoom(context, room);
}

export async function act(
  context: Context,
  place: RoomPlace,
  action: HostAction,
  agreed?: boolean,
): Promise<void> {
  const host = asHost(context, place);
  if (action === "end") await requireConsent(context, HOST_QUESTIONS[context.lang].end, agreed);
  printRoom(context, (await askRooms(place.server, (api) => api.act(host, action))).room);
}

/** The round is named, so that a request that is sent twice cannot close the next one too. */
export async function closeRound(context: Context, place: RoomPlace): Promise<void> {
  const host = asHost(context, place);
  const { status, round } = await readRoom(context, host);
  const meant = status === "playing" ? round : undefined;
  printRoom(context, (await askRooms(place.server, (api) => api.closeRound(host, meant))).room);
}

export async function removeMember(
  context: Context,
  place: RoomPlace,
  name: string,
  agreed?: boolean,
): Promise<void> {
  const host = asHost(context, place);
  const member = pickMember(await readRoom(context, host), name, context.lang);
  await requireConsent(
    context,
    HOST_QUESTIONS[context.lang].remove(labelPlayer(member, context.lang)),
    agreed,
  );
  printRoom(context, (await askRooms(place.server, (api) => api.removeMember(host, member.id))).room);
}

/** With no name, lists those who can be brought back. */
export async function restoreMember(context: Context, place: RoomPlace, name: string): Promise<void> {
  const { terminal, lang } = context;
  const host = asHost(context, place);
  const removed = await askRooms(place.server, (api) => api.removedMembers(host));
  if (removed.members.length === 0) throw new Refusal(NOBODY_REMOVED[lang]);
  if (!name) return terminal.print(...removed.members.map((member) => labelPlayer(member, lang)));
  const { id } = pickMember(removed, name, lang);
  printRoom(context, (await askRooms(place.server, (api) => api.restoreMember(host, id))).room);
}

export async function showRejoinCode(context: Context, place: RoomPlace, name: string): Promise<void> {
  const { terminal, lang } = context;
  const host = asHost(context, place);
  const member = pickMember(await readRoom(context, host), name, lang);
  const { rejoinCode } = await askRooms(place.server, (api) => api.issueRejoinCode(host, member.id));
  terminal.note(explainRejoinCode(labelPlayer(member, lang), lang));
  terminal.print(rejoinCode);
}

export interface Ruling {
  /** By default, the member's latest match that has ended. */
  round?: string;
  draw?: boolean;
  yes?: boolean;
}

/** Gives a member's match to them, or makes it a draw. */
export async function overrule(
  context: Context,
  place: RoomPlace,
  name: string,
  { round, draw, yes }: Ruling,
): Promise<void> {
  const { lang } = context;
  const words = ROOM_WORDS[lang];
  const host = asHost(context, place);
  const room = await readRoom(context, host);
  const member = pickMember(room, name, lang);
  const match = room.matches.findLast(
    (one) =>
      one.status === "ended" &&
      one.members.includes(member.id) &&
      (round === undefined || one.round === Number(round)),
  );
  if (!match) throw new Refusal(words.noResult(labelPlayer(member, lang)));
  const winner = draw ? null : member.id;
  const question = words.overrule(
    nameMatch(match, room.members, lang),
    describeScore({ winner }, room.members, lang),
  );
  await requireConsent(context, question, yes);
  printRoom(context, (await askRooms(place.server, (api) => api.overrule(host, match.id, winner))).room);
}

export async function eraseRoom(context: Context, place: RoomPlace, agreed?: boolean): Promise<void> {
  const words = ROOM_WORDS[context.lang];
  const host = asHost(context, place);
  await requireConsent(context, HOST_QUESTIONS[context.lang].erase(place.code), agreed);
  await askRooms(place.server, (api) => api.erase(host));
  await context.hostedRooms.forget({ server: place.server.name, code: place.code });
  context.terminal.print(words.erased);
}

function asHost({ lang }: Context, place: RoomPlace): RoomPlace {
  if (!place.token) throw new Refusal(ROOM_WORDS[lang].notTheHost);
  return place;
}

function printRoom({ terminal, lang }: Context, room: Room, rows?: number): void {
  // Where rows are short, they go to the members.
  const notes = rows === undefined ? explainRanks(room, lang) : [];
  terminal.print(
    ...drawHeading(room, lang),
    ...drawStandings(room, lang, rows),
    ...notes,
    describeRoom(room, lang, Date.now()),
    ...[warnOfLimit(room, lang) ?? []].flat(),
  );
}
