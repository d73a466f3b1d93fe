import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { ROOT, scratchFolder } from "../../tests/support/runtime.ts";
import { median, printTable } from "./figures.ts";

const RUNS = 9;
const PROMPT = /> /;

interface Launch {
  command: string;
  typed?: string;
  until: string;
  shows: RegExp;
}

const LAUNCHES: Launch[] = [
  { command: "battleship", until: "The prompt", shows: PROMPT },
  { command: "battleship", typed: "start\n", until: "The boards, with start typed at once", shows: /I +J/ },
  { command: "set-i-mig", until: "The first card and the prompt", shows: PROMPT },
  { command: "enchant", until: "The weapon and the prompt", shows: PROMPT },
];

/** With an empty data folder, on the pseudo-terminal that util-linux's `script` gives. */
async function timeLaunch({ command, typed = "", shows }: Launch): Promise<number> {
  const data = scratchFolder();
  const began = performance.now();
  const child = spawn("script", ["-qc", `node dist/cli/main.js ${command} --data "$DATA"`, "/dev/null"], {
    cwd: ROOT,
    env: { ...process.env, DATA: data.path },
  });
  child.stdin.write(typed);
  let screen = "";
  for await (const [text] of on(child.stdout, "data", { signal: AbortSignal.timeout(60_000) })) {
    screen += text;
    if (shows.test(screen)) break;
  }
  const elapsed = performance.now() - began;
  child.stdin.end();
  await once(child, "close");
  data.remove();
  return elapsed;
}

export async function start(): Promise<void> {
  execFileSync("npm", ["run", "build"], { cwd: ROOT, stdio: "ignore" });
  const rows = [];
  for (const launch of LAUNCHES) {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await timeLaunch(launch));
    rows.push([launch.command, launch.until, median(times)]);
  }
  printTable(`The terminal's start, in medians of ${RUNS} runs`, ["Command", "Until", "ms"], rows);
}
