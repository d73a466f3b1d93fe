import { boardRules, type Ship } from "../../../games/battleship/model/fleet.ts";
import { CLOCK_PAUSED, shipName } from "../../../games/battleship/model/names.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { WAITING_FOR_PLAYER } from "../../../words/matches.ts";
import type { Match } from "../../../worker/api/contract.ts";
import type { Context } from "../../shell/context.ts";
import type { MatchConnection } from "../connection.ts";
import { type Approach, seatDue } from "./entry.ts";
import { shipsLeft } from "./typed-ships.ts";
import { BATTLESHIP_WORDS, type BattleshipWords } from "./words.ts";

/** What the match waits for, where that is not plain. `draft` is there while the user places ships by hand. */
export function advise(
  context: Context,
  connection: MatchConnection<Battleship>,
  { together }: Approach,
  draft?: Ship[],
): string[] {
  const words = BATTLESHIP_WORDS[context.lang];
  const { match, events } = connection;
  const { status, seat, view, options, turn } = match;
  const [next] = draft ? shipsLeft(boardRules(options), draft) : [];
  if (next) return [words.placeNext(shipName(next.name, context.lang), next.size)];
  if (status === "ended") return whatNext(context, connection);
  const due = together && seat === null ? seatDue(match) : null;
  if (due !== null) return [words.takeTurn(due + 1)];
  if (status === "waiting" && match.pairedBy === "quick-match") return [words.waitingForStranger];
  if (status === "waiting") return [`${WAITING_FOR_PLAYER[context.lang]}.`, ...wayOut(context, connection)];
  if (view.phase === "placing") return [words.waitingForFleet, ...wayOut(context, connection)];
  if (view.paused) return [`${CLOCK_PAUSED[context.lang]}.`];
  const hasFired = events.some((event) => event.type === "shot" && event.seat === seat);
  return seat !== null && turn === seat && !hasFired ? [howToFire(match, words)] : [];
}

export function howToFire({ options }: Match<Battleship>, words: BattleshipWords): string {
  return options.salvo ? words.howToFireSalvo : words.howToFire;
}

export function wayOut({ terminal, lang }: Context, { match }: MatchConnection<Battleship>): string[] {
  return terminal.interactive && match.seat !== null && !match.room ? [BATTLESHIP_WORDS[lang].mayCancel] : [];
}

function whatNext({ terminal, lang }: Context, { match, events }: MatchConnection<Battleship>): string[] {
  const words = BATTLESHIP_WORDS[lang];
  if (match.seat === null || match.room) return [];
  const nobodyCame = !match.isRematch && events.filter(({ type }) => type === "joined").length === 1;
  return [nobodyCame && terminal.interactive ? words.welcome : words.playAgain];
}
