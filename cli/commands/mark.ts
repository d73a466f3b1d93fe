import { mkdtemp, open, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findHandIns } from "../../hand-ins/reading/class.ts";
import { Gradebook } from "../../marking/gradebook/gradebook.ts";
import { soughtFor } from "../../marking/hand-in-rules.ts";
import { prepareToolchain } from "../../marking/jdk.ts";
import { type MarkedClass, markClass } from "../../marking/mark-class.ts";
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
  worksheet?: string;
  encoding?: string;
}

const RULES = { package: "cat.itb.*.dam.m03.uf1.iterative.practice", tag: "PracticaIterativa" };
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
      syntax: "--worksheet <FILE>",
      about: {
        en: "write a filled copy of Moodle's grading worksheet beside it",
        es: "escribe al lado una copia rellenada de la hoja de calificaciones de Moodle",
        ca: "escriu al costat una còpia omplerta del full de qualificacions de Moodle",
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
  const { csv, worksheet, json = false } = flags;
  const words = MARKING_WORDS[lang];
  const writing = <T>(path: string, work: Promise<T>): Promise<T> =>
    work.catch(({ message }: Error) => {
      throw new Refusal(words.cannotWrite(path, message));
    });
  const tell = (...lines: string[]): void =>
    json ? terminal.note(...lines.filter(Boolean)) : terminal.print(...lines);
  const encoding = flags.encoding === undefined ? undefined : readEncoding(flags.encoding, lang);
  const { signal } = terminal;
  const { handIns, found, leftOut } = await findHandIns(paths, {
    ...soughtFor(EXERCISE, RULES, lang),
    signal,
  });
  const gradebook =
    worksheet === undefined ? undefined : await Gradebook.open(worksheet, handIns, lang, encoding);
  const scheme = makeScheme();
  const exercise = { tasks: scheme, handIn: RULES };
  const folder = await mkdtemp(join(tmpdir(), "sobremesa-marking-"));
  let marked: MarkedClass;
  try {
    const toolchain = await prepareToolchain(folder, invocation, lang);
    // Tried now, so that a long run does not end in nothing.
    for (const path of [csv, gradebook?.copy])
      if (path !== undefined) await (await writing(path, open(path, "a"))).close();
    tell(found, "");
    if (leftOut) terminal.note(leftOut);
    const marking = { scheme, toolchain, encoding, lang, words: NOTE_WORDS[lang], signal };
    const asked = { className: EXERCISE, rules: RULES, encoding, lang };
    marked = await markClass(handIns, marking, asked, showProgress(context, handIns.length, json));
  } finally {
    terminal.status("");
    await removeFolder(folder);
  }

  const { students, alike, finished } = marked;
  const partial = finished < students.length;
  if (json) terminal.print([{ text: JSON.stringify({ students, alike, partial: partial || undefined }) }]);
  else terminal.print(...describeMarks(marked, exercise, lang));
  if (csv !== undefined)
    await writing(csv, writeFile(csv, makeCsv(markRows(students, exercise, lang), lang)));
  if (gradebook) {
    const outOf = exercise.tasks.reduce((sum, { points }) => sum + points, 0);
    tell("", ...(await writing(gradebook.copy, gradebook.fill(students, outOf))));
  }
  if (!partial) return;
  tell(words.partial(finished, students.length));
  signal.throwIfAborted();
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
