// Python and JavaScript: what runs a script, and whether it would get past the parser.
import { execFile } from "node:child_process";
import { readFile, realpath } from "node:fs/promises";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import type { CompileError } from "./java-build.ts";
import { type Access, BOT_LIMITS, isWithin } from "./sandbox.ts";

/** Runs the interpreter with these arguments, confined as the script will be. It never rejects. */
export type Ask = (args: string[], input?: string) => Promise<{ stdout: string; stderr: string }>;

export interface Interpreter {
  program: string;
  /** What it has to read. */
  runtime: string[];
  /** Its own flags for a confined script. */
  limits: string[];
  /** If it needs more than another process. */
  memoryMB?: number;
  /** The first in a script, or in the files of its own that it imports. It runs none of them. */
  findSyntaxError(file: string, ask: Ask, access: Access): Promise<CompileError | undefined>;
}

export const PYTHON = /\.py$/i;
export const JAVASCRIPT = /\.[cm]?js$/i;

const ASK_PYTHON = "import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";
/** Of a prefix, which may be a folder that holds much else. */
const PYTHON_PARTS = ["bin", "lib", "lib64", "pyvenv.cfg", "Python", "Python3", "Resources"];
const CHECK_PYTHON = `import json, modulefinder, os, sys
class Finder(modulefinder.ModuleFinder):
  def load_module(self, name, file, path, info):
    try: return super().load_module(name, file, path, info)
    except SyntaxError as e:
      print(json.dumps(dict(path=path, line=e.lineno or 1, error=f"{type(e).__name__}: {e.msg}")))
      sys.exit()
Finder([os.path.dirname(sys.argv[1])]).run_script(sys.argv[1])`;

const COMMENTS = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const OWN_IMPORT = /\b(?:from|import|require)[\s(]*["'](\.\.?\/[^"']+)["']/g;
const NODE_SYNTAX_ERROR = /^\[stdin\]:(\d+)$.*^(SyntaxError: [^\r\n]*)/ms;
const MODULE_TYPES: Record<string, string[]> = { ".mjs": ["module"], ".cjs": ["commonjs"] };

export const NODE: Interpreter = {
  program: process.execPath,
  runtime: [process.execPath, join(process.execPath, "../../lib")],
  limits: [`--max-old-space-size=${BOT_LIMITS.heapMB}`],
  memoryMB: BOT_LIMITS.nodeMB,
  async findSyntaxError(start, ask, { readable }) {
    const files = new Set([start]);
    for (const path of files) {
      const text = new TextDecoder().decode(await readFile(path));
      const error = await parseJavaScript(path, text, ask);
      if (error) return error;
      for (const [, name = ""] of text.replace(COMMENTS, "").matchAll(OWN_IMPORT)) {
        const used = await resolveImport(name, path).catch(() => "");
        if (JAVASCRIPT.test(used) && readable.some((own) => isWithin(used, own))) files.add(used);
      }
    }
    return undefined;
  },
};

async function resolveImport(name: string, from: string): Promise<string> {
  return realpath(createRequire(from).resolve(name));
}

/** A `.js` may be of either type, and `node --check FILE` passes any that has an `import`. */
async function parseJavaScript(path: string, text: string, ask: Ask): Promise<CompileError | undefined> {
  let furthest: CompileError | undefined;
  for (const type of MODULE_TYPES[extname(path)] ?? ["commonjs", "module"]) {
    const { stderr } = await ask([`--input-type=${type}`, "--check"], text);
    const [, line, error] = NODE_SYNTAX_ERROR.exec(stderr) ?? [];
    if (!error) return undefined;
    if (Number(line) >= (furthest?.line ?? 0)) furthest = { path, line: Number(line), error };
  }
  return furthest;
}

/** The interpreter itself is asked, since the one on the path may be a launcher, as pyenv's is. */
export async function findPython(env: NodeJS.ProcessEnv): Promise<Interpreter> {
  const ask = (command: string): Promise<{ stdout: string }> =>
    promisify(execFile)(command, ["-I", "-c", ASK_PYTHON], { env, cwd: homedir() });
  // On Windows, `python` may only lead to the Store, while python.org's installer has put `py` on the path.
  const { stdout } = await (process.platform === "win32"
    ? ask("python").catch(() => ask("py"))
    : ask("python3"));
  const [program, ...prefixes]: [string, ...string[]] = JSON.parse(stdout);
  return {
    program,
    runtime: [...new Set(prefixes)].flatMap((prefix) => PYTHON_PARTS.map((part) => join(prefix, part))),
    limits: [],
    findSyntaxError: parsePython,
  };
}

async function parsePython(file: string, ask: Ask): Promise<CompileError | undefined> {
  // Isolated, or a `json.py` beside it would be run.
  const { stdout } = await ask(["-I", "-S", "-c", CHECK_PYTHON, file]);
  return stdout ? JSON.parse(stdout) : undefined;
}
