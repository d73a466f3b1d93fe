// Taking a player to another device, and taking them off this one.

import { Refusal } from "../../system/refusal.ts";
import { askPlayers, type Server } from "../../system/server.ts";
import {
  LINK_IS_SECRET,
  labelPlayer,
  OPEN_IN_TERMINAL,
  PLAYER_DELETED,
  SURE_TO_DELETE,
} from "../../words/players.ts";
import { requireConsent } from "../shell/confirm.ts";
import type { Context } from "../shell/context.ts";
import { drawLinkCode, warnOfReach } from "../shell/link-code.ts";
import { findAddress, inFragment } from "../shell/typed.ts";
import { askAsPlayer, claimSeats, ensurePlayer, heldSeats, requirePlayer, showName } from "./player.ts";
import { PLAYER_WORDS } from "./words.ts";

/** A script gets the link alone on standard output. */
export async function showPlayerLink(context: Context): Promise<void> {
  const { server, terminal, lang } = context;
  const token = await ensurePlayer(context, server);
  await askAsPlayer(context, server, (api) => api.read(token));
  const link = `${(await server.api()).origin}/player/#token=${token}`;
  const notes = [LINK_IS_SECRET[lang], OPEN_IN_TERMINAL[lang], ...warnOfReach(context, link)];
  if (terminal.interactive) return terminal.print(...drawLinkCode(terminal, link, notes));
  terminal.note(...notes);
  terminal.print(link);
}

export async function openPlayerLink(context: Context, text: string, agreed?: boolean): Promise<void> {
  const { players, terminal } = context;
  const words = PLAYER_WORDS[context.lang];
  const link = findAddress(text);
  const token = link && inFragment(link, "token");
  if (!link || !token) throw new Refusal(words.notALink);
  const server = context.serverAt(link.origin);
  const nameOf = async (who: string): Promise<string> =>
    labelPlayer((await askPlayers(server, (api) => api.read(who))).player, context.lang);

  const arriving = await nameOf(token);
  const present = await players.tokenIn({ server: server.name });
  if (present && present !== token) {
    await requireConsent(
      context,
      words.sureToReplace(await nameOf(present).catch(() => "?"), arriving),
      agreed,
    );
    await takeOff(context, server, present);
  }
  await claimSeats(context, server, token);
  await players.save({ server: server.name, token });
  await showName(context, server);
  if (server.name !== context.server.name) terminal.print(words.useServer(link.origin));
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

/** The seats go too, or the next user could play them. Only those of a player who is gone have nowhere else to be. */
async function takeOff(context: Context, server: Server, token: string): Promise<void> {
  const seats = await claimSeats(context, server, token).catch((error: unknown) =>
    error instanceof Refusal && error.code === "wrong_token" ? [] : heldSeats(context, server),
  );
  await Promise.all(seats.map((saved) => context.seats.forget(saved)));
  await context.players.forget({ server: server.name });
}
