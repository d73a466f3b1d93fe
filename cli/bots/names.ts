// What a bot is called on a server, when the user gives it no name.
import { basename, dirname, resolve } from "node:path";
import type { Entrant } from "../../bots/arena/entrants.ts";
import { MAX_PLAYER_NAME_LENGTH, printable } from "../../words/text.ts";

/** Others see it, so it has no folder of the user's computer, unless that is all that tells it from the rest. */
export function publicName(entrant: Entrant, all: Entrant[]): string {
  const name = plainName(entrant);
  const isFile = "cwd" in entrant && !entrant.isStudents;
  const isShared = all.some((other) => other !== entrant && plainName(other) === name);
  return cut(isFile && isShared ? basename(dirname(resolve(entrant.name))) : name, MAX_PLAYER_NAME_LENGTH);
}

/** The first of `bot.py`, `bot.py (2)` and so on that is not taken. */
export function numbered(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    const suffix = ` (${number})`;
    free = cut(name, MAX_PLAYER_NAME_LENGTH - suffix.length) + suffix;
  }
  return free;
}

function plainName(entrant: Entrant): string {
  if ("level" in entrant || entrant.isStudents) return entrant.name;
  const words = (entrant.cwd ? [entrant.name] : entrant.argv).map((word) => basename(word));
  return (words.length > 1 ? words.slice(1) : words).join(" ");
}

function cut(name: string, length: number): string {
  return [...printable(name.replace(/\s+/g, " ").normalize())].slice(0, length).join("").trim();
}
