import { FORMAT, newerMatch } from "../../engine/format.ts";
import type { GameTexts, GameTypes, MatchEvent, RefereeEvent, Voice } from "../../engine/game.ts";
import { describeEvent } from "../../engine/narrator.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { printable } from "../../words/text.ts";
import type { LogEntry } from "../durable/peers.ts";
import type { LoggedEvent } from "../protocol/log.ts";

const COMMITMENT: Phrase = { en: "commitment", es: "compromiso", ca: "compromís" };
const SEED: Phrase = { en: "seed", es: "semilla", ca: "llavor" };

/** A match's log as a spectator would tell it, one line an action. */
export function makeLines(entry: LogEntry, lang: Lang): string {
  const { format, id, startedAt } = entry;
  if (format > FORMAT) return `${startedAt} ${id} START ${newerMatch(format).refusal.detail[lang]}\n`;
  return tellEvents(entry, lang)
    .map(({ at, text }) => `${at} ${id} ${text}\n`)
    .join("");
}

export function tellEvents({ game, options, pairedBy, events }: LogEntry, lang: Lang): LoggedEvent[] {
  const { texts } = gameNamed(game);
  const voice = { lang, options, pairedBy, viewer: null };
  return events.map((event) => ({ ...event, text: printable(tell(texts, event, voice)) }));
}

/** `START` and `END` are the same in every language, so that a program can find them. */
function tell(texts: GameTexts, event: MatchEvent, voice: Voice): string {
  const told = describeEvent(texts, event, voice).join(" | ");
  const shared = event as RefereeEvent<GameTypes>;
  if (shared.type === "started") return `START ${told} | ${COMMITMENT[voice.lang]} ${shared.commitment}`;
  if (shared.type !== "ended") return told;
  const revealed = texts.reveal?.(shared.reveal, voice) ?? [];
  return [`END ${told}`, ...revealed, `${SEED[voice.lang]} ${shared.seed}`].join(" | ");
}
