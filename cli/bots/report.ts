import type { Absentee } from "../../bots/arena/field.ts";
import type { ArenaResults, BotLine, HeadToHead } from "../../bots/arena/tournament.ts";
import type { Fault } from "../../bots/bot.ts";
import { FAULT_WORDS } from "../../bots/fault-words.ts";
import type { Lang } from "../../words/language.ts";
import { localDecimal } from "../../words/numbers.ts";
import { type Line, styled, tabulate, widthOf } from "../shell/lines.ts";
import { ARENA_WORDS } from "./words.ts";

/** With more pairs than this, only those of neighbours in the table are put into words. */
const MAX_VERDICTS = 10;
const NONE = "-";
const COLUMNS = 80;
const CROSS_NAME_WIDTH = 20;

/** The pair of two bots, as seen by the first. */
type Between = (a: BotLine, b: BotLine) => { won: number; lost: number; clear: boolean } | undefined;

function pairFinder(pairs: HeadToHead[]): Between {
  const byNames = new Map(pairs.map((pair) => [JSON.stringify(pair.bots), pair]));
  return (a, b) => {
    const ahead = byNames.get(JSON.stringify([a.name, b.name]));
    const pair = ahead ?? byNames.get(JSON.stringify([b.name, a.name]));
    if (!pair) return undefined;
    const [won, lost] = ahead ? pair.wins : [pair.wins[1], pair.wins[0]];
    return { won, lost, clear: pair.significant };
  };
}

/** The results as rows of text, each table's first its heading. A row starts with the bot's place and name. */
export function tablesOf(
  { bots, pairs }: ArenaResults,
  lang: Lang,
): { standings: string[][]; cross: string[][]; verdicts: string[] } {
  const ranked = bots.toSorted((a, b) => share(b) - share(a));
  const between = pairFinder(pairs);
  return {
    standings: standingsRows(ranked, lang),
    cross: crossRows(ranked, between),
    verdicts: verdicts(ranked, between, pairs.length > MAX_VERDICTS, lang),
  };
}

function share({ wins, losses }: BotLine): number {
  return wins / Math.max(1, wins + losses);
}

/** Equals share a place, which would otherwise go by the order of their names. */
function placeOf(bot: BotLine, ranked: BotLine[]): string {
  const isEqual = (other: BotLine): boolean => share(other) === share(bot);
  return `${ranked.findIndex(isEqual) + 1}${ranked.filter(isEqual).length > 1 ? "=" : ""}`;
}

export function describeResults(results: ArenaResults, lang: Lang): Line[] {
  const words = ARENA_WORDS[lang];
  const { standings, cross, verdicts } = tablesOf(results, lang);
  return [
    ...withHeading(withNamesOf(COLUMNS - tableWidth(withNamesOf(0, standings)), standings)),
    words.aboutShots,
    words.aboutMs,
    ...inBlocks(withNamesOf(CROSS_NAME_WIDTH, cross)).flatMap((block) => ["", ...withHeading(block)]),
    words.aboutCrossTable,
    "",
    ...verdicts,
    ...results.bots.flatMap(({ name, faults }) =>
      faults.flatMap((fault) => ["", words.faults(name, fault.count), ...describeFault(fault, lang)]),
    ),
  ];
}

function standingsRows(ranked: BotLine[], lang: Lang): string[][] {
  const { bot, wins, losses, forfeits, shots } = ARENA_WORDS[lang].columns;
  const figure = (value: number | null, digits: number): string =>
    value === null ? NONE : localDecimal(value, lang, digits);
  return [
    ["", bot, wins, losses, forfeits, shots, "ms"],
    ...ranked.map((row) => [
      placeOf(row, ranked),
      row.name,
      ...[row.wins, row.losses, row.forfeits].map(String),
      figure(row.shots, 1) + (row.shotsError === null ? "" : ` ± ${figure(row.shotsError, 1)}`),
      figure(row.moveMs, 2),
    ]),
  ];
}

function crossRows(ranked: BotLine[], between: Between): string[][] {
  const cell = (met: ReturnType<Between>): string => (met ? `${met.won}${met.clear ? "*" : ""}` : NONE);
  return [
    ["", "", ...ranked.map((_, index) => `${index + 1}`)],
    ...ranked.map((a, index) => [`${index + 1}`, a.name, ...ranked.map((b) => cell(between(a, b)))]),
  ];
}

