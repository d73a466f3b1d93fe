import type { Battleship } from "../../../games/battleship/model/types.ts";
import type { Context } from "../../shell/context.ts";
import type { Line } from "../../shell/lines.ts";
import { drawCode, drawLinkCode, warnOfReach } from "../../shell/link-code.ts";
import type { MatchConnection } from "../connection.ts";
import { BATTLESHIP_WORDS } from "./words.ts";

/** The links to a match that waits for a friend. On a screen, the advice is kept in sight with the QR code. */
export function drawInvitation(
  context: Context,
  connection: MatchConnection<Battleship>,
  invite: string,
  advice: string[],
): Line[] {
  const { terminal, lang } = context;
  const words = BATTLESHIP_WORDS[lang];
  const link = connection.link(invite);
  const reach = warnOfReach(context, link);
  const watching = [words.watchAt, connection.link()];
  if (!terminal.interactive) return [...watching, words.invite, ...drawCode(link), link, ...reach, ...advice];
  const notes = [words.invite.replace(/:$/, "."), words.watchWithout, ...reach, ...advice];
  return [...watching, ...drawLinkCode(terminal, link, notes)];
}
