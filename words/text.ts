export const MAX_NAME_LENGTH = 40;
export const MAX_PLAYER_NAME_LENGTH = 24;

/** Characters that would break a line, drive a terminal or reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Makes any text safe to show on one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

export function splitList(text: string, separators = /[\s,;]+/): string[] {
  return text
    .split(separators)
    .map((item) => item.trim())
    .filter(Boolean);
}
