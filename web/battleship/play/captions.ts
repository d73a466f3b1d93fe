import type { Voice } from "../../../engine/game.ts";
import { nameSeat } from "../../../engine/narrator.ts";
import { MATCHES_REMEMBERED } from "../../../games/battleship/options.ts";
import { texts } from "../../../games/battleship/texts.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Match } from "../../../worker/api/contract.ts";
import { words } from "./words.ts";

export function describeTurn({ turn, status }: Match<Battleship>, voice: Voice<Battleship>): string {
  if (turn === null) return status === "waiting" ? words.waiting : words.placing;
  return turn === voice.viewer ? words.yourTurn : words.turnOf(nameSeat(texts, turn, voice));
}

/** What the admiral has had to learn from, in a match against it. */
export function describeLearning({ options, series }: Match<Battleship>): string | undefined {
  if (options.opponent !== "cpu" || options.level !== "admiral") return undefined;
  const studied = Math.min(series.number - 1, MATCHES_REMEMBERED);
  return studied ? words.learnt(studied) : words.learning;
}
