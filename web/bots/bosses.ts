import type { BotLevel } from "../../bots/level-bot.ts";

/** From the weakest. They go by their names in the arena, in every language. */
export const BOSSES: BotLevel[] = ["easy", "normal", "density", "hard", "admiral"];
export const MATCHES = 100;

/** The one above the highest that has been beaten, or the last. */
export function nextBoss(beaten: BotLevel[]): BotLevel {
  return BOSSES[BOSSES.findLastIndex((boss) => beaten.includes(boss)) + 1] ?? "admiral";
}

export type Tip = "target" | "parity" | "count" | "hide" | "vary" | "learn" | "done";

/**
 * Firing comes first, and each of its tips is given until the mean shots show that it has been taken.
 * The starter needs 88, and after each tip about 81, 55 and 43.
 */
export function chooseTip(shots: number, boss: BotLevel, isBeaten: boolean): Tip {
  if (boss === "admiral" && isBeaten) return "done";
  if (shots > 85) return "target";
  if (shots > 57) return "parity";
  if (shots > 47) return "count";
  if (boss === "admiral") return "learn";
  return boss === "hard" && isBeaten ? "vary" : "hide";
}
