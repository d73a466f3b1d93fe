import { renderUnicodeCompact } from "uqr";
import type { NewRecoveryCode } from "../../client/recovery.ts";
import { CODE_IS_SECRET, LINK_WORKS_ONCE, OTHERS_SIGNED_OUT } from "../../words/players.ts";
import type { Context } from "./context.ts";
import { type Line, type Span, styled, widthOf, wrap } from "./lines.ts";
import type { Terminal } from "./terminal.ts";

const GAP = "  ";
const NARROWEST_NOTES = 24;

/** The blocks are the light modules, so they need a dark ground whatever the terminal's theme. */
export function drawCode(link: string, border = 2): Span[][] {
  return renderUnicodeCompact(link, { border })
    .split("\n")
    .map((row) => styled(["whiteBright", "bgBlack"], row));
}

/** A link, its QR code and some notes, set out so that the code is whole on the screen once they are printed. */
export function drawLinkCode(terminal: Terminal, link: string, notes: string[]): Line[] {
  const fits = (lines: Line[]): boolean => terminal.rowsLeftBy(lines) >= 0;
  const plain = [...notes, ...drawCode(link), link];
  if (fits(plain)) return plain;
  const annotated = (border: number): Line[] => beside(drawCode(link, border), notes, terminal.columns);
  const roomy = [link, ...annotated(2)];
  return fits(roomy) ? roomy : [link, ...annotated(1)];
}

function beside(code: Span[][], notes: string[], columns: number): Line[] {
  const width = columns - widthOf(code[0] ?? []) - GAP.length;
  const rows = notes.flatMap((note) => ["", ...wrap(note, width).split("\n")]);
  if (width < NARROWEST_NOTES || rows.length > code.length) return [...notes, ...code];
  return code.map((row, index) => (rows[index] ? [...row, { text: GAP + rows[index] }] : row));
}

/** A script gets the link alone on standard output. */
export function showOneTimeLink(context: Context, page: string, pass: string, ...advice: string[]): void {
  const { terminal, lang } = context;
  const link = `${page}#pass=${pass}`;
  const notes = [LINK_WORKS_ONCE[lang], ...advice, ...warnOfReach(context, link)];
  if (!terminal.interactive) terminal.note(...notes);
  terminal.print(...(terminal.interactive ? drawLinkCode(terminal, link, notes) : [link]));
}

export function warnOfReach({ words }: Context, link: string): string[] {
  return /^(127\.|localhost$|\[::1\]$)/.test(new URL(link).hostname) ? [words.thisComputerOnly] : [];
}

export function showRecoveryCode({ terminal, lang }: Context, made: NewRecoveryCode): void {
  terminal.note(CODE_IS_SECRET[lang]);
  terminal.print(made.recoveryCode);
  if (made.signedOthersOut) terminal.note(OTHERS_SIGNED_OUT[lang]);
}
