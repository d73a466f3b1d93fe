import { arenaCommand } from "./arena.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { botCommand } from "./bot.ts";
import type { Command } from "./command.ts";
import { exerciseCommand } from "./exercise.ts";
import { battleshipCommand, enchantCommand, setIMigCommand } from "./games.ts";
import { joinCommand, watchCommand } from "./links.ts";
import { logCommand } from "./log.ts";
import { markCommand } from "./mark.ts";
import { matchesCommand, progressCommand, resumeCommand } from "./matches.ts";
import { playerCommand } from "./player.ts";
import { reviewCommand, verifyCommand } from "./records.ts";
import { roomCommand } from "./room.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";
import { starterCommand } from "./starter.ts";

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
  solveCommand,
  serveCommand,
  backupCommand,
  restoreCommand,
  starterCommand,
  arenaCommand,
  botCommand,
  exerciseCommand,
  markCommand,
];
