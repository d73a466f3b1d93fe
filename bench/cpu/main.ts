import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { InvalidArgumentError, Option, program } from "commander";
import { createChance } from "../../engine/chance.ts";
import { createCpu } from "../../games/battleship/cpu/index.ts";
import { COACH_SECTIONS } from "./coach.ts";
import { createCpu as density } from "./density.ts";
import { PEOPLE_SECTIONS } from "./people-sections.ts";
import { RuleBroken } from "./play.ts";
import { type Bench, CPU_SECTIONS } from "./sections.ts";
import { SOLVER_SECTIONS } from "./solver.ts";

const SECTIONS = { ...CPU_SECTIONS, ...PEOPLE_SECTIONS, ...COACH_SECTIONS, ...SOLVER_SECTIONS };
const NAME_WIDTH = 42;
const FIGURE_WIDTH = 14;
/** The fewest from which a standard error can be had. */
const FEWEST_MATCHES = 2;

function parseScale(text: string): number {
  const scale = Number(text);
  if (!(scale > 0 && scale <= 10)) throw new InvalidArgumentError("Give a number above 0 and up to 10.");
  return scale;
}

async function loadBot(file: string): Promise<typeof createCpu> {
  const bot = await import(pathToFileURL(file).href).catch((error: Error) =>
    program.error(`Cannot load ${file}: ${error.message}`),
  );
  return typeof bot.createCpu === "function"
    ? bot.createCpu
    : program.error(`${file} does not export createCpu.`);
}

function printRow([name = "", ...figures]: string[]): void {
  console.log(name.padEnd(NAME_WIDTH) + figures.map((figure) => figure.padStart(FIGURE_WIDTH)).join(" "));
}

const options = program
  .name("npm run bench:cpu --")
  .description("Measures a Battleship bot beside a plain density shooter, as mean ± standard error.")
  .option("--bot <file>", "a module that exports createCpu (default: the built-in CPU)")
  .option("--seed <text>", "decides every fleet and shot", "arena")
  .option("--scale <number>", "the share of the full number of matches to play", parseScale, 1)
  .addOption(new Option("--only <section...>", "run these sections alone").choices(Object.keys(SECTIONS)))
  .parse()
  .opts<{ bot?: string; seed: string; scale: number; only?: string[] }>();

const bot = options.bot ? await loadBot(options.bot) : createCpu;
const bench: Bench = {
  at: (level) => (setup) => bot({ ...setup, level }),
  density: (setup) => density({ ...setup, level: "hard" }),
  chanceFor: (row) => createChance(`${options.seed}/${row}`),
  scaled: (matches) => Math.max(Math.round(matches * options.scale), FEWEST_MATCHES),
};

console.log(
  `${options.bot ?? "The built-in CPU"}, seed "${options.seed}", Node ${process.version}, ${cpus()[0]?.model}`,
);
try {
  for (const [name, { columns, rows }] of Object.entries(SECTIONS)) {
    if (options.only && !options.only.includes(name)) continue;
    console.log();
    printRow(columns);
    for (const row of rows(bench)) printRow(row);
  }
} catch (error) {
  if (!(error instanceof RuleBroken)) throw error;
  program.error(`The bot broke the rules: ${error.message}`);
}
