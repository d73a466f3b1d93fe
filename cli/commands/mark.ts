import { mkdir, open, writeFile } from "node:fs/promises";
import { findHandIns } from "../../hand-ins/reading/class.ts";
import { solve } from "../../marking/answer-key.ts";
import { readExercise } from "../../marking/exercise.ts";
import { Gradebook } from "../../marking/gradebook/gradebook.ts";
import { soughtFor } from "../../marking/hand-in-rules.ts";
import { type MarkedClass, markClass } from "../../marking/mark-class.ts";
import { writeReports } from "../../marking/reports/write.ts";
import { openRunner } from "../../marking/runner.ts";
import { methodsCalled } from "../../marking/sources.ts";
import { MARKING_WORDS } from "../../marking/words.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import { makeCsv } from "../../words/spreadsheet.ts";
import { describeMarks, markRows } from "../marking/report.ts";
import type { Context } from "../shell/context.ts";
import { echo } from "../shell/typed.ts";
import type { Command } from "./command.ts";
import { findExercise } from "./exercise.ts";
import { TRUST_FLAG } from "./trust-flag.ts";

interface MarkFlags {
  exercise?: string;
  reports?: string;
  trust?: boolean;
  json?: boolean;
  csv?: string;
  worksheet?: string;
  encoding?: string;
}

/** Where no line can be redrawn, progress takes this many. */
const PROGRESS_LINES = 4;

export const markCommand: Command<MarkFlags> = {
  syntax: "mark <PATH...>",
  about: {
    en: "mark an exercise in Java: one student's work, or a class's",
    es: "corrige un ejercicio de Java: el de un estudiante, o los de una clase",
    ca: "corregeix un exercici de Java: el d'un estudiant, o els d'una classe",
  },
  flags: [
    {
      syntax: "--exercise <NAME|FOLDER>",
      about: {
        en: "set-i-mig (the default), enchant, or an exercise's folder",
        es: "set-i-mig (por defecto), enchant o la carpeta de un ejercicio",
        ca: "set-i-mig (per defecte), enchant o la carpeta d'un exercici",
      },
    },
    {
      syntax: "--reports <FOLDER>",
      about: {
        en: "also write a page for each student, and index.html for the teacher",
        es: "escribe también una página para cada estudiante, e index.html para el docente",
        ca: "escriu també una pàgina per a cada estudiant, i index.html per al docent",
      },
    },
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
    TRUST_FLAG,
  ],
  run: (context, flags, ...paths) => mark(context, flags, paths),
};

async function mark(context: Context, flags: MarkFlags, paths: string[]): Promise<void> {
  const { terminal, lang, invocation } = context;
  const { csv, worksheet, reports, json = false, trust = false } = flags;
  const words = MARKING_WORDS[lang];
  const writing = <T>(path: string, work: Promise<T>): Promise<T> =>
    work.catch(({ message }: Error) => {
      throw new Refusal(words.cannotWrite(path, message));
    });
  const tell = (...lines: string[]): void =>
    json ? terminal.note(...lines.filter(Boolean)) : terminal.print(...lines);
  const encoding = flags.encoding === undefined ? undefined : readEncoding(flags.encoding, lang);
  const { signal } = terminal;
  const exercise = await readExercise(await findExercise(context, flags.exercise), lang, encoding);
  const { handIns, found, leftOut } = await findHandIns(paths, {
    ...soughtFor(exercise.className, exercise.handIn, lang, methodsCalled(exercise)),
    signal,
  });
  const gradebook =
    worksheet === undefined ? undefined : await Gradebook.open(worksheet, handIns, lang, encoding);
  const runner = await openRunner({ invocation, lang, trust });
  let marked: MarkedClass;
  try {
    const key = await solve(exercise, runner, lang, signal);
    // Tried now, so that a long run does not end in nothing.
    for (const path of [csv, gradebook?.copy])
      if (path !== undefined) await (await writing(path, open(path, "a"))).close();
    if (reports !== undefined) await writing(reports, mkdir(reports, { recursive: true }));
    tell(found, "");
    if (leftOut) terminal.note(leftOut);
    const marking = { key, runner, encoding, lang, signal };
    marked = await markClass(handIns, marking, showProgress(context, handIns.length, json));
  } finally {
    terminal.status("");
    await runner.close();
  }

  const { students, alike, finished } = marked;
  const partial = finished < students.length;
  const marks = students.map(({ causes, ...mark }) => mark);
  if (json)
    terminal.print([{ text: JSON.stringify({ students: marks, alike, partial: partial || undefined }) }]);
  else terminal.print(...describeMarks(marked, exercise, lang));
  if (csv !== undefined)
    await writing(csv, writeFile(csv, makeCsv(markRows(students, exercise, lang), lang)));
  if (gradebook) tell("", ...(await writing(gradebook.copy, gradebook.fill(students, exercise.points))));
  if (reports !== undefined) {
    await writing(reports, writeReports(reports, marked, exercise, lang));
    tell("", words.reported(reports));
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
