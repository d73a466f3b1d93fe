// What a sandbox needs in order to run each language. It can fetch nothing, so the page does.

import glue from "pyodide/pyodide.asm.mjs?file";
import interpreter from "pyodide/pyodide.asm.wasm?file";
import loader from "pyodide/pyodide.mjs?file";
import lock from "pyodide/pyodide-lock.json?file";
import library from "pyodide/python_stdlib.zip?file";
import type { Language } from "../languages.ts";
import javascript from "./javascript.worker.ts?worker";
import python from "./python.worker.ts?worker";

export interface Runtime {
  script: Blob;
  /** By their names in their package. */
  files: Record<string, Blob>;
}

/** Hears what share of a runtime's files has come. */
export type OnDownload = (share: number) => void;

const PARTS = {
  javascript: { script: javascript, files: [] },
  python: { script: python, files: [loader, glue, interpreter, lock, library] },
};
const TYPES: Record<string, string> = {
  js: "text/javascript",
  mjs: "text/javascript",
  wasm: "application/wasm",
};
/** A connection that is lost need not close. */
const SILENCE_MS = 30_000;

/** Kept, so that a bot can be run again with no network, and a failed download goes on from its last file. */
const downloaded = new Map<string, Blob>();

export async function downloadRuntime(language: Language, onDownload: OnDownload): Promise<Runtime> {
  const { script, files } = PARTS[language];
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const runtime: Runtime = { script: await download(script, () => {}), files: {} };
  let done = 0;
  for (const { name, address, size } of files) {
    runtime.files[name] = await download(address, (bytes) => onDownload((done + bytes) / total));
    done += size;
  }
  return runtime;
}

async function download(address: string, progress: (bytes: number) => void): Promise<Blob> {
  const kept = downloaded.get(address);
  if (kept) return kept;
  const silence = new AbortController();
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => silence.abort(), SILENCE_MS);
  let timer = wait();
  const { ok, status, body } = await fetch(address, { signal: silence.signal });
  if (!ok || !body) throw new Error(`${address}: ${status}`);
  const pieces: BlobPart[] = [];
  let bytes = 0;
  const reader = body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(timer);
    timer = wait();
    pieces.push(piece.value);
    bytes += piece.value.length;
    progress(bytes);
  }
  clearTimeout(timer);
  const blob = new Blob(pieces, { type: TYPES[`${address.split(".").at(-1)}`] });
  downloaded.set(address, blob);
  return blob;
}
