export const LANGUAGES = ["javascript", "python"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = { javascript: "JavaScript", python: "Python" };

export interface Program {
  language: Language;
  source: string;
}

/** Node gives a file `require` or `import`, by its name, and never both. */
export function isCommonJs(source: string): boolean {
  return /^(?!\s*\/\/).*\brequire\s*\(/m.test(source) && !/^\s*(import|export)\b/m.test(source);
}

/** The name under which the arena runs it as the workshop does. */
export function fileNameOf({ language, source }: Program): string {
  if (language === "python") return "bot.py";
  return isCommonJs(source) ? "bot.cjs" : "bot.mjs";
}

/** An editor may have added `.txt`. */
export function languageOf(fileName: string): Language | undefined {
  if (/\.py(\.txt)?$/i.test(fileName)) return "python";
  return /\.[cm]?js(\.txt)?$/i.test(fileName) ? "javascript" : undefined;
}

/** A file's text, however an editor saved it. Gives nothing if it is not text. */
export function decodeSource(bytes: Uint8Array): string | undefined {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  let text: string;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
}
