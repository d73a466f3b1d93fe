// Measures the built `sobremesa arena`: `npm run bench:arena -- [speed [ROUNDS]] [memory] [class [BOTS]]`.
// It needs Linux.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { join as joinWords } from "shlex";
import type { BotLine } from "../../bots/arena/tournament.ts";
import { sum } from "../../games/battleship/inference/numbers.ts";
import { peakMiB } from "./memory.ts";

const MAIN = resolve(import.meta.dirname, "../../dist/cli/main.js");
// The interpreter itself, and not a launcher such as pyenv's.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).trim();
const BOT = join(import.meta.dirname, "quick.py");
const STARTER = resolve(import.meta.dirname, "../../bots/starters/Bot.java");

const asked = process.argv.slice(2);
const numberAfter = (part: string): number => Number(asked[asked.indexOf(part) + 1]);
const ROUNDS = numberAfter("speed") || 5;
const CLASS_SIZE = numberAfter("class") || 30;
const CLASS_MATCHES = 20;
const SMALL_CLASS = 4;
const ECHOES = 200_000;
const SPEED_MATCHES = 1000;
const FIELDS = [4, 30];

function startArena(args: string[]): { pid: number; ended: Promise<void> } {
  const arena = spawn(process.execPath, [MAIN, "arena", "--json", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = text(arena.stdout).then((printed) => {
    const { bots, absent } = JSON.parse(printed);
    const [fault] = [...absent, ...bots.flatMap(({ faults }: BotLine) => faults)];
    if (fault) throw new Error(fault.cause);
  });
  return { pid: arena.pid as number, ended };
}

/** Exchanges a second when the bot is sent one line, and its answer is not even looked at. */
async function bareRate(): Promise<number> {
  const bot = spawn(PYTHON, [BOT]);
  const ask = (): boolean => bot.stdin.write("fire 1\n");
  ask();
  await once(bot.stdout, "data");
  const start = performance.now();
  let left = ECHOES;
  bot.stdout.on("data", () => (--left > 0 ? ask() : bot.stdin.end()));
  ask();
  await once(bot, "exit");
  return (1000 * ECHOES) / (performance.now() - start);
}

async function secondsOf(bot: string): Promise<number> {
  const start = performance.now();
  await startArena([bot, bot, "--jobs", "1", "--seed", "bench", "--matches", `${SPEED_MATCHES}`]).ended;
  return (performance.now() - start) / 1000;
}

/** Exchanges a second of the whole command on one lane, with the start of every process. */
async function arenaRates(): Promise<{ typed: number; confined: number }> {
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
  const counts = join(folder, "counts");
  const [typed, confined] = [await secondsOf(joinWords([PYTHON, BOT, counts])), await secondsOf(BOT)];
  // A confined bot can write no count, but one seed gives both runs the same exchanges.
  const exchanges = sum(readFileSync(counts, "utf8").split("\n").map(Number));
  rmSync(folder, { recursive: true });
  return { typed: exchanges / typed, confined: exchanges / confined };
}

async function speed(): Promise<void> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [bare, { typed, confined }] = [await bareRate(), await arenaRates()];
    rounds.push({
      "Bare echo": Math.round(bare),
      "A command": Math.round(typed),
      "Its ratio": +(typed / bare).toFixed(2),
      Confined: Math.round(confined),
      Ratio: +(confined / bare).toFixed(2),
    });
  }
  console.log("Exchanges a second");
  console.table(rounds);
}

async function memory(): Promise<void> {
  const rows = [];
  for (const bots of FIELDS) {
    const start = performance.now();
    const { pid, ended } = startArena(Array(bots).fill(joinWords([PYTHON, BOT])));
    const peak = await peakMiB(pid, ended);
    const seconds = Math.round((performance.now() - start) / 1000);
    rows.push({ Bots: bots, Seconds: seconds, "Peak MiB": Math.round(peak) });
  }
  console.log("Resident memory of the command, its lanes and its bots, at 100 matches a pair");
  console.table(rows);
}

/** The whole command on a folder of hand-ins: reading, compiling and every match, confined. */
async function wholeClass(): Promise<void> {
  const rows = [];
  for (const bots of new Set([SMALL_CLASS, CLASS_SIZE])) {
    const folder = mkdtempSync(join(tmpdir(), "sobremesa-bench-"));
    for (let pupil = 1; pupil <= bots; pupil++) {
      cpSync(STARTER, join(folder, `Pupil ${pupil}_${pupil}_assignsubmission_file`, "Bot.java"));
    }
    const start = performance.now();
    const { pid, ended } = startArena([folder, "--seed", "bench", "--matches", `${CLASS_MATCHES}`]);
    const peak = await peakMiB(pid, ended).finally(() => rmSync(folder, { recursive: true }));
    const seconds = Math.round((performance.now() - start) / 1000);
    rows.push({ Bots: bots, Pairs: (bots * (bots - 1)) / 2, Seconds: seconds, "Peak MiB": Math.round(peak) });
  }
  console.log(`Java starters as a class's hand-ins, at ${CLASS_MATCHES} matches a pair`);
  console.table(rows);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries({ speed, memory, class: wholeClass })) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
