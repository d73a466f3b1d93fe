// The commands that take a match's record.
import { describeResult } from "../../engine/narrator.ts";
import { gameNamed } from "../../games/registry.ts";
import { compareWitnessed, describeCompared, describeVerified, verifyRecord } from "../../games/verify.ts";
import { allowed } from "../../system/refusal.ts";
import { writeReview } from "../games/review/review.ts";
import type { Context } from "../shell/context.ts";
import { readRecordText } from "../shell/files.ts";
import type { Command } from "./command.ts";

interface VerifyFlags {
  commitment?: string;
}

export const verifyCommand: Command<VerifyFlags> = {
  syntax: "verify <FILE|URL>",
  about: {
    en: "check a match's record on this computer",
    es: "comprueba el acta de una partida en este ordenador",
    ca: "comprova l'acta d'una partida en aquest ordinador",
  },
  flags: [
    {
      syntax: "--commitment <HEX>",
      about: {
        en: "the commitment that you saw when the match began",
        es: "el compromiso que viste al empezar la partida",
        ca: "el compromís que vas veure en començar la partida",
      },
    },
  ],
  run: (context, flags, source) => verify(context, source, flags),
};

/** Replays a record, and holds it to what was seen here. One that does not hold fails the command, saying where. */
async function verify(context: Context, source: string, expected: VerifyFlags): Promise<void> {
  const { terminal, lang } = context;
  const record = allowed(verifyRecord(await readRecordText(context, source), expected), lang);
  const seen = await context.seen.find(record.id);
  const difference = seen && compareWitnessed(record, seen);
  if (difference) allowed(difference, lang);
  terminal.print(...describeVerified(record, lang));
  terminal.note(describeCompared(record, seen ?? expected, lang));
}

export const reviewCommand: Command = {
  syntax: "review <LINK|FILE>",
  about: {
    en: "set an ended match's moves beside the best",
    es: "compara las jugadas de una partida con las mejores",
    ca: "compara les jugades d'una partida amb les millors",
  },
  run: (context, _, source) => review(context, source),
};

/** A review trusts its events, so the record is verified first. */
async function review(context: Context, source: string): Promise<void> {
  const { terminal, lang } = context;
  const record = allowed(verifyRecord(await readRecordText(context, source)), lang);
  const voice = { lang, viewer: null, options: record.options };
  const lines = await writeReview(context, { match: record, events: record.events, voice });
  terminal.signal.throwIfAborted();
  const { texts } = gameNamed(record.game);
  terminal.print(`${texts.title[lang]}: ${describeResult(texts, record.result, voice)}`, ...lines);
}