/** A long name loses its middle: people differ at the start, and commands at the end. */
function withNamesOf(width: number, rows: string[][]): string[][] {
  const shorten = (name: string): string => {
    if (name.length <= width) return name;
    const end = Math.floor((width - 1) / 2);
    return width < 1 ? "" : `${name.slice(0, width - 1 - end)}…${name.slice(name.length - end)}`;
  };
  return rows.map((row) => row.with(1, shorten(row[1] ?? "")));
}

/** Parts a wide table into several that fit, each with the places and the names. */
function inBlocks(rows: string[][]): string[][][] {
  const count = (rows[0] as string[]).length;
  const block = (from: number, to: number): string[][] =>
    rows.map((row) => [...row.slice(0, 2), ...row.slice(from, to)]);
  const blocks: string[][][] = [];
  for (let from = 2, to = 3; from < count; from = to++) {
    while (to < count && tableWidth(block(from, to + 1)) <= COLUMNS) to++;
    blocks.push(block(from, to));
  }
  return blocks;
}

function tableWidth(rows: string[][]): number {
  return Math.max(...tabulate(rows).map(widthOf));
}

function withHeading(rows: string[][]): Line[] {
  return tabulate(rows).map((row, index) => (index === 0 ? styled("bold", row[0]?.text ?? "") : row));
}

function verdicts(ranked: BotLine[], between: Between, neighboursOnly: boolean, lang: Lang): string[] {
  const words = ARENA_WORDS[lang];
  return ranked.flatMap((a, index) =>
    ranked.slice(index + 1, neighboursOnly ? index + 2 : undefined).flatMap((b) => {
      const met = between(a, b);
      if (!met) return [];
      const { won, lost, clear } = met;
      if (won === lost) return words.level(a.name, b.name, won);
      const [winner, loser] = won > lost ? [a, b] : [b, a];
      const score = `${Math.max(won, lost)}–${Math.min(won, lost)}`;
      return `${words.beats(winner.name, loser.name, score)} ${clear ? words.moreThanLuck : words.mayBeLuck}`;
    }),
  );
}

/** A row a bot, in the order given: the table, whom it beat by more than luck, and the cross table. */
export function resultRows(
  { bots, pairs }: ArenaResults,
  absent: Absentee[],
  lang: Lang,
): (string | number)[][] {
  const { columns, winsAgainst } = ARENA_WORDS[lang];
  const between = pairFinder(pairs);
  const rounded = (value: number | null): number | string => (value === null ? "" : Number(value.toFixed(3)));
  const rows = bots.map((bot) => {
    const met = bots.map((other) => between(bot, other));
    const beaten = bots.filter((_, index) => met[index]?.clear && met[index].won > met[index].lost);
    return [
      bot.name,
      bot.wins,
      bot.losses,
      bot.forfeits,
      ...[bot.shots, bot.shotsError, bot.moveMs].map(rounded),
      beaten.map(({ name }) => name).join(" | "),
      bot.faults[0]?.cause ?? "",
      ...met.map((pair) => pair?.won ?? ""),
    ];
  });
  const heading = [...Object.values(columns), ...bots.map(({ name }) => winsAgainst(name))];
  const causeAt = heading.indexOf(columns.fault);
  const absentRows = absent.map(({ name, cause }) =>
    heading
      .map(() => "")
      .with(0, name)
      .with(causeAt, cause),
  );
  return [heading, ...rows, ...absentRows];
}

export function describeAbsent(absent: Absentee[], lang: Lang): Line[] {
  if (absent.length === 0) return [];
  const lines = absent.flatMap(({ name, cause }) =>
    `  ${name}: ${cause.replaceAll("\n", "\n    ")}`.split("\n"),
  );
  return [`${ARENA_WORDS[lang].absent}:`, ...lines];
}

export function describeFault({ cause, asked, sent, expected, stderr }: Fault, lang: Lang): Line[] {
  const { labels, nothing } = FAULT_WORDS[lang];
  const notes = stderr ? stderr.replaceAll("\t", "    ").split("\n") : [];
  return [
    `  ${cause}`,
    `  ${labels.asked}: ${asked}`,
    `  ${labels.sent}: ${sent ?? nothing}`,
    `  ${labels.expected}: ${expected}`,
    `  ${labels.stderr}:${stderr ? "" : ` ${nothing}`}`,
    ...notes.map((note) => [{ text: `    ${note}` }]),
  ];
}
