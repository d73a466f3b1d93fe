// Reads Moodle's grading worksheet, and writes it as Moodle's upload reads it.
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/browser/esm/sync";
import { readText } from "../../hand-ins/java-sources.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { GRADEBOOK_WORDS } from "./words.ts";

/** Without accents, and in lower case. Language packs word some of these in several ways. */
const HEADINGS = {
  id: /^(identifier|identificador)$/,
  grade: /^(grade|calificacion|qualificacio)$/,
  modified: /\((grade|calificacion|qualificacio)\)$/,
  maximum: /\bmaxim(um|a)\b/,
  scale: /^(scale|escala|barem)$/,
  name: /^(full name|nombre completo|nom complet)$/,
  group: /^(group|grupo|grup)$/,
  changeable: /chang|cambi|canvi|modificar/,
  comments: /^(feedback comments|comentario?s de retro)/,
};
/** Moodle writes commas, and a spreadsheet that saved the file may not have. */
const DELIMITERS = [",", ";", "\t"];
/** Moodle shows two and keeps five. */
const DECIMALS = { least: 2, most: 5 };
/** Our part of a comment, which the next run replaces. The teacher's own words stay. */
const OUR_COMMENT = /<div class=['"]sobremesa['"]>.*?<\/div>/gs;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\\": "&#92;" };

type Columns = Record<keyof typeof HEADINGS, number>;

export class Worksheet {
  private constructor(
    private readonly headings: string[],
    readonly rows: Row[],
  ) {}

  /** Refuses what Moodle would not take back, and what a mark cannot be scaled to. */
  static read(path: string, bytes: Buffer, lang: Lang, encoding?: string): Worksheet {
    const words = GRADEBOOK_WORDS[lang];
    const { text, legible } = readText(bytes, encoding);
    if (!legible) throw new Refusal(words.notUtf8(path));
    const [head, ...lines] = readTable(text, path, lang);
    const columns = findColumns(head?.cells ?? []);
    if (!head || columns.grade < 0 || columns.modified < 0) throw new Refusal(words.notAWorksheet(path));
    if (columns.maximum < 0)
      throw new Refusal(columns.scale < 0 ? words.noMaximum(path) : words.byScale(path));

    // A spreadsheet may have added empty columns around the table, or dropped empty cells from a line's end.
    const [start, end] = [head.cells.findIndex(Boolean), head.cells.findLastIndex(Boolean) + 1];
    const headings = head.cells.slice(start, end).map((heading) => heading.trim());
    const rows = lines.map(({ cells, line }) => {
      if (cells.slice(end).some(Boolean)) throw new Refusal(words.badLine(path, line));
      const row = new Row(
        headings.map((_, at) => cells[start + at] ?? ""),
        findColumns(headings),
      );
      if (!row.participant) throw new Refusal(words.badLine(path, line));
      if (!(row.maximum > 0)) throw new Refusal(words.badMaximum(path, line, row.cell("maximum")));
      return row;
    });
    return new Worksheet(headings, rows);
  }

  /** Not through `makeCsv`: Moodle reads this, and would keep a `'` in front of its own cells. */
  toCsv(): string {
    return stringify([this.headings, ...this.rows.map(({ cells }) => cells)], {
      bom: true,
      quoted_match: /[\r\n]/,
    });
  }
}

export class Row {
  constructor(
    readonly cells: string[],
    private readonly columns: Columns,
  ) {}

  cell(column: keyof Columns): string {
    return this.cells[this.columns[column]]?.trim() ?? "";
  }

  get participant(): string | undefined {
    return /\d+$/.exec(this.cell("id"))?.[0];
  }

  /** Anonymous marking hides the name. */
  get name(): string {
    return this.cell("name") || this.cell("id");
  }

  get isLocked(): boolean {
    return plain(this.cell("changeable")) === "no";
  }

  get maximum(): number {
    return readGrade(this.cell("maximum"));
  }

  /** `share` is from 0 to 1. Says whether it took the place of another grade. */
  fill(share: number, notes: string[]): boolean {
    const { grade, comments } = this.columns;
    const before = this.cell("grade");
    const scaled = Number((share * this.maximum).toFixed(DECIMALS.most));
    const text = scaled.toLocaleString("en", {
      useGrouping: false,
      minimumFractionDigits: DECIMALS.least,
      maximumFractionDigits: DECIMALS.most,
    });
    this.cells[grade] = this.cell("maximum").includes(",") ? text.replace(".", ",") : text;
    if (comments >= 0)
      this.cells[comments] = `${this.cells[comments]}`.replace(OUR_COMMENT, "") + asComment(notes);
    return before !== "" && readGrade(before).toFixed(DECIMALS.least) !== scaled.toFixed(DECIMALS.least);
  }
}

/** In lower case, with no accents and single spaces. */
export function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

/** From the line of headings down, without empty lines. */
function readTable(text: string, path: string, lang: Lang): { cells: string[]; line: number }[] {
  const lines = text.split("\n");
  const delimiterOf = (line: string): string | undefined =>
    DELIMITERS.find(
      (sign) => line.includes(sign) && findColumns(line.replaceAll('"', "").split(sign)).id >= 0,
    );
  const first = lines.findIndex(delimiterOf);
  if (first < 0) return [];
  const table: { cells: string[]; line: number }[] = [];
  try {
    parse(lines.slice(first).join("\n"), {
      delimiter: delimiterOf(lines[first] as string),
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      on_record: (cells: string[], read) => void table.push({ cells, line: first + read.lines }),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(GRADEBOOK_WORDS[lang].badLine(path, (table.at(-1)?.line ?? first) + 1));
  }
  return table;
}

function findColumns(headings: string[]): Columns {
  const names = headings.map((heading) => plain(heading).replace(/\.$/, ""));
  const found = Object.entries(HEADINGS).map(([key, like]) => [
    key,
    names.findIndex((name) => like.test(name)),
  ]);
  return Object.fromEntries(found);
}

/** Moodle groups no thousands, so a comma is a decimal one. */
function readGrade(text: string): number {
  return /^\d+([.,]\d+)?(E\+\d+)?$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

/** Moodle shows a comment as HTML, and PHP's reader of CSV takes a backslash before a quote for an escape. */
function asComment(notes: string[]): string {
  const escaped = notes.map((note) => note.replace(/[&<>\\]/g, (sign) => ENTITIES[sign] as string));
  return notes.length === 0
    ? ""
    : `<div class='sobremesa'>${escaped.map((note) => `<p>${note}</p>`).join(" ")}</div>`;
}
