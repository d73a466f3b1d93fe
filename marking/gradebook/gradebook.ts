// Puts a class's marks in the rows of Moodle's worksheet.
import { readFile, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import type { HandIn } from "../../hand-ins/hand-in.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import type { Mark } from "../mark.ts";
import { GRADEBOOK_WORDS, type Remark } from "./words.ts";
import { plain, type Row, Worksheet } from "./worksheet.ts";

export class Gradebook {
  /** Where the filled worksheet goes: beside the one from Moodle, which is never written to. */
  readonly copy: string;
  /** The names of the hand-ins that each row may be the row of. */
  private readonly claims = new Map<Row, string[]>();

  private constructor(
    path: string,
    private readonly worksheet: Worksheet,
    handIns: HandIn[],
    private readonly lang: Lang,
  ) {
    const { dir, name } = parse(path);
    this.copy = join(dir, `${name}-marked.csv`);
    const rowsOf = rowFinder(worksheet.rows);
    for (const handIn of handIns)
      for (const row of rowsOf(handIn)) this.claims.set(row, [...(this.claims.get(row) ?? []), handIn.name]);
    if (this.claims.size === 0) throw new Refusal(GRADEBOOK_WORDS[lang].nobodyInIt(path));
  }

  /** Whatever is wrong with the worksheet is refused here, before anyone is marked. */
  static async open(path: string, handIns: HandIn[], lang: Lang, encoding?: string): Promise<Gradebook> {
    const bytes = await readFile(path).catch(({ message }: Error) => {
      throw new Refusal(GRADEBOOK_WORDS[lang].cannotRead(path, message));
    });
    return new Gradebook(path, Worksheet.read(path, bytes, lang, encoding), handIns, lang);
  }

  /** Writes the copy, and gives the lines that tell the teacher of every row and mark left over. */
  async fill(marks: Mark[], outOf: number): Promise<string[]> {
    const words = GRADEBOOK_WORDS[this.lang];
    const byName = new Map(marks.map((mark) => [mark.name, mark]));
    const placed = new Set([...this.claims.values()].flat());
    const noRow = marks.map(({ name }) => name).filter((name) => !placed.has(name));
    const remarks: Record<Remark, string[]> = {
      missing: [],
      unmarked: [],
      several: [],
      locked: [],
      replaced: [],
      noRow,
    };
    let filled = 0;
    for (const row of this.worksheet.rows) {
      const [mark, other] = (this.claims.get(row) ?? []).map((name) => byName.get(name));
      if (!mark) remarks.missing.push(row.name);
      else if (other) remarks.several.push(row.name);
      else if (mark.total === null) remarks.unmarked.push(row.name);
      else if (row.isLocked) remarks.locked.push(row.name);
      else {
        filled++;
        if (row.fill(Math.min(1, mark.total / outOf), mark.notes)) remarks.replaced.push(row.name);
      }
    }
    await writeFile(this.copy, this.worksheet.toCsv());
    const told = (Object.keys(remarks) as Remark[]).filter((remark) => remarks[remark].length > 0);
    return [
      words.written(filled, this.worksheet.rows.length, this.copy),
      ...told.map((remark) => `${words.remarks[remark]}: ${remarks[remark].join("; ")}`),
    ];
  }
}

/**
 * A group's work goes to all its members, since its number is the group's and may be a participant's too.
 * Other work goes by Moodle's number or, if it came without one, by a name that only one row has.
 */
function rowFinder(rows: Row[]): (handIn: HandIn) => Row[] {
  const indexBy = (keyOf: (row: Row) => string | undefined): ((key: string) => Row[]) => {
    const index = new Map<string | undefined, Row[]>();
    for (const row of rows) index.set(keyOf(row), [...(index.get(keyOf(row)) ?? []), row]);
    return (key) => (key && index.get(key)) || [];
  };
  const inGroup = indexBy((row) => wordsOf(row.cell("group")).join());
  const numbered = indexBy((row) => row.participant);
  const named = indexBy((row) => wordsOf(row.name).sort().join());
  return ({ name, participant }) => {
    const members = inGroup(wordsOf(name).join());
    if (members.length > 0) return members;
    if (participant) return numbered(participant).filter((row) => !row.cell("group") || mentions(name, row));
    const namesakes = named(wordsOf(name).sort().join());
    return namesakes.length === 1 ? namesakes : [];
  };
}

/** Older Moodles give each member a copy of the group's work, under both names. */
function mentions(name: string, row: Row): boolean {
  return wordsOf(row.name).every((word) => wordsOf(name).includes(word));
}

function wordsOf(name: string): string[] {
  // Moodle takes apostrophes out of a file's name.
  return plain(name.replace(/['’]/g, "")).match(/[\p{L}\p{N}]+/gu) ?? [];
}
