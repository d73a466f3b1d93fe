import { mkdtemp, open, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import pMap from "p-map";
import type { HandIn } from "../../hand-ins/hand-in.ts";
import { findHandIns } from "../../hand-ins/reading/class.ts";
import { soughtFor } from "../../marking/hand-in-rules.ts";
import { prepareToolchain } from "../../marking/jdk.ts";
import { type Mark, type Marking, markSubmission, notMarked } from "../../marking/mark.ts";
import { NOTE_WORDS } from "../../marking/note-words.ts";
import { removeFolder } from "../../marking/run.ts";
import { makeScheme } from "../../marking/scheme.ts";
import { EXERCISE } from "../../marking/sources.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { makeCsv } from "../../words/spreadsheet.ts";
import { describeMarks, markRows } from "../marking/report.ts";
import type { Context } from "../shell/context.ts";
import { echo } from "../shell/typed.ts";
import type { Command } from "./command.ts";

interface MarkFlags {
  json?: boolean;
  csv?: string;
  encoding?: string;
}

interface Marked {
  marks: Mark[];
  finished: number;
}

const RULES = { package: "cat.itb.*.dam.m03.uf1.iterative.practice", tag: "PracticaIterativa" };
/** Each is a JVM, and a laptop may have more cores than memory for them. */
const MAX_AT_ONCE = 8;
/** Where no line can be redrawn, progress takes this many. */
const PROGRESS_LINES = 4;

export const markCommand: Command<MarkFlags> = {
  syntax: "mark <PATH...>",
  about: {
    en: "mark Set i mig exercises in Java: one student's, or a folder with a class's",
    es: "corrige ejercicios de Set i mig en Java: uno, o la carpeta de una clase",
    ca: "corregeix exercicis de Set i mig en Java: un, o la carpeta d'una classe",
  },
  flags: [
    {
      syntax: "--json",
      about: {
        en: "print only the marks, as JSON",
        es: "escribe solo las notas, en JSON",
        ca: "escriu només les notes, en JSON",
      },
    },
    {
      syntax: "--csv <FILE>",
      about: {
        en: "also write the marks as a spreadsheet",
        es: "escribe también las notas como hoja de cálculo",
        ca: "escriu també les notes com a full de càlcul",
      },
    },
    {
      syntax: "--encoding <NAME>",
      about: {
        en: "of the files that are not UTF-8, such as windows-1252",
        es: "la de los archivos que no están en UTF-8, como windows-1252",
        ca: "la dels fitxers que no són en UTF-8, com ara windows-1252",
      },
    },
  ],
  run: (context, flags, ...paths) => mark(context, flags, paths),
};

async function mark(context: Context, flags: MarkFlags, paths: string[]): Promise<void> {
  const { terminal, lang, invocation } = context;
  const { csv, json = false } = flags;
  const words = MARKING_WORDS[lang];
  const cannotWrite = ({ message }: Error): never => {
    throw new Refusal(words.cannotWrite(`${csv}`, message));
  };
  const encoding = flags.encoding === undefined ? undefined : readEncoding(flags.encoding, lang);
  const { signal } = terminal;
  const { handIns, found, leftOut } = await findHandIns(paths, {
    ...soughtFor(EXERCISE, RULES, lang),
    signal,
  });
  const scheme = makeScheme();
  const folder = await mkdtemp(join(tmpdir(), "sobremesa-marking-"));
  let marked: Marked;
  try {
    const toolchain = await prepareToolchain(folder, invocation, lang);
    // Tried now, so that a long run does not end in nothing.
    if (csv !== undefined) await (await open(csv, "a").catch(cannotWrite)).close();
    if (json) terminal.note(found);
    else terminal.print(found, "");
    if (leftOut) terminal.note(leftOut);
    const marking = { scheme, toolchain, encoding, lang, words: NOTE_WORDS[lang], signal };
    marked = await markAll(handIns, marking, showProgress(context, handIns.length, json));
  } finally {
    terminal.status("");
    await removeFolder(folder);
  }

  const { marks, finished } = marked;
  const partial = finished < marks.length;
  if (json) terminal.print([{ text: JSON.stringify({ students: marks, partial: partial || undefined }) }]);
  else terminal.print(...describeMarks(marks, scheme, lang));
  if (csv !== undefined)
    await writeFile(csv, makeCsv(markRows(marks, scheme, lang), lang)).catch(cannotWrite);
  if (!partial) return;
  if (json) terminal.note(words.partial(finished, marks.length));
  else terminal.print(words.partial(finished, marks.length));
  signal.throwIfAborted();
}

/** When interrupted, it waits for the JVMs to be gone, and whoever was not finished is not marked. */
async function markAll(handIns: HandIn[], marking: Marking, onMarked: () => void): Promise<Marked> {
  const { signal, lang } = marking;
  let finished = 0;
  const markOne = async (handIn: HandIn): Promise<Mark> => {
    const mark = signal.aborted ? undefined : await markSubmission(handIn, marking);
    if (!mark || signal.aborted) return notMarked(handIn.name, [MARKING_WORDS[lang].unfinished], marking);
    finished++;
    onMarked();
    return mark;
  };
  const marks = await pMap(handIns, markOne, { concurrency: Math.min(availableParallelism(), MAX_AT_ONCE) });
  return { marks, finished };
}

/** Gives the function that counts one more. */
function showProgress({ terminal, lang }: Context, total: number, quiet: boolean): () => void {
  const { progress } = MARKING_WORDS[lang];
  let done = 0;
  terminal.status(progress(done, total));
  return () => {
    const line = progress(++done, total);
    if (terminal.interactive) terminal.status(line);
    else if (!quiet && (done * PROGRESS_LINES) % total < PROGRESS_LINES) terminal.note(line);
  };
}

function readEncoding(name: string, lang: Lang): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new Refusal(MARKING_WORDS[lang].unknownEncoding(echo(name)));
  }
}
