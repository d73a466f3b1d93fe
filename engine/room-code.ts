export const CODE_LENGTH = 6;

/** With no 0, O, 1, I or L, which look alike on a projector. */
export const CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/** Reads a room's code as people type it: in any case, with or without spaces or hyphens. */
export function parseRoomCode(text: string): string | undefined {
  const code = text
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((sign) => CODE_ALPHABET.includes(sign))
    ? code
    : undefined;
}
