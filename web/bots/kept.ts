// What the workshop keeps in this browser.

import type { BotLevel } from "../../bots/level-bot.ts";
import javascript from "../../bots/starters/bot.mjs?text";
import python from "../../bots/starters/bot.py?text";
import { translateComments } from "../../bots/starters/comments.ts";
import { discard, load, loadForTab, save, saveForTab } from "../storage/storage.ts";
import { lang } from "../ui/language.ts";
import type { Language, Program } from "./languages.ts";

export function starterOf(language: Language): string {
  return translateComments({ javascript, python }[language], lang);
}

export function keptProgram(language = load<Language>("bot.language") ?? "javascript"): Program {
  return { language, source: load<string>(`bot.source.${language}`) ?? starterOf(language) };
}

/** A starter is not kept, so that it follows the page's language. */
export function keepProgram({ language, source }: Program): void {
  save("bot.language", language);
  if (source === starterOf(language)) discard(`bot.source.${language}`);
  else save(`bot.source.${language}`, source);
}

export function beatenBosses(): BotLevel[] {
  return load<BotLevel[]>("bot.beaten") ?? [];
}

export function keepBeaten(boss: BotLevel): void {
  save("bot.beaten", [...new Set([...beatenBosses(), boss])]);
}

/** This tab's bot in a room, so that a reload puts it back in its seat. */
export interface Entry {
  code: string;
  name: string;
  program: Program;
}

export function keptEntry(): Entry | undefined {
  return loadForTab<Entry>("bot.entry");
}

export function keepEntry(entry: Entry | undefined): void {
  saveForTab("bot.entry", entry);
}
