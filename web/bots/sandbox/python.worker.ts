// Inside the sandbox: runs a program in Pyodide, from the files that the page has handed over.
import type { loadPyodide } from "pyodide";
import runner from "./runner.py?text";
import { exit, files, serve, writeStderr, writeStdout } from "./streams.ts";

const FOLDER = "https://pyodide.invalid/";

function importFile<Module>(name: string): Promise<Module> {
  return import(URL.createObjectURL(files[name] as Blob));
}

void serve(async () => {
  // Pyodide fetches its parts, and here nothing can be fetched.
  const browsersFetch = fetch;
  self.fetch = async (address) => new Response(files[`${address}`.replace(FOLDER, "")]);
  const loader = await importFile<{ loadPyodide: typeof loadPyodide }>("pyodide.mjs");
  const { default: createPyodideModule } = await importFile<{ default: never }>("pyodide.asm.mjs");
  const pyodide = await loader.loadPyodide({ indexURL: FOLDER, createPyodideModule });
  self.fetch = browsersFetch;
  const start = pyodide.runPython(`${runner}\nstart`, { filename: "<workshop>" });
  const end = (status: number, message?: string, line?: number): void =>
    exit(status, message ? { message, line } : undefined);
  return ({ source, words }) => start(source, words.cannotWait, writeStdout, writeStderr, end);
});
