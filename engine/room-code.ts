import type { Stream } from "./chance.ts";

export const CODE_LENGTH = 6;

/** With no 0, O, 1, I or L, which look alike on a projector. */
export const CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

export function drawRoomCode(signs: Stream): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[signs.below(CODE_ALPHABET.length)]).join("");
}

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
