import { execFile } from "node:child_process";
import { cp, readdir, readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import which from "which";
import type { Invocation } from "../system/invocation.ts";
import { Refusal } from "../system/refusal.ts";
import type { Lang } from "../words/language.ts";
import { RANDOMIZER } from "./sources.ts";
import { MARKING_WORDS } from "./words.ts";

/** The machine's JDK, with our Java compiled for it. */
export interface Toolchain {
  java: string;
  env: NodeJS.ProcessEnv;
  /** Holds the package `sobremesa`, and a folder for each submission while it runs. */
  folder: string;
  /** The text of our `ItbRandomizer`. */
  randomizer: string;
}

const OLDEST_JDK = 11;
/** These JVMs live for a second or two, and several run side by side. */
export const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const execute = promisify(execFile);

/** Java is given only relative paths, since in some locales it cannot open one with an accent. */
export async function prepareToolchain(
  folder: string,
  { env, dist }: Invocation,
  lang: Lang,
): Promise<Toolchain> {
  const { javac, java } = await findJdk(env, lang);
  await cp(join(dist, "marking"), folder, { recursive: true });
  const randomizer = `${RANDOMIZER}.java`;
  const ours = (await readdir(folder)).filter((name) => name.endsWith(".java") && name !== randomizer);
  await execute(javac, [...QUICK_JVM.map((flag) => `-J${flag}`), "-cp", ".", "-d", ".", ...ours], {
    cwd: folder,
    env,
  });
  return { java, env, folder, randomizer: await readFile(join(folder, randomizer), "utf8") };
}

/** The `java` on the path may be an older one than `javac`, so the compiler is asked where it lives. */
async function findJdk(env: NodeJS.ProcessEnv, lang: Lang): Promise<{ javac: string; java: string }> {
  const words = MARKING_WORDS[lang];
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
    if (home && Number(version) >= OLDEST_JDK) return { javac, java: join(home, "bin", "java") };
    trouble ??= version ? words.oldJdk(version) : words.brokenJdk(javac);
  }
  throw new Refusal(`${trouble ?? words.noJdk} ${words.getJdk(OLDEST_JDK)}`);
}
