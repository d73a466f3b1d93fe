// The forms in which a page of entries is served, wherever they were read from.
import { FORMAT, newerMatch } from "../../engine/format.ts";
import type { GameTypes, RefereeEvent } from "../../engine/game.ts";
import type { Steps } from "../../engine/steps.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Lang } from "../../words/language.ts";
import type { LogEntry } from "../durable/peers.ts";
import type { Log, LoggedMatch } from "../protocol/log.ts";
import { makeLines, tellEvents } from "./lines.ts";

export type LogForm = "text" | "json";

export interface LogExcerpt {
  body: string;
  /** Where the page of older matches starts. */
  cursor?: string;
}

/** The body of an answer, a match a step. Run it in an object: a Worker has no time even to serialise a long page. */
export function renderLog(entries: LogEntry[], form: LogForm, lang: Lang): Steps<string> {
  return form === "json" ? renderJson(entries, lang) : renderText(entries, lang);
}

function* renderText(entries: LogEntry[], lang: Lang): Steps<string> {
  let text = "";
  for (const [index, entry] of entries.entries()) {
    yield index / entries.length;
    text += makeLines(entry, lang);
  }
  return text;
}

function* renderJson(entries: LogEntry[], lang: Lang): Steps<string> {
  const log: Log = { matches: [], unreadable: [] };
  for (const [index, entry] of entries.entries()) {
    yield index / entries.length;
    if (entry.format > FORMAT) {
      const { code, detail } = newerMatch(entry.format).refusal;
      log.unreadable.push({ id: entry.id, code, detail: detail[lang] });
    } else log.matches.push(makeLoggedMatch(entry, lang));
  }
  return JSON.stringify(log);
}

function makeLoggedMatch(entry: LogEntry, lang: Lang): LoggedMatch {
  const { id, game, options, pairedBy, startedAt, events } = entry;
  const last = events.at(-1) as RefereeEvent<GameTypes>;
  const result = last.type === "ended" ? { winner: last.winner, reason: last.reason } : null;
  // Only a match of two people tells of each sitting down.
  const isWaiting =
    gameNamed(game).people(options) === 2 && events.filter(({ type }) => type === "joined").length < 2;
  const status = result ? "ended" : isWaiting ? "waiting" : "playing";
  return { id, game, options, pairedBy, status, result, startedAt, events: tellEvents(entry, lang) };
}
