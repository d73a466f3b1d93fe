import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Invocation } from "../system/invocation.ts";
import type { Lang } from "../words/language.ts";
import { CONFINEMENT_WORDS } from "./confinement-words.ts";
import { NotMarked } from "./hand-in.ts";
import { type Access, type Probed, probeSandbox } from "./sandbox.ts";

export interface Setting {
  invocation: Pick<Invocation, "env" | "dist">;
  lang: Lang;
  /** `--trust`: nothing is confined. */
  trust: boolean;
}

/** How to start a program. */
export interface Launch {
  argv: string[];
  cwd?: string;
  env: NodeJS.ProcessEnv;
}

/** Windows holds a folder for a moment after the process that worked in it has gone. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };
/** In another locale, Java cannot open a path with an accent. */
const UTF8 = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };
/** NumPy would otherwise spend a bot's memory on a buffer for each core. */
const ONE_THREAD = { OMP_NUM_THREADS: "1" };

/** How one command starts other people's code, and the temporary folder that it does so from. */
export class Confinement {
  private constructor(
    readonly setting: Setting,
    private readonly folder: string,
    private readonly probed: Probed,
  ) {}

  static async open(setting: Setting): Promise<Confinement> {
    const folder = await realpath(await mkdtemp(join(tmpdir(), "sobremesa-confined-")));
    return new Confinement(
      setting,
      folder,
      setting.trust ? {} : await probeSandbox(setting.invocation.env, folder),
    );
  }

  /** It lasts until `remove` or `close`. */
  newFolder(purpose: string): Promise<string> {
    return mkdtemp(join(this.folder, `${purpose}-`));
  }

  /** For code that nothing else confines. */
  requireSandbox(name: string): void {
    const { trust, lang } = this.setting;
    if (trust || this.probed.sandbox) return;
    throw new NotMarked(CONFINEMENT_WORDS[lang].noSandbox(name, this.probed.trouble));
  }

  /** In the sandbox if there is one, and with none of the user's environment. */
  launch(argv: string[], access: Access): Launch {
    const { cwd, scratch } = access;
    const { trust, invocation } = this.setting;
    if (trust) return { argv, cwd, env: { ...invocation.env, ...UTF8 } };
    const folders = Object.fromEntries(["HOME", "TMPDIR", "TEMP", "TMP"].map((name) => [name, scratch]));
    const env = { PATH: "/usr/local/bin:/usr/bin:/bin", ...UTF8, ...ONE_THREAD, ...folders };
    return { argv: this.probed.sandbox?.(argv, access) ?? argv, cwd, env };
  }

  /** A program may have locked part of its scratch folder, and that must not fail the command. */
  remove(folder: string): Promise<void> {
    return rm(folder, REMOVAL).catch(() => {});
  }

  close(): Promise<void> {
    return this.remove(this.folder);
  }
}
