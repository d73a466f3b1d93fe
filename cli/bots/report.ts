import type { ArenaResults, BotLine, HeadToHead } from "../../bots/arena/tournament.ts";
import type { Fault } from "../../bots/bot.ts";
import { FAULT_WORDS } from "../../bots/fault-words.ts";
import type { Lang } from "../../words/language.ts";
import { localDecimal } from "../../words/numbers.ts";
import { type Line, styled, tabulate } from "../shell/lines.ts";
import { ARENA_WORDS } from "./words.ts";

/** With more pairs than this, only those of neighbours in the table are put into words. */
const MAX_VERDICTS = 10;
const NONE = "-";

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

export function describeResults({ bots, pairs }: ArenaResults, lang: Lang): Line[] {
  const words = ARENA_WORDS[lang];
  const share = ({ wins, losses }: BotLine): number => wins / Math.max(1, wins + losses);
  const ranked = bots.toSorted((a, b) => share(b) - share(a));
  const between = pairFinder(pairs);
  return [
    ...table(ranked, lang),
    words.aboutShots,
    "",
    ...crossTable(ranked, between),
    words.aboutCrossTable,
    "",
    ...verdicts(ranked, between, pairs.length > MAX_VERDICTS, lang),
    ...bots.flatMap(({ name, faults }) =>
      faults.flatMap((fault) => ["", words.faults(name, fault.count), ...describeFault(fault, lang)]),
    ),
  ];
}

function table(ranked: BotLine[], lang: Lang): Line[] {
  const { bot, wins, losses, forfeits, shots, moveMs } = ARENA_WORDS[lang].columns;
  const figure = (value: number | null, digits: number): string =>
    value === null ? NONE : localDecimal(value, lang, digits);
  return withHeading([
    ["", bot, wins, losses, forfeits, shots, moveMs],
    ...ranked.map((row, index) => [
      `${index + 1}`,
      row.name,
      ...[row.wins, row.losses, row.forfeits].map(String),
      figure(row.shots, 1) + (row.shotsError === null ? "" : ` ± ${figure(row.shotsError, 1)}`),
      figure(row.moveMs, 2),
    ]),
  ]);
}

function crossTable(ranked: BotLine[], between: Between): Line[] {
  const cell = (met: ReturnType<Between>): string => (met ? `${met.won}${met.clear ? "*" : ""}` : NONE);
  return withHeading([
    ["", "", ...ranked.map((_, index) => `${index + 1}`)],
    ...ranked.map((a, index) => [`${index + 1}`, a.name, ...ranked.map((b) => cell(between(a, b)))]),
  ]);
}

function withHeading(rows: string[][]): Line[] {
  return tabulate(rows).map((row, index) => (index === 0 ? styled("bold", row[0]?.text ?? "") : row));
}

function verdicts(ranked: BotLine[], between: Between, neighboursOnly: boolean, lang: Lang): Line[] {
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
export function resultRows({ bots, pairs }: ArenaResults, lang: Lang): (string | number)[][] {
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
  return [[...Object.values(columns), ...bots.map(({ name }) => winsAgainst(name))], ...rows];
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
