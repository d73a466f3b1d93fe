// What a command reads from, or saves to, a place that the user names.
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pipeline } from "node:stream";
import { parseMatchLink } from "../../client/links.ts";
import { MAX_RECORD_LENGTH } from "../../games/verify.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";
import type { Context } from "./context.ts";
import { createDecoder } from "./terminal.ts";

const DOWNLOAD_TIMEOUT_MS = 30_000;

const CANNOT_READ: Record<Lang, (source: string, cause: string) => string> = {
  en: (source, cause) => `${source} cannot be read: ${cause}`,
  es: (source, cause) => `No se puede leer ${source}: ${cause}`,
  ca: (source, cause) => `No es pot llegir ${source}: ${cause}`,
};

/** Reads a record from a file, from `-` for standard input, or from any address of it or of its match. */
export async function readRecordText(context: Context, source: string): Promise<string> {
  const text = await context.terminal.unlessStopped(readSource(context, source.trim()));
  context.terminal.signal.throwIfAborted();
  return text ?? "";
}

async function readSource(context: Context, source: string): Promise<string> {
  const url = /^https?:\/\//i.test(source) ? URL.parse(source) : null;
  const id = url && (parseMatchLink(source)?.id ?? /^\/api\/matches\/([^/]+)/.exec(url.pathname)?.[1]);
  if (url && id) return JSON.stringify(await context.serverAt(url.origin).ask((api) => api.record(id)));
  try {
    if (url) return await readText(await download(url));
    return await readText(source === "-" ? context.invocation.stdin : createReadStream(source));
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
  // A failure reaches the loop through the decoder, so the callback has nothing to do.
  const pieces = pipeline(bytes, createDecoder(), () => {});
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_RECORD_LENGTH) break;
  }
  return text;
}

/** Writes what a server sent, byte for byte. `-` is standard output. */
export async function saveDownload(
  { invocation, terminal, words }: Context,
  file: string,
  bytes: Uint8Array | string,
): Promise<void> {
  if (file === "-") return void invocation.stdout.write(bytes);
  const path = resolve(file);
  await writeFile(path, bytes).catch(({ message }: Error) => {
    throw new Refusal(words.notSaved(message));
  });
  terminal.note(words.savedAs(path));
}
