import { arenaCommand } from "./arena.ts";
import { battleshipCommand } from "./battleship.ts";
import { botCommand } from "./bot.ts";
import type { Command } from "./command.ts";
import { enchantCommand } from "./enchant.ts";
import { joinCommand } from "./join.ts";
import { logCommand } from "./log.ts";
import { markCommand } from "./mark.ts";
import { matchesCommand } from "./matches.ts";
import { playerCommand } from "./player.ts";
import { progressCommand } from "./progress.ts";
import { resumeCommand } from "./resume.ts";
import { reviewCommand } from "./review.ts";
import { roomCommand } from "./room.ts";
import { serveCommand } from "./serve.ts";
import { setIMigCommand } from "./set-i-mig.ts";
import { starterCommand } from "./starter.ts";
import { verifyCommand } from "./verify.ts";
import { watchCommand } from "./watch.ts";

/** In the order of `--help`. */
export const COMMANDS: Command[] = [
  battleshipCommand,
  setIMigCommand,
  enchantCommand,
  joinCommand,
  watchCommand,
  roomCommand,
  playerCommand,
  matchesCommand,
  resumeCommand,
  progressCommand,
  logCommand,
  verifyCommand,
  reviewCommand,
  serveCommand,
  starterCommand,
  arenaCommand,
  botCommand,
  markCommand,
];
