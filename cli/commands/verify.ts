import { compareWitnessed, describeCompared, describeVerified, verifyRecord } from "../../games/verify.ts";
import { allowed } from "../../system/refusal.ts";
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
