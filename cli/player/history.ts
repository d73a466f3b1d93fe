// A player's matches, from whichever device they were played on.

import type { MatchesPage } from "../../client/players.ts";
import { nameSeat } from "../../engine/narrator.ts";
import { otherSeat } from "../../engine/seat.ts";
import { GAME_NAMES, gameNamed } from "../../games/registry.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Server } from "../../system/server.ts";
import type { Lang } from "../../words/language.ts";
import { THEIR_TURN, YOUR_TURN } from "../../words/matches.ts";
import { clockUntil } from "../../words/numbers.ts";
import type { MatchSummary } from "../../worker/api/contract.ts";
import type { Context } from "../shell/context.ts";
import { tabulate } from "../shell/lines.ts";
import { echo } from "../shell/typed.ts";
import { askAsPlayer } from "./player.ts";
import { PLAYER_WORDS } from "./words.ts";

/** Enough to tell one player's matches apart, and short enough to type. */
const SHORT_ID_LENGTH = 6;

type WhoseTurn = Pick<MatchSummary, "seat" | "turn">;

/** Newest first. A later server may have games that this version has never heard of, which are left out. */
export async function readHistory(
  context: Context,
  server: Server,
  { open = false, whole = true } = {},
): Promise<MatchesPage> {
  const matches: MatchSummary[] = [];
  let next: string | undefined;
  do {
    const page = await askAsPlayer(context, server, (api, token) => api.matches(token, { open, next }));
    matches.push(...page.matches.filter(({ game }) => GAME_NAMES.includes(game)));
    next = page.next;
  } while (next && whole);
  return { matches, next };
}

export function yourTurnFirst(one: WhoseTurn, other: WhoseTurn): number {
  return Number(other.turn === other.seat) - Number(one.turn === one.seat);
}

export async function openMatches(context: Context, server: Server): Promise<MatchSummary[]> {
  return (await readHistory(context, server, { open: true })).matches.sort(yourTurnFirst);
}

export async function listHistory(context: Context, whole = false): Promise<void> {
  const { terminal, server, lang } = context;
  const words = PLAYER_WORDS[lang];
  const open = await openMatches(context, server);
  const { matches, next } = await readHistory(context, server, { whole });
  const ended = matches.filter(({ id, result }) => result && !open.some((match) => match.id === id));
  const rows = [...open, ...ended].map((match) => [
    match.id.slice(0, SHORT_ID_LENGTH),
    new Date(match.startedAt).toLocaleDateString(lang, { day: "numeric", month: "short" }),
    gameNamed(match.game).texts.title[lang],
    ...describeMatch(match, lang),
  ]);
  terminal.print(...(rows.length > 0 ? tabulate(rows) : [words.noMatches]));
  if (next) terminal.note(words.olderMatches);
}

export function describeMatch(match: MatchSummary, lang: Lang): string[] {
  const { score, seat } = match;
  const contest = score ? [`${score[seat]} - ${score[otherSeat(seat)]}`, nameOpponent(match, lang)] : [];
  return [describeStanding(match, lang), ...contest];
}

/** Whose turn it is and for how long, or how it ended. */
function describeStanding({ seat, turn, deadline, result }: MatchSummary, lang: Lang): string {
  const words = PLAYER_WORDS[lang];
  if (result) return result.winner === null ? words.ended : result.winner === seat ? words.won : words.lost;
  if (turn === null) return words.waiting;
  const whose = (turn === seat ? YOUR_TURN : THEIR_TURN)[lang].toLowerCase();
  if (deadline === null) return whose;
  return `${whose} ${clockUntil(deadline, Date.now())}`;
}

function nameOpponent({ game, seat, options, opponent }: MatchSummary, lang: Lang): string {
  return nameSeat(gameNamed(game).texts, otherSeat(seat), {
    lang,
    viewer: seat,
    options,
    players: [opponent, opponent],
  });
}

/** The one match whose id starts with what was typed. */
export function pickMatch(matches: MatchSummary[], typed: string, lang: Lang): MatchSummary {
  const words = PLAYER_WORDS[lang];
  const start = typed.trim().toLowerCase();
  const [match, another] = matches.filter(({ id }) => start && id.startsWith(start));
  if (!match || another) throw new Refusal((match ? words.ambiguous : words.notYours)(echo(typed)));
  return match;
}

export async function removeMatches(context: Context, typed: string[]): Promise<void> {
  const { terminal, server, lang } = context;
  const words = PLAYER_WORDS[lang];
  const { matches } = await readHistory(context, server);
  const chosen = typed.map((start) => pickMatch(matches, start, lang));
  const open = chosen.find(({ result }) => !result);
  if (open) throw new Refusal(words.stillOpen(open.id));
  for (const { id } of new Set(chosen)) {
    await askAsPlayer(context, server, (api, token) => api.removeMatch(token, id));
    terminal.print(words.removed(id));
  }
}
