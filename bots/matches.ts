// The matches of a series, as the arena and the workshop both set them up and play them.
import { createChance, sha256Hex } from "../engine/chance.ts";
import { otherSeat, type Seat } from "../engine/seat.ts";
import type { Options } from "../games/battleship/model/options.ts";
import { type Bot, type Fault, Foul } from "./bot.ts";
import { BotMatch } from "./referee.ts";

/** `sides` are two entrants' places, or one entrant's for a run at random fleets that never fire back. */
export function setUpMatch(
  { seed, options }: { seed: string; options: Partial<Options> },
  sides: number[],
  match: number,
): BotMatch {
  const solo = sides.length === 1;
  // Every entrant's run has the same seeds, and so the same fleets.
  const own = sha256Hex(`${seed}/${solo ? "fleets" : sides}/${match}`);
  return new BotMatch({ ...options, first: solo ? 0 : ((match % 2) as Seat) }, own, solo);
}

/** What a level draws from, through a series. */
export function chanceOfSide(seed: string, sides: number[], side: number): () => number {
  return createChance(seed)(`${sides}/${side}`).random;
}

export function inTurn({ turn }: BotMatch): Seat[] {
  return [turn, otherSeat(turn)];
}

/** Plays to the end, and gives the loser's fault if it forfeited. */
export async function playMatch(botMatch: BotMatch, bots: Bot[]): Promise<Fault | undefined> {
  let seat = botMatch.turn;
  let fault: Fault | undefined;
  for (const bot of bots) bot.begin(botMatch.rules);
  try {
    for (seat of inTurn(botMatch)) {
      const bot = botMatch.options.placement === "manual" ? bots[seat] : undefined;
      const placed = botMatch.place(seat, (await bot?.place()) ?? "random");
      if (!placed.ok) await (bot as Bot).refused(placed.refusal);
    }
    while (botMatch.winner === undefined) {
      seat = botMatch.turn;
      const bot = bots[seat] as Bot;
      const fired = botMatch.fire(await bot.fire(botMatch.shotsDue));
      for (const shot of fired.ok ? fired.value : await bot.refused(fired.refusal)) {
        bot.hear(shot, true);
        bots[otherSeat(seat)]?.hear(shot, false);
      }
    }
  } catch (error) {
    if (!(error instanceof Foul)) throw error;
    fault = error.fault;
    botMatch.forfeit(seat);
  }
  for (const [side, bot] of bots.entries()) bot.end(botMatch.winner === side, botMatch.seenBy(side as Seat));
  return fault;
}
