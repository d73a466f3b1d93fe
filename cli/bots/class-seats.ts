// Many bots in one room, from one command.
import { setMaxListeners } from "node:events";
import { type Entrant, unbuiltOf } from "../../bots/arena/entrants.ts";
import type { Conditions } from "../../bots/arena/process-pipe.ts";
import { makeBot } from "../../bots/arena/series.ts";
import type { Bot } from "../../bots/bot.ts";
import type { Trace } from "../../bots/program-bot.ts";
import { createChance } from "../../engine/chance.ts";
import { isUnreachable, Refusal } from "../../system/refusal.ts";
import { showRoom } from "../room/host.ts";
import { type RoomPlace, readRoom } from "../room/place.ts";
import type { Context } from "../shell/context.ts";
import { BotPlayer } from "./bot-player.ts";
import { publicName } from "./names.ts";
import { BOT_PLAYER_WORDS } from "./player-words.ts";

export interface ClassConditions extends Conditions {
  pauseMs: number;
  trace?: boolean;
}

interface Seated {
  bot: Bot;
  player: BotPlayer;
  place: RoomPlace;
}

/** Between the starts of two programs. Thirty JVMs that started at once would make each other late. */
const START_GAP_MS = 250;
const MAX_LATE_MS = 10_000;

/** Seats them all, calls `onSeated`, and plays until the room ends. One bot's trouble never stops the rest. */
export async function seatClass(
  context: Context,
  entrants: Entrant[],
  room: RoomPlace,
  conditions: ClassConditions,
  onSeated: () => Promise<void> = async () => {},
): Promise<void> {
  const { terminal, lang } = context;
  const chance = createChance(context.flags.seed ?? crypto.randomUUID());
  const failures: unknown[] = [];
  const tellFailure = (name: string, error: unknown): void => {
    if (terminal.signal.aborted) return;
    failures.push(error);
    terminal.print(...`${name}: ${(error as Error).message}`.split("\n"));
  };
  setMaxListeners(0, terminal.signal);
  await readRoom(context, room);

  const seated: Seated[] = [];
  for (const [index, entrant] of entrants.entries()) {
    terminal.signal.throwIfAborted();
    const name = publicName(entrant, entrants);
    const trace: Trace = (mark, line) => terminal.note([{ text: `${name} ${mark} ${line}` }]);
    const bot = makeBot(
      entrant,
      conditions,
      chance(`bot/${index}`).random,
      conditions.trace ? trace : undefined,
    );
    const twins = entrants.slice(0, index).filter((other) => other.name === entrant.name).length;
    const source = `${entrant.source ?? ""}${twins || ""}`;
    const player = new BotPlayer(context, bot, {
      name,
      isNamed: false,
      source,
      pauseMs: conditions.pauseMs,
      quiet: true,
    });
    try {
      const unbuilt = unbuiltOf(entrant);
      if (unbuilt) throw new Refusal(unbuilt.cause);
      seated.push({ bot, player, place: await player.enter(room) });
    } catch (error) {
      if (isUnreachable(error)) throw error;
      tellFailure(entrant.name, error);
    }
  }
  terminal.signal.throwIfAborted();
  if (seated.length === 0) throw failures[0];
  terminal.print(BOT_PLAYER_WORDS[lang].seated(seated.length, room.code));
  await onSeated();

  const gapMs = Math.min(START_GAP_MS, MAX_LATE_MS / seated.length);
  await Promise.all(
    seated.map(({ bot, player, place }, index) =>
      player
        .playRoom(place, index * gapMs)
        .catch((error) => tellFailure(player.name, error))
        .finally(() => bot.stop()),
    ),
  );
  terminal.signal.throwIfAborted();
  terminal.print("");
  await showRoom(context, room);
}
