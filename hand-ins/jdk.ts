import { execFile } from "node:child_process";
import { cp, readdir, realpath } from "node:fs/promises";
import { delimiter, dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import which from "which";
import { Child, type Exit } from "../system/child.ts";
import { Refusal } from "../system/refusal.ts";
import type { Confinement, Launch, Setting } from "./confinement.ts";
import { CONFINEMENT_WORDS } from "./confinement-words.ts";
import type { Access } from "./sandbox.ts";

/** A line for `java/Orders.java`: a word, and its fields. */
export type Order = [word: string, ...fields: string[]];

export interface Answer<Line> extends Exit {
  /** From `java/Report.java`. */
  lines: Line[];
  /** Why it ended, in case it said nothing. */
  failure: Error;
}

interface Installed {
  javac: string;
  home: string;
  release: number;
}

const OLDEST_JDK = 11;
/** These JVMs live for a second or two, and several run side by side. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const ANY_JVM = [
  // The JVM's own warnings would otherwise go to standard output.
  ...["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr", "-Xlog:disable"],
  ...["file", "stdin", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const REPORT_MARK = "\x1e";

const execute = promisify(execFile);

/** The machine's JDK, with our Java compiled for it. */
export class Jdk {
  private constructor(
    readonly confinement: Confinement,
    readonly release: number,
    private readonly java: string,
    private readonly classes: string,
    private readonly runtime: string[],
  ) {}

  /** `more` are folders of the build with Java that is to be compiled too. */
  static async prepare(confinement: Confinement, ...more: string[]): Promise<Jdk> {
    const { env, dist } = confinement.setting.invocation;
    const { javac, home, release } = await findJdk(confinement.setting);
    const [sources, classes] = [
      await confinement.newFolder("sources"),
      await confinement.newFolder("classes"),
    ];
    for (const folder of ["hand-ins/java", ...more])
      await cp(join(dist, folder), sources, { recursive: true });
    await cp(join(sources, "allowed-members.txt"), join(classes, "allowed-members.txt"));
    const ours = (await readdir(sources)).filter((name) => name.endsWith(".java"));
    // Relative paths only, since in some locales javac cannot open one with an accent.
    const options = ["-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", relative(sources, classes)];
    await execute(javac, [...QUICK_JVM.map((flag) => `-J${flag}`), ...options, ...ours], {
      cwd: sources,
      env,
    });
    return new Jdk(confinement, release, join(home, "bin", "java"), classes, await runtimeOf(home));
  }

  /** Starts one of our classes. */
  launch(flags: string[], [main, ...args]: string[], access: Access): Launch {
    const nobody = [
      "-Duser.name=student",
      `-Duser.home=${access.scratch}`,
      `-Djava.io.tmpdir=${access.scratch}`,
    ];
    const user = this.confinement.setting.trust ? [] : nobody;
    return this.confinement.launch(
      [this.java, ...ANY_JVM, ...user, ...flags, "-cp", this.classes, `sobremesa.${main}`, ...args],
      { ...access, readable: [...this.runtime, this.classes, ...access.readable] },
    );
  }

  /** Runs one of our classes to its end, in an empty folder. It is ended if it reports nothing for so long. */
  async ask<Line>(
    main: string,
    orders: Order[],
    { flags, patienceMs, signal }: { flags: string[]; patienceMs: number; signal: AbortSignal },
  ): Promise<Answer<Line>> {
    const scratch = await this.confinement.newFolder("scratch");
    signal.throwIfAborted();
    const { argv, ...where } = this.launch([...QUICK_JVM, ...flags], [main], {
      cwd: scratch,
      readable: [],
      scratch,
    });
    const child = new Child(argv, where);
    const stop = (): Promise<Exit> => child.stop();
    const patience = setTimeout(stop, patienceMs);
    signal.addEventListener("abort", stop);
    child.stdin.end(
      orders.map(([word, ...fields]) => `${[word, ...fields.map(base64)].join("\t")}\n`).join(""),
    );
    const lines: Line[] = [];
    createInterface(child.stdout).on("line", (line) => {
      const said = line.startsWith(REPORT_MARK) ? parse<Line>(line.slice(1)) : undefined;
      if (said === undefined) return;
      lines.push(said);
      patience.refresh();
    });
    const exit = await child.ended;
    clearTimeout(patience);
    signal.removeEventListener("abort", stop);
    await this.confinement.remove(scratch);
    signal.throwIfAborted();
    const cause = child.stderr.trim().split("\n")[0] || `java: ${exit.signal ?? exit.status}`;
    return { ...exit, lines, failure: exit.error ?? new Error(cause) };
  }
}

function base64(text: string): string {
  return Buffer.from(text).toString("base64");
}

/** The last line of a JVM that was killed may be cut short. */
function parse<Line>(text: string): Line | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The `java` on the path may be an older one than `javac`, so the compiler is asked where it lives. */
async function findJdk({ invocation: { env }, lang }: Setting): Promise<Installed> {
  const words = CONFINEMENT_WORDS[lang];
  const path = [env.PATH, env.JAVA_HOME && join(env.JAVA_HOME, "bin")].filter(Boolean).join(delimiter);
  const compilers = (path && (await which("javac", { path, all: true, nothrow: true }))) || [];
  let trouble: string | undefined;
  for (const javac of compilers) {
    // macOS has a `javac` that only fails.
    const { stderr } = await execute(javac, ["-J-XshowSettings:properties", "-version"], { env }).catch(
      () => ({ stderr: "" }),
    );
    const home = /^\s*java\.home = (.+)/m.exec(stderr)?.[1];
    const version = /^\s*java\.specification\.version = (\S+)/m.exec(stderr)?.[1];
    if (home && Number(version) >= OLDEST_JDK)
      return { javac, home: await realpath(home), release: Number(version) };
    trouble ??= version ? words.oldJdk(version) : words.brokenJdk(javac);
  }
  throw new Refusal(`${trouble ?? words.noJdk} ${words.getJdk(OLDEST_JDK)}`);
}

/** Distributions keep a JDK's settings in /etc, and conda keeps its libraries around it. */
async function runtimeOf(home: string): Promise<string[]> {
  const settings = (await readdir("/etc").catch(() => [])).filter((name) => /^java\b/.test(name));
  return [home.endsWith("/lib/jvm") ? dirname(home) : home, ...settings.map((name) => `/etc/${name}`)];
}
