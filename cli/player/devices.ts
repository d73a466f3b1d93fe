// Taking a player to another device, and taking them off this one.

import { randomKey } from "../../client/api.ts";
import { renewRecovery } from "../../client/recovery.ts";
import { sha256Hex } from "../../engine/chance.ts";
import { Refusal } from "../../system/refusal.ts";
import { askPlayers, type Server } from "../../system/server.ts";
import {
  labelPlayer,
  OPEN_IN_TERMINAL,
  PLAYER_DELETED,
  playsAs,
  SURE_TO_DELETE,
  SURE_TO_RENEW,
} from "../../words/players.ts";
import { fold } from "../../words/vocabulary.ts";
import type { PlayerSlot } from "../data/players.ts";
import { askForRecoveryCode, requireConsent } from "../shell/confirm.ts";
import type { Context } from "../shell/context.ts";
import { showOneTimeLink, showRecoveryCode } from "../shell/link-code.ts";
import { findAddress, inFragment } from "../shell/typed.ts";
import { askAsPlayer, claimSeats, ensurePlayer, heldSeats, requirePlayer } from "./player.ts";
import { PLAYER_WORDS } from "./words.ts";

export async function showPlayerLink(context: Context): Promise<void> {
  const { server, lang } = context;
  await ensurePlayer(context, server);
  const key = randomKey();
  const { pass } = await askAsPlayer(context, server, (api, token) => api.pass(token, key));
  showOneTimeLink(context, `${(await server.api()).origin}/player/`, pass, OPEN_IN_TERMINAL[lang]);
}

export async function renewRecoveryCode(context: Context, agreed?: boolean): Promise<void> {
  const { server, players, lang } = context;
  await ensurePlayer(context, server);
  const { hasRecoveryCode } = await askAsPlayer(context, server, (api, token) => api.read(token));
  if (hasRecoveryCode) await requireConsent(context, SURE_TO_RENEW[lang], agreed);
  const keep = (token: string): Promise<void> => players.save({ server: server.name, token });
  const made = await askAsPlayer(context, server, (api, token) =>
    renewRecovery(token, (own) => api.renewRecoveryCode(own), keep),
  );
  showRecoveryCode(context, made);
}

export async function openPlayer(context: Context, given: string, agreed?: boolean): Promise<void> {
  const { players, terminal, lang } = context;
  const words = PLAYER_WORDS[lang];
  const secret = given || (await askForRecoveryCode(context));
  const link = findAddress(secret);
  if (link && !inFragment(link, "pass") && !inFragment(link, "token")) throw new Refusal(words.notALink);
  const server = link ? context.serverAt(link.origin) : context.server;
  const present = await players.tokenIn({ server: server.name });
  // The same key again, so that a link is not lost to a command that lacked `--yes`.
  const key = present ? sha256Hex(`${secret}:${present}`) : randomKey();
  const { token, player } = await askPlayers(server, (api) => api.open(secret, key));

  if (present && present !== token) {
    const here = await askPlayers(server, (api) => api.read(present)).catch(() => undefined);
    const question = words.sureToReplace(
      here ? labelPlayer(here.player, lang) : "?",
      labelPlayer(player, lang),
    );
    await requireConsent(context, question, agreed);
    await takeOff(context, server, present);
  }
  await players.save({ server: server.name, token });
  await claimSeats(context, server, token);
  terminal.print(playsAs(player.name, lang));
  if (link && server.name !== context.server.name) terminal.print(words.useServer(link.origin));
}

export async function forgetPlayer(context: Context, agreed?: boolean): Promise<void> {
  const words = PLAYER_WORDS[context.lang];
  const token = await requirePlayer(context, context.server);
  await requireConsent(context, words.sureToForget, agreed);
  await takeOff(context, context.server, token);
  context.terminal.print(words.forgotten);
}

export async function deletePlayer(context: Context, agreed?: boolean): Promise<void> {
  const { server, players, terminal, lang } = context;
  await requirePlayer(context, server);
  await requireConsent(context, SURE_TO_DELETE[lang], agreed);
  await askAsPlayer(context, server, (api, token) => api.erase(token));
  await players.forget({ server: server.name });
  terminal.print(PLAYER_DELETED[lang]);
}

/** Makes way for whoever is called `next`: one who was set aside before, or else a new player. */
export async function setPlayerAside(context: Context, server: Server, next: string): Promise<void> {
  const { players } = context;
  const own = { server: server.name };
  const token = await requirePlayer(context, server);
  const { player } = await askAsPlayer(context, server, (api) => api.read(token));
  const returning = await players.tokenIn(asideSlot(server, next));
  // Written before the other is taken off, so that no token is ever in neither file.
  await players.save({ ...asideSlot(server, player.name ?? token), token });
  await takeOff(context, server, token);
  if (!returning) return;
  await players.save({ ...own, token: returning });
  await players.forget(asideSlot(server, next));
}

export function asideSlot(server: Server, name: string): PlayerSlot {
  return { server: server.name, aside: fold(name.trim()) };
}

/** The seats go too, or the next user could play them. Only those of a player who is gone have nowhere else to be. */
async function takeOff(context: Context, server: Server, token: string): Promise<void> {
  const seats = await claimSeats(context, server, token).catch((error: unknown) =>
    error instanceof Refusal && error.code === "wrong_token" ? [] : heldSeats(context, server),
  );
  await Promise.all(seats.map((saved) => context.seats.forget(saved)));
  await context.players.forget({ server: server.name });
}
