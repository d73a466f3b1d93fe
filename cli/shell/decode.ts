import { DecodeStream } from "encoding-sniffer";

/**
 * Bytes to text: UTF-8, unless a byte-order mark says UTF-16, as PowerShell's `>` does.
 * It waits for two bytes only, so that a program can send an answer and wait for the next question.
 */
export function createDecoder(): DecodeStream {
  return new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 2 });
}
