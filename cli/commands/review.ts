import { describeResult } from "../../engine/narrator.ts";
import { type GameName, gameNamed, type TypesOf } from "../../games/registry.ts";
import { verifyRecord } from "../../games/verify.ts";
import { allowed, Refusal } from "../../system/refusal.ts";
import type { Phrase } from "../../words/language.ts";
import { type ReviewWriter, workOutReview } from "../games/review/work-out.ts";
import { writeBattleshipReview, writeEnchantReview, writeSetIMigReview } from "../games/review/writers.ts";
import type { Context } from "../shell/context.ts";
import { readRecordText } from "../shell/files.ts";
import type { Command } from "./command.ts";

const WRITERS: { [Name in GameName]?: ReviewWriter<TypesOf<Name>> } = {
  battleship: writeBattleshipReview,
  "set-i-mig": writeSetIMigReview,
  enchant: writeEnchantReview,
};

const ONLY_IN_PAGE: Phrase = {
  en: "That game is reviewed on its page.",
  es: "Ese juego se analiza en su página.",
  ca: "Aquest joc s'analitza a la seva pàgina.",
};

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
  const write = WRITERS[record.game] as ReviewWriter | undefined;
  if (!write) throw new Refusal(ONLY_IN_PAGE[lang]);
  const worked = await workOutReview(context, record);
  terminal.signal.throwIfAborted();
  const { texts } = gameNamed(record.game);
  const voice = { lang, viewer: null, options: record.options };
  terminal.print(
    `${texts.title[lang]}: ${describeResult(texts, record.result, voice)}`,
    ...write(worked as object, voice, record.events),
  );
}
