import { createReadStream } from "node:fs";
import { parseMatchLink } from "../../client/links.ts";
import type { Lang } from "../../engine/language.ts";
import { describeVerified, MAX_RECORD_LENGTH, verifyRecord } from "../../games/verify.ts";
import type { Context } from "../shell/context.ts";
import { allowed } from "../shell/refusal.ts";
import type { Command } from "./command.ts";

interface VerifyFlags {
  commitment?: string;
}

const DOWNLOAD_TIMEOUT_MS = 30_000;

const CANNOT_READ: Record<Lang, (source: string, cause: string) => string> = {
  en: (source, cause) => `${source} cannot be read: ${cause}`,
  es: (source, cause) => `No se puede leer ${source}: ${cause}`,
  ca: (source, cause) => `No es pot llegir ${source}: ${cause}`,
};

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

/** Replays a record on this computer. One that does not hold fails the command, saying where. */
async function verify(context: Context, source: string, expected: VerifyFlags): Promise<void> {
  const { terminal, lang } = context;
  const text = await terminal.unlessStopped(readSource(context, source.trim()));
  terminal.signal.throwIfAborted();
  terminal.print(...describeVerified(allowed(verifyRecord(text ?? "", expected), lang), lang));
}

async function readSource(context: Context, source: string): Promise<string> {
  const url = /^https?:\/\//i.test(source) ? URL.parse(source) : null;
  const id = url && (parseMatchLink(source)?.id ?? /^\/api\/matches\/([^/]+)/.exec(url.pathname)?.[1]);
  if (url && id) return JSON.stringify(await context.serverAt(url.origin).ask((api) => api.record(id)));
  try {
    if (url) return await readText(await download(url));
    return await readText(source === "-" ? context.host.stdin : createReadStream(source));
  } catch (error) {
    throw new Error(CANNOT_READ[context.lang](source, (error as Error).message));
  }
}

async function download(url: URL): Promise<AsyncIterable<Uint8Array>> {
  const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!ok || !body) throw new Error(`HTTP ${status}`);
  return body;
}

/** Stops just past the longest record, which the verifier then refuses. */
async function readText(bytes: AsyncIterable<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of bytes) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_RECORD_LENGTH) break;
  }
  return text;
}
