import { Refusal } from "../../system/refusal.ts";
import type { Phrase } from "../../words/language.ts";
import type { Question } from "../../words/rooms.ts";
import { parseYesOrNo } from "../../words/vocabulary.ts";
import type { Context } from "./context.ts";

/** Asks a person before something that cannot be undone. Only a yes will do. A script is taken at its word. */
export async function confirm({ terminal, words }: Context, question: string): Promise<boolean> {
  if (!terminal.interactive) return true;
  terminal.print(question);
  const agreed = parseYesOrNo((await terminal.readLine(() => `${words.yesOrNo} `)) ?? "") === true;
  if (!agreed && !terminal.signal.aborted) terminal.print(words.nothingDone);
  return agreed;
}

/** For a choice with no safe default: it asks until it is told, and gives nothing at the end of input. */
export async function askYesOrNo(
  { terminal, words }: Context,
  question: string,
): Promise<boolean | undefined> {
  terminal.print(question);
  for (;;) {
    const line = await terminal.ask(() => `${words.yesOrNo} `);
    const answer = parseYesOrNo(line ?? "");
    if (line === undefined || answer !== undefined) return answer;
  }
}

/** Fails a command unless it is agreed to, by a person, by a piped answer or by `--yes`. */
export async function requireConsent(
  { terminal, words }: Context,
  question: string | Pick<Question, "title" | "detail">,
  given = false,
): Promise<void> {
  if (given) return;
  terminal.note(typeof question === "string" ? question : `${question.title} ${question.detail}`);
  if (parseYesOrNo((await terminal.readLine(() => `${words.yesOrNo} `)) ?? "")) return;
  throw new Refusal(terminal.interactive ? words.nothingDone : `${words.nothingDone} ${words.sayYes}`);
}

const RECOVERY_CODE: Phrase = {
  en: "Recovery code:",
  es: "Código de recuperación:",
  ca: "Codi de recuperació:",
};

/** One that is typed here stays out of the shell's history. */
export async function askForRecoveryCode({ terminal, words, lang }: Context): Promise<string> {
  const typed = (await terminal.readLine(() => `${RECOVERY_CODE[lang]} `))?.trim();
  if (!typed) throw new Refusal(words.nothingDone);
  return typed;
}
