// The system's own means of confining a program: bubblewrap on Linux, and sandbox-exec on macOS.
import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import which from "which";

/** All that a program may touch besides the system's libraries. Each is a real, absolute path. */
export interface Access {
  cwd: string;
  readable: string[];
  scratch: string;
}

/** Gives the command that runs another inside it. */
export type Sandbox = (argv: string[], access: Access) => string[];

/** If there is none, `trouble` is what the one that is installed said. */
export interface Probed {
  sandbox?: Sandbox;
  trouble?: string;
}

/** Programs and their libraries. Not the whole of /usr or /etc, where people also keep work and settings. */
const LINUX_SYSTEM = [
  ...["bin", "lib", "lib32", "lib64"].flatMap((name) => [`/${name}`, `/usr/${name}`, `/usr/local/${name}`]),
  ...["/usr/libexec", "/usr/share", "/nix/store"],
  ...["/etc/alternatives", "/etc/crypto-policies", "/etc/ld.so.cache", "/etc/localtime"],
];
const MACOS_SYSTEM = [
  ...["/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share", "/System/Library", "/private/var/select"],
  ...["/usr/local", "/opt/homebrew"].flatMap((brew) =>
    ["Cellar", "lib", "opt"].map((name) => `${brew}/${name}`),
  ),
];
const PROBE_MS = 30_000;

/** Java and JavaScript also keep to a heap. Node 24 sets 512 MB aside for compiled code, and that counts as used. */
export const BOT_LIMITS = { heapMB: 256, processMB: 400, nodeMB: 1000, fileMB: 64 };

/** Has the system limit a program's memory, and each file that it writes. Only Linux enforces the first. */
export function withLimits(argv: string[], memoryMB = BOT_LIMITS.processMB): string[] {
  // In kilobytes, and in blocks of 512 bytes. One fails only where a lower limit is in force.
  const limits = ["-c 0", `-d ${memoryMB * 1024}`, `-f ${BOT_LIMITS.fileMB * 2048}`];
  const script = `${limits.map((limit) => `ulimit ${limit} 2>/dev/null;`).join(" ")} exec "$@"`;
  return ["/bin/sh", "-c", script, "sh", ...argv];
}

/** Whether a path is another, or lies inside it. */
export function isWithin(path: string, other: string): boolean {
  return join(path, sep).startsWith(join(other, sep));
}

const MEANS: Record<string, (argv: string[], access: Access) => string[]> = {
  bwrap: (argv, { cwd, readable, scratch }) => [
    ...["--unshare-all", "--cap-drop", "ALL", "--die-with-parent"],
    ...["--proc", "/proc", "--dev", "/dev", "--dir", cwd],
    ...[...LINUX_SYSTEM, ...readable].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--bind", scratch, scratch],
    ...["/", "/dev", "/proc"].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", cwd, "--", ...argv],
  ],
  "sandbox-exec": (argv, { cwd, readable, scratch }) => {
    // As parameters, so that no name of a file is read as part of the profile.
    const paths = [...MACOS_SYSTEM, ...readable].map((path, index) => [`READ${index}`, path]);
    const profile = [
      '(version 1) (deny default) (import "system.sb") (deny network*)',
      "(allow process-fork process-exec sysctl-read file-read-metadata) (allow signal (target self))",
      '(allow file-read* (literal (param "CWD")))',
      ...paths.map(([name]) => `(allow file-read* file-map-executable (subpath (param "${name}")))`),
      '(allow file-read* file-write* (subpath (param "SCRATCH")))',
    ];
    const parameters = [...paths, ["CWD", cwd], ["SCRATCH", scratch]];
    return [...parameters.flatMap((pair) => ["-D", pair.join("=")]), "-p", profile.join("\n"), ...argv];
  },
};

/** Being installed is not enough: Ubuntu and containers may refuse bubblewrap its namespaces. */
export async function probeSandbox(env: NodeJS.ProcessEnv, folder: string): Promise<Probed> {
  const [scratch, outside] = [join(folder, "probe"), join(folder, "probe.txt")];
  await Promise.all([mkdir(scratch), writeFile(outside, "outside\n")]);
  const test = ["/bin/sh", "-c", 'echo > inside && ! read line < "$0" && echo confined', outside];
  let trouble: string | undefined;
  for (const [name, argumentsFor] of Object.entries(MEANS)) {
    const program = env.PATH && (await which(name, { path: env.PATH, nothrow: true }));
    if (!program) continue;
    const { stdout, stderr } = await promisify(execFile)(
      program,
      argumentsFor(test, { cwd: scratch, readable: [], scratch }),
      { cwd: scratch, env: {}, timeout: PROBE_MS },
    ).catch((failure: { stdout: string; stderr: string }) => failure);
    if (stdout === "confined\n")
      return { sandbox: (argv, access) => [program, ...argumentsFor(argv, access)] };
    trouble ??= stderr.trim().split("\n")[0] || program;
  }
  return { trouble };
}
