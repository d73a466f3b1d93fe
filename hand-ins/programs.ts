// Builds somebody's program once, and gives the confined command that starts it in its own folder.
import { execFile } from "node:child_process";
import { mkdir, readdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, extname, join, sep } from "node:path";
import { promisify } from "node:util";
import { Refusal } from "../system/refusal.ts";
import type { Confinement, Launch } from "./confinement.ts";
import { CONFINEMENT_WORDS } from "./confinement-words.ts";
import { NotMarked, type WorkFile } from "./hand-in.ts";
import { type BuildLine, buildOrders, COMPILE_MS, type JavaProgram, readBuild } from "./java-build.ts";
import { readJavaProgram } from "./java-folder.ts";
import { Jdk, type Order } from "./jdk.ts";
import type { Access } from "./sandbox.ts";

/** What `java/Build.java` reports. */
interface Line extends BuildLine {
  main?: string;
  release?: number;
}

interface Interpreter {
  program: string;
  runtime: string[];
}

/** Whether it may also read the folders within its own. */
type OwnAccess = Access & { subfolders: boolean };

const JAVA = [".java", ".jar"];
const PYTHON = [".py"];
const JAVASCRIPT = [".mjs", ".js", ".cjs"];
const EXECUTABLE = 0o111;
const MAX_JAR_MB = 50;
const MAX_ERRORS = 5;
/** A sandbox is given them one by one. */
const MAX_BESIDE = 500;
const ASK_PYTHON = "import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";
/** Of a prefix, which may be a folder that holds much else. */
const PYTHON_PARTS = ["bin", "lib", "lib64", "pyvenv.cfg", "Python", "Python3", "Resources"];
/** A bot's JVM mostly lives for under a second, and the second compiler would take longer than that to pay. */
const BRIEF_JVM = "-XX:TieredStopAtLevel=1";

/** Whether it is in a language that can be built here, by its name. */
export function isCode(path: string): boolean {
  return [...JAVA, ...PYTHON, ...JAVASCRIPT].includes(extname(path).toLowerCase());
}

export async function isProgram(path: string): Promise<boolean> {
  return isCode(path) || /\.exe$/i.test(path) || ((await stat(path)).mode & EXECUTABLE) > 0;
}

/** What it builds lasts as long as its confinement. */
export class Builder {
  private jdk?: Promise<Jdk>;
  private python?: Promise<Interpreter>;
  private readonly words: (typeof CONFINEMENT_WORDS)["en"];

  constructor(
    private readonly confinement: Confinement,
    private readonly signal: AbortSignal,
  ) {
    this.words = CONFINEMENT_WORDS[confinement.setting.lang];
  }

  /** Puts a hand-in's files in a folder of their own, to build from. */
  async unpack(files: WorkFile[]): Promise<string> {
    const folder = await this.confinement.newFolder("work");
    for (const { path, bytes } of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      // A zip may not say which are executable.
      await writeFile(join(folder, path), bytes, { mode: 0o700 });
    }
    return folder;
  }

  /**
   * Takes a source file, a jar or an executable, and the folder that it is to run in, such as its project's.
   * Throws `NotMarked` if it cannot be run confined here, and a plain `Refusal` if it does not compile.
   */
  async build(path: string, folder?: string): Promise<Launch> {
    const file = await realpath(path);
    const access = await this.accessOf(file, folder ? await realpath(folder) : dirname(file));
    const kind = extname(path).toLowerCase();
    if (JAVA.includes(kind)) return this.buildJava(file, kind === ".jar", access);
    const name = basename(path);
    this.confinement.requireSandbox(name);
    const { program, runtime = [] } = (await this.interpreterOf(kind, name)) ?? {};
    const readable = [...runtime, ...access.readable];
    return this.confinement.launch(program ? [program, file] : [file], { ...access, readable });
  }

  /** What lies beside it, but for hidden files and links. The folders in a home are no program's own. */
  private async accessOf(file: string, cwd: string): Promise<OwnAccess> {
    const crowded = await Promise.all([homedir(), tmpdir()].map((path) => realpath(path).catch(() => path)));
    const subfolders = !crowded.some((path) => join(path, sep).startsWith(join(cwd, sep)));
    const beside = (await readdir(cwd, { withFileTypes: true }))
      .filter(
        (entry) => !entry.name.startsWith(".") && (entry.isFile() || (subfolders && entry.isDirectory())),
      )
      .map(({ name }) => join(cwd, name));
    const readable = [...(beside.length > MAX_BESIDE ? [] : beside), file];
    return { cwd, readable, subfolders, scratch: await this.confinement.newFolder("scratch") };
  }

  private async interpreterOf(kind: string, name: string): Promise<Interpreter | undefined> {
    if (JAVASCRIPT.includes(kind)) {
      return { program: process.execPath, runtime: [process.execPath, join(process.execPath, "../../lib")] };
    }
    if (!PYTHON.includes(kind)) return undefined;
    this.python ??= findPython(this.confinement.setting.invocation.env);
    return this.python.catch(() => Promise.reject(new NotMarked(this.words.noPython(name))));
  }

  private async buildJava(file: string, isJar: boolean, access: OwnAccess): Promise<Launch> {
    const { words, confinement, signal } = this;
    this.jdk ??= Jdk.prepare(confinement).catch((error) =>
      Promise.reject(error instanceof Refusal ? new NotMarked(error.message) : error),
    );
    const jdk = await this.jdk;
    const name = basename(file);
    const program: JavaProgram = isJar
      ? { className: "", sources: [] }
      : await readJavaProgram(file, confinement.setting.lang);
    const orders = [...buildOrders(program, jdk), ...(isJar ? [await this.jarOrder(file)] : [])];
    const { lines, status, failure } = await jdk.ask<Line>("Build", orders, {
      flags: ["-Xmx512m"],
      patienceMs: COMPILE_MS,
      signal,
    });

    const errors = readBuild(lines, program, jdk).map(
      ({ path = name, line, error }) => `${path}:${line}: ${error}`,
    );
    if (errors.length > 0) throw new Refusal(words.uncompiled(errors.slice(0, MAX_ERRORS).join("\n")));
    const { program: built, main, release } = lines[0] ?? {};
    if (release) throw new NotMarked(words.newer(name, release, jdk.release));
    if (status !== 0) throw new NotMarked(`${name}: ${failure.message}`);
    if (!built || !main) throw new Refusal(words.noMain(name));

    const checked = join(await confinement.newFolder("built"), "program.zip");
    await writeFile(checked, built, "base64");
    return jdk.launch(
      [BRIEF_JVM, `-Dsobremesa.subfolders=${access.subfolders}`],
      ["Start", checked, encodeURIComponent(main)],
      {
        ...access,
        readable: [checked, ...access.readable],
      },
    );
  }

  private async jarOrder(file: string): Promise<Order> {
    const { size } = await stat(file);
    if (size > MAX_JAR_MB * 2 ** 20) throw new NotMarked(this.words.tooBig(basename(file), MAX_JAR_MB));
    return ["jar", await readFile(file, "base64")];
  }
}

/** The interpreter itself is asked, since the one on the path may be a launcher, as pyenv's is. */
async function findPython(env: NodeJS.ProcessEnv): Promise<Interpreter> {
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
  };
}
