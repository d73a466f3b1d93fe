// Builds somebody's program once, and gives the confined command that starts it in its own folder.
import { execFile } from "node:child_process";
import { mkdir, readdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { Refusal } from "../system/refusal.ts";
import type { Confinement, Launch } from "./confinement.ts";
import { CONFINEMENT_WORDS } from "./confinement-words.ts";
import { NotMarked, type WorkFile } from "./hand-in.ts";
import { type Ask, findPython, type Interpreter, JAVASCRIPT, NODE, PYTHON } from "./interpreters.ts";
import {
  type BuildLine,
  buildOrders,
  COMPILE_MS,
  type CompileError,
  type JavaProgram,
  readBuild,
} from "./java-build.ts";
import { readJavaProgram } from "./java-folder.ts";
import { JAVA } from "./java-sources.ts";
import { Jdk, type Order } from "./jdk.ts";
import { type Access, BOT_LIMITS, isWithin, withLimits } from "./sandbox.ts";

/** What `java/Build.java` reports. */
interface Line extends BuildLine {
  main?: string;
  release?: number;
}

export interface Surroundings {
  /** Where it is to run, such as its project's folder. By default, its own. */
  folder?: string;
  /** Paths that are none of its files even if they lie beside it, such as the other bots'. */
  withheld?: string[];
}

export const JAR = /\.jar$/i;
const EXECUTABLE = 0o111;
const MAX_JAR_MB = 50;
const MAX_ERRORS = 5;
/** A sandbox is given them one by one. */
const MAX_BESIDE = 500;
/** It mostly lives for under a second, too short for the second compiler to pay. And thirty may run at once. */
const LIGHT_JVM = ["-XX:TieredStopAtLevel=1", "-Xms16m"];

/** Whether it is in a language that can be built here, by its name. */
export function isCode(path: string): boolean {
  return [JAVA, JAR, PYTHON, JAVASCRIPT].some((kind) => kind.test(path));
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
   * Takes a source file, a jar or an executable.
   * Throws `NotMarked` if it cannot be run confined here, and a plain `Refusal` if it does not compile.
   */
  async build(path: string, { folder, withheld: others = [] }: Surroundings = {}): Promise<Launch> {
    const { confinement } = this;
    const { trust } = confinement.setting;
    const file = await realpath(path);
    const withheld = trust ? [] : (await realPaths(others)).filter((other) => !isWithin(file, other));
    const cwd = folder ? await realpath(folder) : dirname(file);
    const readable = await ownFiles(file, cwd, withheld);
    const access = { cwd, readable, scratch: await confinement.newFolder("scratch") };
    if (JAVA.test(path) || JAR.test(path)) return this.buildJava(file, JAR.test(path), access, withheld);

    confinement.requireSandbox(basename(path));
    const interpreter = await this.interpreterOf(basename(path));
    const { program = file, runtime = [], limits = [], memoryMB } = interpreter ?? {};
    const launch = (args: string[]): Launch =>
      confinement.launch(trust ? [program, ...args] : withLimits([program, ...limits, ...args], memoryMB), {
        ...access,
        readable: [...runtime, ...readable],
      });
    const error = await interpreter?.findSyntaxError(
      file,
      (args, input) => this.run(launch(args), input),
      access,
    );
    if (error) throw this.uncompiled([{ ...error, path: relative(cwd, error.path ?? file) }]);
    return launch(interpreter ? [file] : []);
  }

  private async interpreterOf(name: string): Promise<Interpreter | undefined> {
    if (JAVASCRIPT.test(name)) return NODE;
    if (!PYTHON.test(name)) return undefined;
    this.python ??= findPython(this.confinement.setting.invocation.env);
    return this.python.catch(() => Promise.reject(new NotMarked(this.words.noPython(name))));
  }

  private run({ argv: [program = "", ...args], cwd, env }: Launch, input?: string): ReturnType<Ask> {
    const running = promisify(execFile)(program, args, {
      cwd,
      env,
      signal: this.signal,
      timeout: COMPILE_MS,
    });
    running.child.stdin?.on("error", () => {}).end(input);
    return running.catch((failure) => failure);
  }

  private uncompiled(errors: CompileError[]): Refusal {
    const lines = errors.slice(0, MAX_ERRORS).map(({ path, line, error }) => `${path}:${line}: ${error}`);
    return new Refusal(this.words.uncompiled(lines.join("\n")));
  }

  private async buildJava(file: string, isJar: boolean, access: Access, withheld: string[]): Promise<Launch> {
    const { words, confinement, signal } = this;
    const { lang, trust } = confinement.setting;
    this.jdk ??= Jdk.prepare(confinement).catch((error) =>
      Promise.reject(error instanceof Refusal ? new NotMarked(error.message) : error),
    );
    const jdk = await this.jdk;
    const name = basename(file);
    const program: JavaProgram = isJar
      ? { className: "", sources: [] }
      : await readJavaProgram(file, lang, withheld);
    const orders = [...buildOrders(program, jdk), ...(isJar ? [await this.jarOrder(file)] : [])];
    const { lines, status, failure } = await jdk.ask<Line>("Build", orders, {
      flags: ["-Xmx512m"],
      patienceMs: COMPILE_MS,
      signal,
    });

    const errors = readBuild(lines, program, jdk).map((error) => ({ ...error, path: error.path ?? name }));
    if (errors.length > 0) throw this.uncompiled(errors);
    const { program: built, main, release } = lines[0] ?? {};
    if (release) throw new NotMarked(words.newer(name, release, jdk.release));
    if (status !== 0) throw new NotMarked(`${name}: ${failure.message}`);
    if (!built || !main) throw new Refusal(words.noMain(name));

    const folder = await confinement.newFolder("built");
    const [checked, own] = [join(folder, "program.zip"), join(folder, "own-files.txt")];
    await writeFile(checked, built, "base64");
    await writeFile(own, access.readable.map((path) => relative(access.cwd, path)).join("\n"));
    const confined = trust ? [] : [`-Xmx${BOT_LIMITS.heapMB}m`];
    return jdk.launch([...LIGHT_JVM, ...confined], ["Start", checked, encodeURIComponent(main), own], {
      ...access,
      readable: [folder, ...access.readable],
    });
  }

  private async jarOrder(file: string): Promise<Order> {
    const { size } = await stat(file);
    if (size > MAX_JAR_MB * 2 ** 20) throw new NotMarked(this.words.tooBig(basename(file), MAX_JAR_MB));
    return ["jar", await readFile(file, "base64")];
  }
}

/** What lies beside a program, but for hidden files, links, and whatever is or holds one of those `withheld`. */
async function ownFiles(file: string, cwd: string, withheld: string[]): Promise<string[]> {
  // The folders in a home are no program's own.
  const subfolders = !(await realPaths([homedir(), tmpdir()])).some((path) => isWithin(path, cwd));
  const beside = (await readdir(cwd, { withFileTypes: true }))
    .filter((entry) => !entry.name.startsWith(".") && (entry.isFile() || (subfolders && entry.isDirectory())))
    .map(({ name }) => join(cwd, name))
    .filter((path) => !withheld.some((other) => isWithin(other, path)));
  return [...(beside.length > MAX_BESIDE ? [] : beside), file];
}

/** Of those that exist. */
async function realPaths(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map((path) => realpath(path).catch(() => [])))).flat();
}
