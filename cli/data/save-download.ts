import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Context } from "../shell/context.ts";
import { Refusal } from "../shell/refusal.ts";

/** Writes what a server sent, byte for byte. `-` is standard output. */
export async function saveDownload(
  { host, terminal, words }: Context,
  file: string,
  bytes: Uint8Array | string,
): Promise<void> {
  if (file === "-") return void host.stdout.write(bytes);
  const path = resolve(file);
  await writeFile(path, bytes).catch(({ message }: Error) => {
    throw new Refusal(words.notSaved(message));
  });
  terminal.note(words.savedAs(path));
}
