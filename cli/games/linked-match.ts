import { type MatchLink, makeMatchLink } from "../../client/links.ts";
import type { GameTypes } from "../../engine/game.ts";
import { GAME_NAMES } from "../../games/registry.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Server } from "../../system/server.ts";
import type { Lang } from "../../words/language.ts";
import type { Update } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { readLink } from "../shell/typed.ts";

export interface LinkedMatch {
  link: MatchLink;
  server: Server;
  update: Update<GameTypes>;
}

const ONLY_IN_PAGE: Record<Lang, (address: string) => string> = {
  en: (address) => `This terminal has no screen for that game. Open it in a browser: ${address}`,
  es: (address) => `Este terminal no tiene pantalla para ese juego. Ábrelo en un navegador: ${address}`,
  ca: (address) => `Aquest terminal no té pantalla per a aquest joc. Obre'l en un navegador: ${address}`,
};

export function onlyInPage(link: MatchLink, lang: Lang): Refusal {
  return new Refusal(ONLY_IN_PAGE[lang](makeMatchLink(link)));
}

/** Reads a link's match as a spectator, taking no seat. The server says which game it is, not the link. */
export async function readLinkedMatch(context: Context, text: string): Promise<LinkedMatch> {
  const typed = readLink(text, context.lang);
  const server = context.serverAt(typed.origin);
  const update = await server.ask((api) => api.read({ id: typed.id }));
  const link = { ...typed, game: update.match.game };
  // A later server may have games that this version has never heard of.
  if (!GAME_NAMES.includes(update.match.game)) throw onlyInPage(link, context.lang);
  return { link, server, update };
}
